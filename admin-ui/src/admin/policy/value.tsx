import { entryText } from "@picket/server/rules/policy/entry-text.ts";
import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import type { ReactNode } from "react";
import { More } from "../../ui/more.tsx";
import { Name } from "../../ui/text.tsx";
import type { Value } from "./draft.ts";
import type { Vocabulary } from "./vocabulary.ts";

const MAX_TAGS = 12;

export function SettingValue({
  words,
  setting,
  value,
}: {
  words: Vocabulary;
  setting: SettingKey;
  value: Value;
}): ReactNode {
  if (!Array.isArray(value) || value.length === 0)
    return <bdi className="exact">{words.value(setting, value).join(", ")}</bdi>;
  const tags = (entries: string[]): ReactNode => (
    <ul className="tags">
      {entries.map((entry) => (
        <li key={entry} className="tag">
          <Name>{words.entry(setting, entry)}</Name>
        </li>
      ))}
    </ul>
  );
  return (
    <div className="stack tight">
      {tags(value.slice(0, MAX_TAGS).map(entryText))}
      {value.length > MAX_TAGS && (
        <More label={`${value.length - MAX_TAGS} more`}>{tags(value.slice(MAX_TAGS).map(entryText))}</More>
      )}
    </div>
  );
}
