import { useQuery } from "@tanstack/react-query";
import { ListFilter } from "lucide-react";
import { type ReactNode, useState } from "react";
import { trpc } from "../../api/client.ts";
import type { UrlState } from "../../shell/use-url-state.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Select } from "../../ui/select.tsx";
import { RemovableTags } from "../../ui/tags.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { EVENT_LABELS } from "../../words/events.ts";
import { formatMoment } from "../../words/format.ts";
import { OUTCOME_LABELS } from "../../words/outcomes.ts";
import { OrgUnitChooser, optionFor, PersonChooser } from "../choosers.tsx";

/** The filters that show as tags. The rest have a control of their own. */
const TAGGED = {
  from: "From",
  to: "Before",
  file: "File",
  tool: "Tool",
  agent: "Client",
  actor: "Done by",
  agentId: "Agent",
  audience: "Writes visible to",
  orgUnitOnly: "Directly in the organizational unit",
};
export const FILTER_KEYS = ["user", "orgUnit", "event", "outcome", ...Object.keys(TAGGED)];

const optionsOf = (labels: Record<string, string>): { id: string; label: string }[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label }));
const { allowed, ...NOT_ALLOWED } = OUTCOME_LABELS;
const OUTCOMES = optionsOf({
  any: "Any outcome",
  allowed,
  refused: "Any refusal",
  failed: "Any failure",
  ...NOT_ALLOWED,
});
const EVENTS = optionsOf({ any: "Any event", ...EVENT_LABELS });

interface FilterProps {
  filter: Record<string, string>;
  onChange(changes: UrlState): void;
}

/** As a `datetime-local` field wants it. */
function localTime(instant: string | undefined): string {
  const time = new Date(instant ?? "");
  return Number.isNaN(time.getTime())
    ? ""
    : new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function MoreFilters({ filter, onChange, onClose }: FilterProps & { onClose(): void }): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const isTime = (key: string): boolean => key === "from" || key === "to";
  const field = (key: keyof typeof TAGGED, placeholder?: string): ReactNode => (
    <TextField
      label={TAGGED[key]}
      type={isTime(key) ? "datetime-local" : "text"}
      placeholder={placeholder}
      value={typed[key] ?? (isTime(key) ? localTime(filter[key]) : (filter[key] ?? ""))}
      onChange={(value) => setTyped({ ...typed, [key]: value })}
    />
  );
  const apply = async (): Promise<void> =>
    onChange(
      Object.fromEntries(
        Object.entries(typed).map(([key, value]) => [
          key,
          isTime(key) && value ? new Date(value).toISOString() : value.trim(),
        ]),
      ),
    );
  return (
    <ActionDialog title="More filters" action="Apply" run={apply} onClose={onClose}>
      {field("from")}
      {field("to")}
      {field("file", "A Drive link or file id")}
      {field("tool", "drive_read_picked_file")}
      {field("agent", "ChatGPT, a client id, or key")}
      {field("actor", "An admin’s whole address")}
    </ActionDialog>
  );
}

export function Filters({ filter, onChange }: FilterProps): ReactNode {
  const [dialog, open] = useDialog();
  // These two filters hold ids. Any matching row says what they are called.
  const [row] =
    useQuery(trpc.audit.list.queryOptions({ filter }, { enabled: Boolean(filter.orgUnitOnly ?? filter.agentId) })).data
      ?.rows ?? [];
  const names: Record<string, string | null | undefined> = { orgUnitOnly: row?.orgUnitPath, agentId: row?.agentName };
  const tags = Object.entries(TAGGED).flatMap(([id, label]) => {
    const value = filter[id];
    if (!value) return [];
    return {
      id,
      label: `${label}: ${(id === "from" || id === "to") && localTime(value) ? formatMoment(value) : (names[id] ?? value)}`,
    };
  });
  const select = (key: string, label: string, options: typeof EVENTS): ReactNode => (
    <Select
      label={label}
      hideLabel
      options={options}
      value={filter[key] ?? "any"}
      onChange={(id) => onChange({ [key]: id === "any" ? null : id })}
    />
  );
  return (
    <search className="stack tight" aria-label="Filters">
      <div className="filters">
        <PersonChooser
          label="Person"
          hideLabel
          placeholder="Anyone"
          value={optionFor(filter.user)}
          onChange={(person) => onChange({ user: person?.label })}
        />
        <OrgUnitChooser
          label="Organizational unit"
          hideLabel
          placeholder="Any organizational unit"
          value={optionFor(filter.orgUnit)}
          onChange={(unit) => onChange({ orgUnit: unit?.label })}
        />
        {select("event", "Event", EVENTS)}
        {select("outcome", "Outcome", OUTCOMES)}
        <Button
          icon={ListFilter}
          onPress={() => open((close) => <MoreFilters filter={filter} onChange={onChange} onClose={close} />)}
        >
          More filters
        </Button>
        {Object.keys(filter).length > 0 && (
          <Button variant="quiet" onPress={() => onChange(Object.fromEntries(FILTER_KEYS.map((key) => [key, null])))}>
            Clear
          </Button>
        )}
      </div>
      <RemovableTags label="More filters in use" tags={tags} onRemove={(key) => onChange({ [key]: null })} />
      {dialog}
    </search>
  );
}
