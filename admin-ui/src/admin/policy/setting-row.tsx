import type { Pattern } from "@picket/server/rules/inspection/rules.ts";
import { type EntryState, isListKey, type List, type OwnList, replaces } from "@picket/server/rules/policy/lists.ts";
import { type ReactNode, useState } from "react";
import type { Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Badge } from "../../ui/status.tsx";
import { isCeiling, RuleLinks } from "../links.tsx";
import { ApprovedEditor } from "./approved-editor.tsx";
import type { Target, Value } from "./draft.ts";
import { ListEditor } from "./list-editor.tsx";
import { PatternEditor } from "./pattern-editor.tsx";
import { SettingValue } from "./value.tsx";
import type { Vocabulary } from "./vocabulary.ts";

interface RowProps {
  words: Vocabulary;
  target: Target;
  descriptor: Outputs["policy"]["settings"][number];
  setting: Outputs["policy"]["rule"]["settings"][number];
  /** What the draft sets: null to inherit, and undefined if it leaves this alone. */
  drafted: Value | null | undefined;
  onChange(value: Value | null): void;
  onEntry(entry: string, state: EntryState): void;
  /** Makes the saved value a super admin's own. */
  onAdopt(): void;
}

const ANY_OR_LISTED = [
  { id: "any", label: "Any" },
  { id: "listed", label: "Only these" },
];

function Editor({
  words,
  target,
  descriptor,
  setting,
  value,
  onChange,
  onEntry,
}: RowProps & { value: Value | null }): ReactNode {
  const { key, label, input } = descriptor;
  if (isListKey(key)) {
    const [own, saved] = [value ?? undefined, setting.own ?? undefined] as OwnList[];
    const inherited = setting.inherited.value as List;
    return (
      <ApprovedEditor
        {...{ words, target, own, saved, inherited, onEntry }}
        setting={key}
        onChange={(list) => onChange(list ?? null)}
      />
    );
  }
  switch (input.kind) {
    case "choice": {
      const options = input.options.map((id) => ({ id, label: words.value(key, id).join() }));
      return <Segmented label={label} options={options} value={String(value)} onChange={onChange} />;
    }
    case "number":
      return (
        <NumberField
          label={label}
          hideLabel
          min={input.min}
          max={input.max}
          value={Number(value)}
          onChange={onChange}
        />
      );
    case "text":
      return <TextField label={label} hideLabel rows={2} maxLength={1000} value={String(value)} onChange={onChange} />;
    case "patterns":
      return <PatternEditor target={target} patterns={value as Pattern[]} onChange={onChange} />;
    case "list": {
      // Going back to a list starts from what the rule gave before, never from more.
      const listed = [setting.own, setting.inherited.value].find(Array.isArray) ?? [];
      const toggle = (entries: string[], present: boolean): void => {
        const others = (value as string[]).filter((entry) => !entries.includes(entry));
        onChange(present ? [...others, ...entries] : others);
      };
      return (
        <>
          {input.orAny && (
            <Segmented
              label={label}
              options={ANY_OR_LISTED}
              value={value === "any" ? "any" : "listed"}
              onChange={(id) => onChange(id === "any" ? id : listed)}
            />
          )}
          {Array.isArray(value) && (
            <ListEditor words={words} target={target} setting={key} entries={value as string[]} onToggle={toggle} />
          )}
        </>
      );
    }
  }
}

