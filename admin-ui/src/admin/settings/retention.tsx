import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Section } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count, DAY, formatDate } from "../../words/format.ts";

function ChangeDialog({ current, onClose }: { current: number; onClose(): void }): ReactNode {
  const [typed, setTyped] = useState(String(current));
  const days = Number(typed);
  const valid = Number.isInteger(days) && days >= 7 && days <= 3650;
  const shortens = valid && days < current;
  return (
    <ActionDialog
      title="Change retention"
      action={shortens ? "Shorten and erase" : "Save"}
      danger={shortens}
      isDisabled={!valid}
      run={() => api.audit.setRetention.mutate({ days })}
      onClose={onClose}
    >
      <TextField
        label="Days to keep audit rows"
        hint="Give a whole number from 7 to 3650."
        inputMode="numeric"
        autoFocus
        value={typed}
        onChange={setTyped}
      />
      {shortens && (
        <Notice tone="warn">
          Rows from before {formatDate(Date.now() - days * DAY)} will be erased for good. Export them first if you need
          them.
        </Notice>
      )}
    </ActionDialog>
  );
}

export function Retention(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.audit.retention.queryOptions());
  const [dialog, open] = useDialog();
  return (
    <Section
      title="Retention"
      description="Picket never changes an audit row, and erases it only once it is older than this. A row that a sink has not yet received is kept for up to 30 days longer."
    >
      <Loaded query={query}>
        {({ days }) => (
          <div className="card padded row">
            <p className="grow">
              Audit rows are kept for <strong>{count(days, "day")}</strong>.
            </p>
            {can.manageWorkspace && (
              <Button onPress={() => open((close) => <ChangeDialog current={days} onClose={close} />)}>Change</Button>
            )}
          </div>
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
