import { useQuery } from "@tanstack/react-query";
import { Blocks, Plus, ShieldCheck, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/checkbox.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { MoreMenu } from "../../ui/menu.tsx";
import { Section } from "../../ui/page.tsx";
import { SecretDialog } from "../../ui/secret-dialog.tsx";
import { Snippet } from "../../ui/snippet.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { toast } from "../../ui/toast.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { ApproveDialog } from "./approve-dialog.tsx";

type Client = Outputs["clients"]["list"][number];

function Register({ onClose }: { onClose(): void }): ReactNode {
  const [name, setName] = useState("");
  const [uris, setUris] = useState("");
  const [confidential, setConfidential] = useState(false);
  const [made, setMade] = useState<Outputs["clients"]["register"]>();
  if (made?.clientSecret)
    return (
      <SecretDialog noun="client secret" secret={made.clientSecret} onClose={onClose}>
        <p>
          Give the secret to the client together with this client id. Nobody can use the client until you approve it.
        </p>
        <Snippet label="the client id">{made.clientId}</Snippet>
      </SecretDialog>
    );
  async function register(): Promise<void> {
    const client = await api.clients.register.mutate({
      name,
      redirectUris: uris.split(/\s+/).filter(Boolean),
      confidential,
    });
    if (client.clientSecret) return setMade(client);
    toast("The client is registered. Approve it next, so that people can connect it.");
    onClose();
  }
  return (
    <ActionDialog title="Register a client" action="Register" staysOpen run={register} onClose={onClose}>
      <TextField label="Name" autoFocus isRequired maxLength={100} value={name} onChange={setName} />
      <TextField
        label="Redirect URIs"
        hint="These are the addresses that people may be sent back to after they sign in. Put one on each line."
        rows={3}
        isRequired
        value={uris}
        onChange={setUris}
      />
      <Checkbox isSelected={confidential} onChange={setConfidential}>
        It runs on a server, and can keep a secret
      </Checkbox>
    </ActionDialog>
  );
}

export function RegisteredClients(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.clients.list.queryOptions());
  const [dialog, open] = useDialog();
  const approve = ({ name, clientId }: Client): void =>
    open((close) => (
      <ApproveDialog
        kind="client"
        title={
          <>
            Approve <bdi>{name}</bdi>
          </>
        }
        entry={async () => clientId}
        onClose={close}
      />
    ));
  const remove = ({ name, clientId }: Client): void =>
    open((close) => (
      <ActionDialog
        title={
          <>
            Remove <bdi>{name}</bdi>?
          </>
        }
        action="Remove"
        danger
        run={() => api.clients.remove.mutate({ clientId })}
        onClose={close}
      >
        <p>It is disconnected for everyone who uses it, and its id stops working.</p>
      </ActionDialog>
    ));
  return (
    <Section
      title="Registered clients"
      description="A client is the program behind an agent. Most register themselves, so register one here only if its set-up asks you for a client id."
      actions={
        can.manageWorkspace && (
          <Button icon={Plus} onPress={() => open((close) => <Register onClose={close} />)}>
            Register a client
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(clients) => (
          <Table
            label="Registered clients"
            items={clients}
            keyOf={({ clientId }) => clientId}
            empty={<Empty icon={Blocks} title="No admin has registered a client" />}
            columns={[
              { title: "Name", cell: ({ name }) => <Name>{name}</Name> },
              { title: "Client id", cell: ({ clientId }) => <code>{clientId}</code> },
              { title: "Redirects to", cell: ({ redirectUris }) => <Name>{redirectUris.join(", ")}</Name> },
              { title: "Registered", width: 8, cell: ({ createdAt }) => <When at={createdAt} /> },
              can.manageWorkspace && {
                title: "Actions",
                kind: "actions",
                width: 3.5,
                cell: (client) => (
                  <MoreMenu
                    about={client.name}
                    commands={[
                      { label: "Approve…", icon: ShieldCheck, run: () => approve(client) },
                      { label: "Remove…", icon: Trash2, danger: true, run: () => remove(client) },
                    ]}
                  />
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
