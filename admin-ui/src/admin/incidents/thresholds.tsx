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
      {field("bulkTimesHabit", "Times the person’s usual number of files", 1, 100)}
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
      description="These numbers decide when Picket raises an alert. For any one person, it raises each kind of alert about calls at most once an hour."
      actions={
        can.manageWorkspace &&
        data && <Button onPress={() => open((close) => <ChangeDialog current={data} onClose={close} />)}>Change</Button>
      }
    >
      <Loaded query={query}>
        {({ bulkFiles, bulkTimesHabit, refusals }) => (
          <div className="card padded long-facts">
            <Facts
              items={{
                "Bulk read": `One person’s agents read at least ${count(bulkFiles, "file")} within an hour, and that is at least ${count(bulkTimesHabit, "time")} their usual number. The usual number is the most that they have read within an hour on at least three of the last 30 days.`,
                "Burst of refusals": `One person’s agents are refused ${count(refusals, "time")} within five minutes. Calls that wait for approval do not count, nor do those refused because of a freeze or because the service is off.`,
                "Other alerts":
                  "These have no threshold. Picket raises one when content is blocked, an agent writes where outsiders can see it, an admin pauses or freezes something, someone is given a role, or the directory sync or a sink fails.",
              }}
            />
          </div>
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
