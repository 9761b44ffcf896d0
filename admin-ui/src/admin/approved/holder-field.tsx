import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { type Option, Segmented } from "../../ui/choices.tsx";
import { toast } from "../../ui/toast.tsx";
import { formatEnd } from "../../words/format.ts";
import { GroupChooser, OrgUnitChooser, PersonChooser } from "../choosers.tsx";
import { pathLabel, targetLabel } from "../links.tsx";
import type { Target } from "../policy/draft.ts";
import { EndField } from "../policy/end-field.tsx";

const KINDS = {
  user: { label: "A person", field: "Person", Chooser: PersonChooser },
  orgUnit: { label: "An OU", field: "Organizational unit", Chooser: OrgUnitChooser },
  group: { label: "A group", field: "Group", Chooser: GroupChooser },
};

type Kind = keyof typeof KINDS;

/** Whom something is approved for. */
export interface Holder {
  kind: Kind;
  option: Option | null;
  until?: string | undefined;
}

export const targetFor = ({ kind, option, until }: Holder): Target => ({
  kind,
  id: option?.id ?? "",
  ...(kind === "user" && until && { until }),
});

interface FieldProps {
  value: Holder;
  /** What each kind offers first. */
  suggested: Partial<Record<Kind, Option | undefined>>;
  onChange(value: Holder): void;
}

export function HolderField({ value, suggested, onChange }: FieldProps): ReactNode {
  const { can } = useSession();
  const { field, Chooser } = KINDS[value.kind];
  return (
    <div className="field">
      <span className="label">Approve for</span>
      {can.manageWorkspace && (
        <Segmented
          label="Approve for"
          options={Object.entries(KINDS).map(([id, { label }]) => ({ id: id as Kind, label }))}
          value={value.kind}
          onChange={(kind) => onChange({ ...value, kind, option: suggested[kind] ?? null })}
        />
      )}
      <Chooser
        key={value.kind}
        label={field}
        hideLabel
        placeholder="Type to search"
        hint={
          value.kind === "orgUnit"
            ? "The approval takes effect at once, in this organizational unit (OU) and those below it."
            : "The approval takes effect at once."
        }
        value={value.option}
        onChange={(option) => onChange({ ...value, option })}
      />
      {value.kind === "user" && <EndField value={value.until} onChange={(until) => onChange({ ...value, until })} />}
    </div>
  );
}

export function announce({ status, until, notReached }: Outputs["policy"]["approve"], { option }: Holder): void {
  const done = `${status === "saved" ? "Approved" : "Already approved"} for ${pathLabel(option?.label ?? "")}${until ? ` until ${formatEnd(until)}` : ""}`;
  const others = `${notReached.slice(0, 5).map(targetLabel).join(", ")}${notReached.length > 5 ? " and more" : ""}`;
  if (notReached.length === 0) toast(done);
  else toast(`${done}. These rules still withhold it: ${others}.`, "warn");
}
