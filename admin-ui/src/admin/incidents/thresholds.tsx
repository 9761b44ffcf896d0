import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Facts, Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count } from "../../words/format.ts";

type Values = Outputs["alerts"]["thresholds"];

function ChangeDialog({ current, onClose }: { current: Values; onClose(): void }): ReactNode {
  const [values, setValues] = useState(current);
  const field = (key: keyof Values, label: string, min: number, max: number): ReactNode => (
    <NumberField
      {...{ label, min, max }}
      value={values[key]}
      onChange={(value) => setValues({ ...values, [key]: value })}
    />
  );
  return (
    <ActionDialog
      title="Change thresholds"
      action="Save"
      run={() => api.alerts.setThresholds.mutate(values)}
      onClose={onClose}
    >
      {field("bulkFiles", "Files read within an hour", 2, 100_000)}
      {field("bulkTimesHabit", "Times the person’s habit", 1, 100)}
      {field("refusals", "Refusals within five minutes", 2, 10_000)}
    </ActionDialog>
  );
}

export function Thresholds(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.alerts.thresholds.queryOptions());
  const [dialog, open] = useDialog();
  const { data } = query;
  return (
    <Section
      title="Thresholds"
      description="An alert about a person’s calls is raised at most once an hour for each kind."
      actions={
        can.manageWorkspace &&
        data && <Button onPress={() => open((close) => <ChangeDialog current={data} onClose={close} />)}>Change</Button>
      }
    >
      <Loaded query={query}>
        {({ bulkFiles, bulkTimesHabit, refusals }) => (
          <div className="card padded">
            <Facts
              items={{
                "Bulk read": `One person’s agents read at least ${count(bulkFiles, "file")} within an hour, and at least ${count(bulkTimesHabit, "time")} their habit. The habit is what they have reached in an hour on three of the last 30 days.`,
                "Burst of refusals": `One person’s agents are refused ${count(refusals, "time")} within five minutes.`,
                Always:
                  "Blocked content, a write that outsiders can see, a pause, a freeze, a new admin, and a failing sync or sink.",
              }}
            />
          </div>
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
