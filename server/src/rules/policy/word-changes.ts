import type { Pattern } from "../inspection/rules.ts";
import { formatValue } from "./describe.ts";
import type { Change, SettingChange } from "./diff.ts";
import { entryText } from "./entry-text.ts";
import { type NamedTarget, type NamedUnit, type Names, named } from "./names.ts";
import type { PolicyTest } from "./policy.ts";
import type { SettingValue } from "./settings.ts";

/** A change with today's names for its ids, and as one line of text. */
export type WordedChange = { text: string } & (
  | (SettingChange & { target: NamedTarget })
  | { kind: "groupOrder"; from: NamedUnit[]; to: NamedUnit[] }
  | { kind: "test"; added: boolean }
);

export const label = ({ name, deleted }: NamedUnit): string => (deleted ? `${name} (deleted)` : name);

export function wordTest(names: Names, { subject, action, agent, address, file = {}, expect }: PolicyTest): string {
  const details = Object.entries({ agent, address, ...file }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${value}`,
  );
  const given = details.length > 0 ? ` (${details.sort().join(", ")})` : "";
  return `${action} by ${label(named(names, subject))}${given} gives ${expect}`;
}

/** Of two lists, what only the first has and what only the second has. Any other values come back as they are. */
export function withoutCommon<Value>(from: Value, to: Value): { from: Value; to: Value } {
  if (!Array.isArray(from) || !Array.isArray(to)) return { from, to };
  const only = (entries: (string | Pattern)[], others: (string | Pattern)[]): Value => {
    const common = new Set(others.map(entryText));
    return entries.filter((entry) => !common.has(entryText(entry))) as Value;
  };
  return { from: only(from, to), to: only(to, from) };
}

export function wordValues(before: SettingValue | null, after: SettingValue | null): string {
  const { from, to } = withoutCommon(before, after);
  if (Array.isArray(from) && Array.isArray(to))
    return [...to.map((entry) => `+${entryText(entry)}`), ...from.map((entry) => `-${entryText(entry)}`)].join(" ");
  const word = (value: SettingValue | null): string => (value === null ? "(inherited)" : formatValue(value));
  return `${word(from)} -> ${word(to)}`;
}

export function wordChanges(names: Names, changes: Change[]): WordedChange[] {
  return changes.map((change): WordedChange => {
    if (change.kind === "setting") {
      const target = named(names, change.target);
      return { ...change, target, text: `${label(target)} ${change.key}: ${wordValues(change.from, change.to)}` };
    }
    if (change.kind === "test") {
      const text = `Test ${change.added ? "added" : "removed"}: ${wordTest(names, change.test)}`;
      return { kind: "test", added: change.added, text };
    }
    const groups = (ids: string[]): NamedUnit[] => ids.map((id) => named(names, { kind: "group", id }));
    const [from, to] = [groups(change.from), groups(change.to)];
    const text = `Group priority: ${from.map(label).join(", ")} -> ${to.map(label).join(", ")}`;
    return { kind: "groupOrder", from, to, text };
  });
}
