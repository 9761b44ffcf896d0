import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../../api/client.ts";
import { Checkbox } from "../../ui/checkbox.tsx";
import { Select } from "../../ui/select.tsx";
import { RemovableTags } from "../../ui/tags.tsx";
import type { Target } from "./draft.ts";
import { EntryField } from "./entry-field.tsx";
import { STANDARD_ENTRIES, type Vocabulary } from "./vocabulary.ts";

interface ListProps {
  words: Vocabulary;
  target: Target;
  setting: SettingKey;
  entries: string[];
  onToggle(entries: string[], present: boolean): void;
}

function LabelChoice({ entries, onToggle }: ListProps): ReactNode {
  const { labels = [], unchecked } = useQuery(trpc.policy.labels.queryOptions()).data ?? {};
  const options = labels.flatMap(({ id, name }) => (entries.includes(id) ? [] : { id, label: name }));
  return (
    <>
      {options.length > 0 && (
        <Select
          label="Choose a label"
          hideLabel
          options={[{ id: "", label: "Choose a label" }, ...options]}
          value=""
          onChange={(id) => id && onToggle([id], true)}
        />
      )}
      {unchecked && <p className="muted caption">Picket cannot check the label ids that you type. {unchecked}</p>}
    </>
  );
}

export function ListEditor(props: ListProps): ReactNode {
  const { words, target, setting: key, entries, onToggle } = props;
  const label = words.setting(key);
  const standard = STANDARD_ENTRIES[key] ?? {};
  return (
    <div className="stack tight">
      {Object.entries(standard).map(([entry, name]) => (
        <Checkbox key={entry} isSelected={entries.includes(entry)} onChange={(on) => onToggle([entry], on)}>
          {name}
        </Checkbox>
      ))}
      <RemovableTags
        label={label}
        tags={entries
          .filter((entry) => !Object.hasOwn(standard, entry))
          .map((id) => ({ id, label: words.entry(key, id) }))}
        onRemove={(entry) => onToggle([entry], false)}
      />
      {key === "blockedLabels" && <LabelChoice {...props} />}
      <EntryField
        target={target}
        setting={key}
        label={`Add to ${label}`}
        verb="Add"
        onEntries={(added) => onToggle(added, true)}
      />
    </div>
  );
}
