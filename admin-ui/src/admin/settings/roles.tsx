import { useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Trash2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import type { Option } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { MoreMenu } from "../../ui/menu.tsx";
import { Section } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { PersonChooser } from "../choosers.tsx";
import { PersonLine } from "../people/person-line.tsx";
import { isComplete, LEAST_ROLE, type RoleChoice, RoleFields, roleInput, roleLabel } from "./role-fields.tsx";

type Holder = Outputs["roles"]["list"][number];

const holding = (holder: Holder | undefined): string =>
  JSON.stringify([holder?.userId, holder?.role, holder?.orgUnitId]);

function GrantDialog({ holder, onClose }: { holder?: Holder; onClose(): void }): ReactNode {
  const [shown, setShown] = useState(holder);
  const [person, setPerson] = useState<Option | null>(holder ? { id: holder.userId, label: holder.email } : null);
  const [choice, setChoice] = useState<RoleChoice>(
    holder
      ? {
          role: holder.role,
          orgUnit: holder.orgUnitId ? { id: holder.orgUnitId, label: holder.orgUnitPath ?? "" } : null,
        }
      : LEAST_ROLE,
  );
  const replaced = shown?.userId === person?.id ? shown : undefined;

  /** A person has one role, so one that they hold now is replaced only once the admin has been shown it. */
  async function grant(): Promise<void> {
    if (!person) return;
    const held = (await api.roles.list.query()).find(({ userId }) => userId === person.id);
    if (held && holding(held) !== holding(replaced)) return setShown(held);
    await api.roles.grant.mutate({ userId: person.id, ...roleInput(choice) });
    onClose();
  }
  const losesTokens = replaced?.role === "super_admin" && choice.role !== "super_admin";
  return (
    <ActionDialog
      title={
        holder ? (
          <>
            Change the role of <bdi>{holder.email}</bdi>
          </>
        ) : (
          "Add an admin"
        )
      }
      action={replaced && replaced !== holder ? "Replace role" : "Save"}
      danger={losesTokens}
      staysOpen
      isDisabled={!person || !isComplete(choice)}
      run={grant}
      onClose={onClose}
    >
      {!holder && (
        <PersonChooser label="Person" placeholder="Search by name or address" value={person} onChange={setPerson} />
      )}
      <RoleFields value={choice} onChange={setChoice} />
      {replaced && (replaced !== holder || losesTokens) && (
        <Notice
          tone="warn"
          reveal
          title={
            <>
              This person already has a role: <bdi>{roleLabel(replaced)}</bdi>
            </>
          }
        >
          The new role replaces it.
          {losesTokens && " Every admin token that they made is deleted for good, and whatever uses one stops working."}
        </Notice>
      )}
    </ActionDialog>
  );
}

export function Roles(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.roles.list.queryOptions());
  const [dialog, open] = useDialog();
  const grant = (holder?: Holder): void => open((close) => <GrantDialog holder={holder} onClose={close} />);
  const remove = ({ userId, email }: Holder): void =>
    open((close) => (
      <ActionDialog
        title="Remove this role?"
        action="Remove role"
        danger
        run={() => api.roles.remove.mutate({ userId })}
        onClose={close}
      >
        <p>
          <bdi>{email}</bdi> loses the admin pages at once, and any admin tokens that they made are deleted. Their own
          files and agents stay.
        </p>
      </ActionDialog>
    ));
  return (
    <Section
      title="Roles"
      description="A role opens the admin pages to a person, for the whole Workspace or for one organizational unit (OU). Being an admin in Google gives nobody a role in Picket."
      actions={
        can.manageWorkspace && (
          <Button icon={Plus} onPress={() => grant()}>
            Add an admin
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(holders) => (
          <Table
            label="Admins"
            items={holders}
            keyOf={({ userId }) => userId}
            empty={<Empty icon={Users} title="No admins" />}
            columns={[
              { title: "Person", cell: (holder) => <PersonLine {...holder} /> },
              { title: "Role", cell: (holder) => <Name>{roleLabel(holder)}</Name> },
              { title: "Granted", width: 9, titledOnPhone: true, cell: ({ grantedAt }) => <When at={grantedAt} /> },
              can.manageWorkspace && {
                title: "Actions",
                kind: "actions",
                width: 3.5,
                cell: (holder) => (
                  <MoreMenu
                    about={holder.email}
                    commands={[
                      { label: "Change role…", icon: Pencil, run: () => grant(holder) },
                      { label: "Remove role…", icon: Trash2, danger: true, run: () => remove(holder) },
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
