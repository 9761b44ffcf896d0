import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { LifetimeSelect } from "../../ui/lifetime-select.tsx";
import { Section } from "../../ui/page.tsx";
import { SecretDialog } from "../../ui/secret-dialog.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import type { Role } from "../../words/roles.ts";
import { isComplete, LEAST_ROLE, type RoleChoice, RoleFields, roleInput, roleLabel } from "./role-fields.tsx";

function CreateDialog({ onClose }: { onClose(): void }): ReactNode {
  const { url } = useSession();
  const [name, setName] = useState("");
  const [choice, setChoice] = useState<RoleChoice<Role>>(LEAST_ROLE);
  const [days, setDays] = useState(90);
  const [token, setToken] = useState<string>();
  if (token)
    return (
      <SecretDialog noun="admin token" secret={token} onClose={onClose}>
        <p>
          Give it to the <code>picket</code> command as <code>PICKET_TOKEN</code>, with <code>PICKET_URL={url}</code>.
        </p>
      </SecretDialog>
    );
  const create = async (): Promise<void> =>
    setToken((await api.tokens.create.mutate({ name, days, ...roleInput(choice) })).token);
  return (
    <ActionDialog
      title="Create an admin token"
      action="Create token"
      staysOpen
      isDisabled={!isComplete(choice)}
      run={create}
      onClose={onClose}
    >
      <TextField
        label="Name"
        placeholder="Policy pipeline"
        autoFocus
        isRequired
        maxLength={200}
        value={name}
        onChange={setName}
      />
      <RoleFields forToken value={choice} onChange={setChoice} />
      <LifetimeSelect days={days} onChange={setDays} />
    </ActionDialog>
  );
}

export function Tokens(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.tokens.list.queryOptions());
  const [dialog, open] = useDialog();
  const revoke = ({ id, name }: Outputs["tokens"]["list"][number]): void =>
    open((close) => (
      <ActionDialog
        title={
          <>
            Revoke <bdi>{name}</bdi>?
          </>
        }
        action="Revoke"
        danger
        run={() => api.tokens.revoke.mutate({ id })}
        onClose={close}
      >
        <p>Whatever uses this token stops working at once. It cannot be restored.</p>
      </ActionDialog>
    ));
  return (
    <Section
      title="Admin tokens"
      description="An admin token lets a program act as an admin, such as the picket command, a deployment pipeline or a system that collects your logs. An agent cannot use one to reach Drive."
      actions={
        can.manageWorkspace && (
          <Button icon={Plus} onPress={() => open((close) => <CreateDialog onClose={close} />)}>
            Create a token
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(tokens) => (
          <Table
            label="Admin tokens"
            items={tokens}
            keyOf={({ id }) => id}
            empty={<Empty icon={KeyRound} title="No admin tokens" />}
            columns={[
              { title: "Name", cell: ({ name }) => <Name>{name}</Name> },
              { title: "Role", cell: (token) => <Name>{roleLabel(token)}</Name> },
              {
                title: "Created by",
                titledOnPhone: true,
                cell: ({ createdBy }) => <Name>{createdBy ?? "Picket"}</Name>,
              },
              { title: "Last used", width: 8, titledOnPhone: true, cell: ({ lastUsedAt }) => <When at={lastUsedAt} /> },
              {
                title: "Expires",
                width: 8,
                titledOnPhone: true,
                cell: ({ state, expiresAt }) =>
                  state === "live" ? (
                    <When at={expiresAt} />
                  ) : (
                    <Badge tone="bad">{state === "expired" ? "Expired" : "Stopped"}</Badge>
                  ),
              },
              can.manageWorkspace && {
                title: "Actions",
                kind: "actions",
                width: 6.5,
                cell: (token) => (
                  <Button variant="quiet" onPress={() => revoke(token)}>
                    Revoke
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
