import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form } from "react-aria-components/Form";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox } from "../../ui/checkbox.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { RemovableTags } from "../../ui/tags.tsx";
import type { Target } from "./draft.ts";
import { entriesOf } from "./entries.ts";
import { STANDARD_ENTRIES, type Vocabulary } from "./vocabulary.ts";

const EXAMPLES: Partial<Record<SettingKey, string>> = {
  sources: "Shared drive link, or a domain",
  agents: "Client id",
  networks: "203.0.113.0/24",
  blockedLabels: "Label id",
  blockedTypes: "application/pdf or image/*",
};

interface ListProps {
  words: Vocabulary;
  target: Target;
  setting: SettingKey;
  entries: string[];
  onChange(entries: string[]): void;
}

export function ListEditor({ words, target, setting: key, entries, onChange }: ListProps): ReactNode {
  const [typed, setTyped] = useState("");
  const label = words.setting(key);
  const standard = STANDARD_ENTRIES[key] ?? {};
  const remove = (entry: string): void => onChange(entries.filter((other) => other !== entry));
  // The server checks and normalises each entry first, so that a draft never holds one that could not be applied.
  const adding = useMutation({
    meta: { changesNothing: true, shownInPlace: true },
    async mutationFn() {
      const { settings } = await api.policy.rule.query({
        target,
        edits: [{ kind: "setting", target, key, value: entriesOf(key, typed) }],
      });
      return settings.find((setting) => setting.key === key)?.own as string[] | null;
    },
    onSuccess(added) {
      onChange([...new Set([...entries, ...(added ?? [])])]);
      setTyped("");
    },
  });
  return (
    <div className="stack tight">
      {Object.entries(standard).map(([entry, name]) => (
        <Checkbox
          key={entry}
          isSelected={entries.includes(entry)}
          onChange={(on) => (on ? onChange([...entries, entry]) : remove(entry))}
        >
          {name}
        </Checkbox>
      ))}
      <RemovableTags
        label={label}
        tags={entries
          .filter((entry) => !Object.hasOwn(standard, entry))
          .map((id) => ({ id, label: words.entry(key, id) }))}
        onRemove={remove}
      />
      <Form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) adding.mutate();
        }}
      >
        <div className="grow">
          <TextField
            label={`Add to ${label}`}
            hideLabel
            placeholder={EXAMPLES[key]}
            value={typed}
            onChange={setTyped}
          />
        </div>
        <Button type="submit" isPending={adding.isPending}>
          Add
        </Button>
      </Form>
      {adding.error && <Problem error={adding.error} />}
    </div>
  );
}
