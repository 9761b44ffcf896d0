import type { NamedTarget } from "@picket/server/rules/policy/names.ts";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-aria-components/Link";
import type { Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { type Option, Segmented } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Select } from "../../ui/select.tsx";
import { Badge } from "../../ui/status.tsx";
import { Name } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { formatDate, formatEnd } from "../../words/format.ts";
import { OrgUnitChooser, PersonChooser } from "../choosers.tsx";
import { AGENT_NAMES, holderLabel, isCeiling, ruleHref } from "../links.tsx";
import { isAbout, isSame, type Target } from "./draft.ts";
import { EndField, inAWeek } from "./end-field.tsx";
import { OverrideMark } from "./org-tree.tsx";
import type { Drafting } from "./use-draft.ts";

export function EndBadge({ until }: { until: string | undefined }): ReactNode {
  const { now } = useSession();
  if (!until) return null;
  const hasEnded = new Date(until) <= new Date(now);
  return (
    <span title={formatEnd(until)}>
      <Badge tone={hasEnded ? "neutral" : "warn"}>{hasEnded ? "Ended" : formatDate(until)}</Badge>
    </span>
  );
}

interface AddProps {
  onSelect(target: Target): void;
  onClose(): void;
}

function AddException({ onSelect, onClose }: AddProps): ReactNode {
  const { now } = useSession();
  const [person, setPerson] = useState<Option | null>(null);
  const [until, setUntil] = useState<string | undefined>(inAWeek(now));
  const run = async (): Promise<void> => onSelect({ kind: "user", id: person?.id ?? "", until });
  return (
    <ActionDialog title="Add an exception" action="Continue" isDisabled={!person} run={run} onClose={onClose}>
      <PersonChooser label="Person" placeholder="Search by name or address" value={person} onChange={setPerson} />
      <EndField value={until} onChange={setUntil} />
    </ActionDialog>
  );
}

const CEILINGS = [
  { id: "orgUnitCeiling", label: "An OU" },
  { id: "agentCeiling", label: "An agent" },
] as const;
const AGENTS = [
  ...Object.entries(AGENT_NAMES).map(([id, label]) => ({ id, label })),
  { id: "other", label: "Another client" },
];

function AddCeiling({ onSelect, onClose }: AddProps): ReactNode {
  const [kind, setKind] = useState<(typeof CEILINGS)[number]["id"]>("orgUnitCeiling");
  const [unit, setUnit] = useState<Option | null>(null);
  const [agent, setAgent] = useState("claude");
  const [clientId, setClientId] = useState("");
  const id = kind === "orgUnitCeiling" ? (unit?.id ?? "") : agent === "other" ? clientId.trim() : agent;
  return (
    <ActionDialog
      title="Add a ceiling"
      action="Continue"
      isDisabled={!id}
      run={async () => onSelect({ kind, id })}
      onClose={onClose}
    >
      <Segmented
        label="A ceiling on"
        options={CEILINGS}
        value={kind}
        onChange={(next) => setKind(next as typeof kind)}
      />
      {kind === "orgUnitCeiling" ? (
        <OrgUnitChooser label="Organizational unit" placeholder="Type to search" value={unit} onChange={setUnit} />
      ) : (
        <>
          <Select label="Agent" options={AGENTS} value={agent} onChange={setAgent} />
          {agent === "other" && <TextField label="Client id" value={clientId} onChange={setClientId} />}
        </>
      )}
    </ActionDialog>
  );
}

const VIEWS = {
  user: {
    Add: AddException,
    noun: "an exception",
    title: "Exceptions",
    about:
      "An exception is a rule for one person. It overrides their groups and their OU, and you can give it an end date.",
  },
  ceiling: {
    Add: AddCeiling,
    noun: "a ceiling",
    title: "Ceilings",
    about:
      "A ceiling sets the most that any other rule can allow. It never allows anything itself, and no group, exception or OU admin can get past it.",
  },
};

interface ListProps {
  view: keyof typeof VIEWS;
  saved: Outputs["policy"]["current"]["users"];
  draft: Drafting;
  selected: Target | undefined;
  onSelect(target: Target): void;
}

/** People's exceptions, or the ceilings: those that are saved, and those that the draft adds. */
export function RuleList({ view, saved, draft, selected, onSelect }: ListProps): ReactNode {
  const { can } = useSession();
  const [dialog, open] = useDialog();
  const { Add, noun, title, about } = VIEWS[view];
  const rules: (NamedTarget & { settings?: object })[] = [...saved];
  for (const edit of draft.edits) {
    const target = "target" in edit ? edit.target : undefined;
    if (
      target &&
      (view === "user" ? target.kind === "user" : isCeiling(target)) &&
      !rules.some((rule) => isSame(rule, target))
    )
      rules.push({ ...target, name: draft.names[target.id] ?? target.id, deleted: false });
  }
  return (
    <>
      {can.edit && (
        <Button icon={Plus} onPress={() => open((close) => <Add onSelect={onSelect} onClose={close} />)}>
          Add {noun}
        </Button>
      )}
      <p className="muted caption">{about}</p>
      <ul className="groups" aria-label={title}>
        {rules.map((rule) => (
          <li key={ruleHref(rule)}>
            <Link
              href={ruleHref(rule)}
              className="unit unranked"
              aria-current={selected && isSame(rule, selected) ? "true" : undefined}
            >
              <span className="grow">
                <Name>{holderLabel(rule)}</Name>
              </span>
              <EndBadge until={rule.until} />
              <OverrideMark
                overrides={Object.keys(rule.settings ?? {}).length}
                drafted={draft.edits.some((edit) => isAbout(edit, rule))}
              />
            </Link>
          </li>
        ))}
      </ul>
      {dialog}
    </>
  );
}
