import type { Pattern } from "@picket/server/rules/inspection/rules.ts";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { NumberField } from "../../ui/number-field.tsx";
import { Badge } from "../../ui/status.tsx";
import { RuleLinks } from "../links.tsx";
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
}

const ANY_OR_LISTED = [
  { id: "any", label: "Any" },
  { id: "listed", label: "Only these" },
];

function Editor({ words, target, descriptor, value, onChange }: RowProps & { value: Value }): ReactNode {
  const { key, label, input } = descriptor;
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
      const listed = Array.isArray(descriptor.default) ? descriptor.default : [];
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
            <ListEditor words={words} target={target} setting={key} entries={value as string[]} onChange={onChange} />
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
  overridden,
}: RowProps & { overridden: boolean }): ReactNode {
  if (target.kind === "group") {
    if (!overridden) return "Inherited from each member’s OU";
    return accumulates ? "Added to what each member’s OU blocks" : "Replaces what each member’s OU sets";
  }
  const from = inherited.origins.length > 0 && <RuleLinks targets={inherited.origins} />;
  if (!overridden) return from ? <>Inherited from {from}</> : "Picket’s default";
  const value = <bdi>{words.value(key, inherited.value).join(", ")}</bdi>;
  if (accumulates)
    return (
      from && (
        <>
          Added to {value} from {from}
        </>
      )
    );
  if (Array.isArray(inherited.value)) return from ? <>Replaces the list from {from}</> : "Replaces the default list";
  return from ? (
    <>
      {from} has {value}
    </>
  ) : (
    <>Default: {value}</>
  );
}

export function SettingRow(props: RowProps): ReactNode {
  const { words, target, descriptor, setting, drafted, onChange } = props;
  const { key, label, help, accumulates } = descriptor;
  const { inherited, limit } = setting;
  const { can, role } = useSession();
  const own = drafted === undefined ? setting.own : drafted;
  const isGroup = target.kind === "group";
  const verb = own === null ? "Override" : target.id === "root" ? "Reset" : "Inherit";

  return (
    <li className="setting" aria-label={label}>
      <div>
        <div className="row wrap">
          <strong>{label}</strong>
          {own !== null && <Badge tone="accent">Overridden</Badge>}
          {drafted !== undefined && <Badge tone="warn">Draft</Badge>}
        </div>
        <p className="muted caption">{help}</p>
      </div>
      <div className="value">
        {own !== null && can.edit && <Editor {...props} value={own} />}
        {!(own !== null && can.edit) && !(own === null && isGroup) && (
          <SettingValue words={words} setting={key} value={own ?? inherited.value} />
        )}
        <p className="muted caption">
          <Provenance {...props} overridden={own !== null} />
        </p>
        {own !== null &&
          role === "ou_admin" &&
          limit !== null &&
          !Array.isArray(limit) &&
          descriptor.input.kind !== "list" &&
          descriptor.input.kind !== "text" && (
            <p className="muted caption">The most that you may give here: {words.value(key, limit)}</p>
          )}
      </div>
      {can.edit && (
        <Button
          aria-label={`${verb} ${label}`}
          variant={own === null ? "secondary" : "quiet"}
          onPress={() => onChange(own === null ? (setting.own ?? (accumulates ? [] : inherited.value)) : null)}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}