/** Where the value comes from, or what an override stands in for. */
function Provenance({
  words,
  target,
  descriptor: { key, accumulates },
  setting: { inherited },
  own,
}: RowProps & { own: Value | null }): ReactNode {
  const follows = isListKey(key) && !replaces((own ?? undefined) as OwnList);
  if (isCeiling(target))
    return own === null
      ? "No limit"
      : accumulates
        ? "This is added to whatever the other rules set."
        : "No other rule can allow more than this.";
  if (target.kind === "group") {
    if (own === null) return "Inherited from each member’s OU";
    if (follows) return "This adjusts the list that each member’s OU approves.";
    return accumulates ? "This is added to what each member’s OU blocks." : "This replaces what each member’s OU sets.";
  }
  const from = inherited.origins.length > 0 && <RuleLinks targets={inherited.origins} />;
  if (own === null) return from ? <>Inherited from {from}</> : "Picket’s default";
  if (follows)
    return (
      <>
        This takes the list from {from || "Picket’s default"}, and <bdi>{words.value(key, own).join(", ")}</bdi>.
      </>
    );
  const value = <bdi>{words.value(key, inherited.value).join(", ")}</bdi>;
  if (accumulates)
    return (
      from && (
        <>
          This is added to {value}, from {from}.
        </>
      )
    );
  if (Array.isArray(inherited.value))
    return from ? <>This replaces the list from {from}.</> : "This replaces Picket’s default list.";
  return from ? (
    <>
      This overrides {value}, from {from}.
    </>
  ) : (
    <>This overrides Picket’s default, which is {value}.</>
  );
}

/** What else bounds the value: ceilings, and whether an OU admin has a say. */
function Bounds({ words, descriptor: { key, input }, setting, drafted, onAdopt }: RowProps): ReactNode {
  const { can, role } = useSession();
  const { own, limit, byOuAdmin, ceilings } = setting;
  const showsLimit =
    (drafted ?? own) !== null && role === "ou_admin" && (input.kind === "choice" || input.kind === "number");
  return (
    <>
      {ceilings.map(({ target, value }) => (
        <p key={target.id} className="caption toned tone-warn">
          <RuleLinks targets={[target]} />: <bdi>{words.value(key, value).join(", ")}</bdi>
        </p>
      ))}
      {showsLimit && limit !== null && (
        <p className="muted caption">The most that you may allow here: {words.value(key, limit)}</p>
      )}
      {byOuAdmin && can.seeWorkspace && drafted === undefined && (
        <div className="row wrap">
          <p className="muted caption grow">
            An OU admin set this, and can undo it unless a super admin makes it binding.
          </p>
          {can.edit && <Button onPress={onAdopt}>Make it binding</Button>}
        </div>
      )}
    </>
  );
}

export function SettingRow(props: RowProps): ReactNode {
  const { words, target, descriptor, setting, drafted, onChange } = props;
  const { key, label, help, accumulates } = descriptor;
  const { inherited } = setting;
  const { can } = useSession();
  // A list that follows the inherited one is no override until an entry changes, but its editor must open first.
  const [isOpened, setOpened] = useState(false);
  const own = drafted === undefined ? setting.own : drafted;
  const isEdited = can.edit && (own !== null || isOpened);
  const verbs = isCeiling(target) ? ["Limit", "Lift"] : ["Override", target.id === "root" ? "Reset" : "Inherit"];
  const verb = verbs[Number(isEdited)];
  function press(): void {
    setOpened(!isEdited && isListKey(key));
    if (isEdited) onChange(null);
    else if (setting.own !== null) onChange(setting.own);
    else if (!isListKey(key) || inherited.value === "any" || isCeiling(target))
      onChange(accumulates ? [] : inherited.value);
  }
  // What a group's members inherit differs, and a ceiling inherits nothing.
  const hasValue = own !== null || target.kind === "orgUnit" || target.kind === "user";

  return (
    <li className="setting" aria-label={label}>
      <div>
        <div className="row wrap">
          <strong>{label}</strong>
          {own !== null && <Badge tone="accent">{isCeiling(target) ? "Limited" : "Overridden"}</Badge>}
          {drafted !== undefined && <Badge tone="warn">Draft</Badge>}
        </div>
        <p className="muted caption">{help}</p>
      </div>
      <div className="value">
        {isEdited ? (
          <Editor {...props} value={own} />
        ) : (
          hasValue && <SettingValue words={words} setting={key} value={own ?? inherited.value} />
        )}
        <p className="muted caption">
          <Provenance {...props} own={own} />
        </p>
        <Bounds {...props} />
      </div>
      {can.edit && (
        <Button aria-label={`${verb} ${label}`} variant={isEdited ? "quiet" : "secondary"} onPress={press}>
          {verb}
        </Button>
      )}
    </li>
  );
}
