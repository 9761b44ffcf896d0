import { ENTRY_NAMES } from "@picket/server/rules/policy/entry-names.ts";
import { entryText } from "@picket/server/rules/policy/entry-text.ts";
import { grantedBy, isListChange, removedBy } from "@picket/server/rules/policy/lists.ts";
import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useQuery } from "@tanstack/react-query";
import { trpc } from "../../api/client.ts";
import { formatNumber } from "../../words/format.ts";
import type { Value } from "./draft.ts";

export const STANDARD_ENTRIES: Partial<Record<SettingKey, Record<string, string>>> = ENTRY_NAMES;

const CHOICES: Record<string, string> = {
  on: "On",
  off: "Off",
  allow: "Allow",
  ask: "Ask",
  deny: "Deny",
  audit: "Audit",
  redact: "Redact",
  block: "Block",
  own: "Their own",
  private: "Private",
  internal: "Internal",
  picked: "Picked files",
  sources: "Approved sources",
  any: "Any",
};

export interface Vocabulary {
  setting(key: SettingKey): string;
  entry(key: SettingKey, entry: string): string;
  /** A list's entries, or any other value as a list of one. */
  value(key: SettingKey, value: Value): string[];
}

/** Words for settings and their values. Labels arrive in their own time, and ids stand in until then. */
export function useVocabulary(): Vocabulary {
  const descriptors = useQuery(trpc.policy.settings.queryOptions(undefined, { staleTime: Infinity })).data;
  const sources = useQuery(trpc.sources.list.queryOptions(undefined, { staleTime: 60_000 })).data;
  const agents = useQuery(trpc.agents.list.queryOptions(undefined, { staleTime: 60_000 })).data;
  const labels = useQuery(trpc.policy.labels.queryOptions(undefined, { staleTime: 60_000 })).data?.labels;

  function entry(key: SettingKey, name: string): string {
    if (key === "blockedLabels") return labels?.find(({ id }) => id === name)?.name ?? name;
    const standard = STANDARD_ENTRIES[key];
    if (!standard) return name;
    if (Object.hasOwn(standard, name)) return standard[name] as string;
    const known = key === "sources" ? sources : agents;
    const label = known && [...known.approved, ...known.requests].find((row) => row.entry === name)?.label;
    // A client chooses its own name, so its id always stands beside it.
    const id = name.replace(/^([\da-f]{8})-[\da-f-]{27}$/, "id $1");
    if (key === "agents") return label && label !== name ? `${label}, ${id}` : id === name ? name : `A client, ${id}`;
    return label ?? name.replace(/^shared-drive:/, "Shared drive ").replace(/^domain:/, "");
  }

  return {
    setting: (key) => descriptors?.find((each) => each.key === key)?.label ?? key,
    entry,
    value(key, value) {
      if (typeof value === "number") return [formatNumber(value)];
      if (isListChange(value)) {
        const each = (verb: string, names: string[]): string[] => names.map((name) => `${verb} ${entry(key, name)}`);
        return [...each("adds", grantedBy(value)), ...each("removes", removedBy(value))];
      }
      if (value.length === 0) return ["None"];
      if (Array.isArray(value)) return value.map((name) => entry(key, entryText(name)));
      return [key === "accessReason" ? value : (CHOICES[value] ?? value)];
    },
  };
}
