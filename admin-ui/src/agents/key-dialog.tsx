import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import type { Me } from "../files/standing.tsx";
import { useSession } from "../shell/session.ts";
import { ActionDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { LifetimeSelect } from "../ui/lifetime-select.tsx";
import { SecretDialog } from "../ui/secret-dialog.tsx";
import { Snippet } from "../ui/snippet.tsx";
import { stdioConfig } from "./connect-guide.tsx";
import { type Sees, SeesChoice } from "./sees-choice.tsx";

export function KeyDialog({ me, onClose }: { me: Me; onClose(): void }): ReactNode {
  const { url, mcpUrl } = useSession();
  const [name, setName] = useState("");
  const [sees, setSees] = useState<Sees>("all");
  const most = me.settings?.keyDays ?? 365;
  const [days, setDays] = useState(Math.min(90, most));
  const [key, setKey] = useState<string>();
  if (key)
    return (
      <SecretDialog noun="key" secret={key} onClose={onClose}>
        <p>
          Have your agent connect to <code>{mcpUrl}</code> and send the key in the header{" "}
          <code>Authorization: Bearer</code>. If it can only start a local program (often called stdio), use this
          configuration instead
          {me.stdio.placeholder && ", with the paths of Node and Picket on that computer"}.
        </p>
        <Snippet label="the stdio configuration">{stdioConfig(me.stdio, url, key)}</Snippet>
      </SecretDialog>
    );
  const create = async (): Promise<void> => setKey((await api.me.agents.createKey.mutate({ name, sees, days })).key);
  return (
    <ActionDialog title="Create a key" action="Create key" staysOpen run={create} onClose={onClose}>
      <TextField
        label="Name"
        placeholder="Nightly report"
        autoFocus
        isRequired
        maxLength={200}
        value={name}
        onChange={setName}
      />
      <SeesChoice access={me.settings?.access ?? "picked"} value={sees} onChange={setSees} />
      <LifetimeSelect days={days} most={most} onChange={setDays} />
    </ActionDialog>
  );
}
