import { useQuery } from "@tanstack/react-query";
import { Snowflake } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-aria-components/Link";
import { trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import type { Option } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Section } from "../../ui/page.tsx";
import { Select } from "../../ui/select.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { PersonChooser } from "../choosers.tsx";
import { auditHref, personHref } from "../links.tsx";
import { FREEZE_WORDS, type Freeze, FreezeButton, freeze } from "./freeze.tsx";
import { fileHref } from "./links.ts";

const HREFS: Record<Freeze["kind"], (target: string) => string> = {
  user: personHref,
  file: fileHref,
  agent: (agent) => auditHref({ agent }),
};

type Kind = "user" | "agent";
const KINDS = (["user", "agent"] as const).map((id) => ({ id, label: FREEZE_WORDS[id].noun }));

/** A file is frozen from its own page, where a wrong id shows before it is frozen. */
function FreezeDialog({ onClose }: { onClose(): void }): ReactNode {
  const { can } = useSession();
  const [kind, setKind] = useState<Kind>("user");
  const [person, setPerson] = useState<Option | null>(null);
  const [agent, setAgent] = useState("");
  const target = kind === "user" ? person?.id : agent.trim();
  return (
    <ActionDialog
      title="Freeze"
      action="Freeze"
      danger
      isDisabled={!target}
      run={() => freeze(kind, target ?? "")}
      onClose={onClose}
    >
      {can.manageWorkspace && <Select<Kind> label="What to freeze" options={KINDS} value={kind} onChange={setKind} />}
      {kind === "user" ? (
        <PersonChooser label="Person" value={person} onChange={setPerson} />
      ) : (
        <TextField
          label="Agent"
          hint="Type a product’s name, such as ChatGPT, or a client id. To freeze all keys, type “key”."
          value={agent}
          onChange={setAgent}
        />
      )}
      <p>{FREEZE_WORDS[kind].effect}</p>
    </ActionDialog>
  );
}

export function FrozenList(): ReactNode {
  const { can } = useSession();
  const query = useQuery(trpc.freezes.list.queryOptions());
  const [dialog, open] = useDialog();
  return (
    <Section
      title="Frozen"
      description={
        <>
          A freeze stops a person, an agent or a file, whatever the policy says, until an admin undoes it. To freeze a
          file, look it up under <Link href="/admin/files">Files</Link>.
        </>
      }
      actions={
        can.edit && (
          <Button icon={Snowflake} onPress={() => open((close) => <FreezeDialog onClose={close} />)}>
            {can.manageWorkspace ? "Freeze a person or agent" : "Freeze a person"}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(freezes) => (
          <Table
            label="Frozen"
            items={freezes}
            keyOf={({ kind, target }) => `${kind} ${target}`}
            empty={<Empty icon={Snowflake} title="Nothing is frozen" />}
            columns={[
              {
                title: "What",
                cell: ({ kind, target, label }) => (
                  <Link href={HREFS[kind](target)}>
                    <Name>{label}</Name>
                  </Link>
                ),
              },
              { title: "Kind", width: 6, cell: ({ kind }) => FREEZE_WORDS[kind].noun },
              { title: "Frozen by", titledOnPhone: true, cell: ({ frozenBy }) => <Name>{frozenBy}</Name> },
              { title: "When", width: 9, cell: ({ frozenAt }) => <When at={frozenAt} /> },
              can.edit && { title: "Actions", kind: "actions", width: 9, cell: (held) => <FreezeButton {...held} /> },
            ]}
          />
        )}
      </Loaded>
      {dialog}
    </Section>
  );
}
