import type { Pattern } from "../inspection/rules.ts";
import { formatTime, formatValue } from "./describe.ts";
import { type Change, comparableEntries, type EndChange, type SettingChange } from "./diff.ts";
import { entryText } from "./entry-text.ts";
import { without } from "./lists.ts";
import { type NamedTarget, type NamedUnit, type Names, named } from "./names.ts";
import { isCeiling, type PolicyTest, type Target } from "./policy.ts";
import type { RuleValue, SettingKey } from "./settings.ts";

/** A change with today's names for its ids, and as one line of text. */
export type WordedChange = { text: string } & (
  | ((SettingChange | EndChange) & { target: NamedTarget })
  | { kind: "groupOrder"; from: NamedUnit[]; to: NamedUnit[] }
  | { kind: "test"; added: boolean }
);

/** A rule's name in a line of text, such as `/Sales`, `Ceiling on /Sales` or `cy@example.com until 2027-03-01`. */
export function label({ name, deleted, kind, until }: NamedUnit & Partial<Target>): string {
  const ceiling = kind && isCeiling(kind) ? "Ceiling on " : "";
  return `${ceiling}${name}${deleted ? " (deleted)" : ""}${until ? ` until ${formatTime(until)}` : ""}`;
}

export function wordTest(names: Names, { subject, action, agent, address, at, file = {}, expect }: PolicyTest): string {
  const details = Object.entries({ agent, address, at: at && formatTime(at), ...file }).flatMap(([key, value]) =>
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

/** A value for people to read: in `blockedLabels`, with each label's name in place of its id. */
export function withLabelNames<Value extends RuleValue | null>(
  { labels = [] }: Names,
  key: SettingKey,
  value: Value,
): Value {
  if (key !== "blockedLabels" || !Array.isArray(value)) return value;
  const names = new Map(labels.map(({ id, name }) => [id, name]));
  return (value as string[]).map((id) => names.get(id) ?? id) as Value;
}

export function wordValues(from: RuleValue | null, to: RuleValue | null): string {
  const [was, is] = comparableEntries(from, to) ?? [];
  if (was && is && Array.isArray(from))
    return [...without(is, was).map((entry) => `+${entry}`), ...without(was, is).map((entry) => `-${entry}`)].join(" ");
  if (was && is) {
    const dropped = without(was, is).map(
      (entry) => `no longer ${entry[0] === "+" ? "adds" : "removes"} ${entry.slice(1)}`,
    );
    return [
      ...without(is, was).map((entry) => `${entry[0] === "+" ? "adds" : "removes"} ${entry.slice(1)}`),
      ...dropped,
    ].join(", ");
  }
  const word = (value: RuleValue | null): string => (value === null ? "(inherited)" : formatValue(value));
  return `${word(from)} -> ${word(to)}`;
}

export function wordChanges(names: Names, changes: Change[]): WordedChange[] {
  return changes.map((change): WordedChange => {
    if (change.kind === "until") {
      const target = named(names, change.target);
      const [from, to] = [change.from, change.to].map((time) => (time ? formatTime(time) : "(no end)"));
      return { ...change, target, text: `${label(target)} until: ${from} -> ${to}` };
    }
    if ("key" in change) {
      const target = named(names, change.target);
      const what = change.kind === "limit" ? `${change.key}, the limit for OU admins` : change.key;
      const [from = null, to = null] = [change.from, change.to].map((value) =>
        withLabelNames(names, change.key, value),
      );
      return { ...change, target, text: `${label(target)} ${what}: ${wordValues(from, to)}` };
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
