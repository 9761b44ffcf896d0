import { isDeepStrictEqual } from "node:util";
import { entryText } from "./entry-text.ts";
import type { Policy, PolicyTest, Target } from "./policy.ts";
import { type Rule, SETTING_KEYS, type SettingKey, type SettingValue } from "./settings.ts";

/** Null is "inherited". */
export interface SettingChange {
  kind: "setting";
  target: Target;
  key: SettingKey;
  from: SettingValue | null;
  to: SettingValue | null;
}

export type Change =
  | SettingChange
  | { kind: "groupOrder"; from: string[]; to: string[] }
  | { kind: "test"; added: boolean; test: PolicyTest };

/** The order of a list's entries means nothing. */
function sameValue(a: SettingValue | undefined, b: SettingValue | undefined): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  const entries = new Set(a.map(entryText));
  return entries.size === new Set(b.map(entryText)).size && b.every((entry) => entries.has(entryText(entry)));
}

export function changedKeys(a: Rule, b: Rule): SettingKey[] {
  return a === b ? [] : SETTING_KEYS.filter((key) => !sameValue(a[key], b[key]));
}

function diffRules(kind: Target["kind"], before: Record<string, Rule>, after: Record<string, Rule>): SettingChange[] {
  return Object.keys({ ...before, ...after }).flatMap((id) => {
    const [from = {}, to = {}] = [before[id], after[id]];
    return changedKeys(from, to).map(
      (key): SettingChange => ({
        kind: "setting",
        target: { kind, id },
        key,
        from: from[key] ?? null,
        to: to[key] ?? null,
      }),
    );
  });
}

/** Whether the ids that two orders share stand alike in both. */
function sameOrder(a: string[], b: string[]): boolean {
  const shared = (ids: string[], others: Set<string>): string[] => ids.filter((id) => others.has(id));
  return isDeepStrictEqual(shared(a, new Set(b)), shared(b, new Set(a)));
}

const testKey = ({ subject, action, agent, address, file = {}, expect }: PolicyTest): string =>
  JSON.stringify([subject.kind, subject.id, action, agent, address, Object.entries(file).sort(), expect]);

function diffTests(tests: PolicyTest[] = [], others: PolicyTest[] = [], added: boolean): Change[] {
  const known = new Set(others.map(testKey));
  return tests.filter((test) => !known.has(testKey(test))).map((test) => ({ kind: "test", added, test }));
}

export function diffPolicies(before: Policy, after: Policy): Change[] {
  const groupRules = ({ groups }: Policy): Record<string, Rule> =>
    Object.fromEntries(groups.map(({ groupId, settings }) => [groupId, settings]));
  const [from, to] = [before, after].map(({ groups }) => groups.map(({ groupId }) => groupId)) as [string[], string[]];
  // A new group is expected last; anywhere else it outranks another, which is worth a line.
  const reordered = !sameOrder([...new Set([...from, ...to])], to);
  return [
    ...diffRules("orgUnit", before.orgUnits, after.orgUnits),
    ...diffRules("group", groupRules(before), groupRules(after)),
    ...(reordered ? [{ kind: "groupOrder" as const, from, to }] : []),
    ...diffTests(before.tests, after.tests, false),
    ...diffTests(after.tests, before.tests, true),
  ];
}

/** What a change is a change of. Two changes with the same topic compete. */
export function topicOf(change: Change): string {
  if (change.kind === "setting") return `${change.target.kind} ${change.key} ${change.target.id}`;
  return change.kind === "test" ? testKey(change.test) : change.kind;
}

function undoes(later: Change, earlier: Change): boolean {
  if (later.kind === "groupOrder") return !sameOrder(later.from, later.to);
  if (later.kind !== "setting" || earlier.kind !== "setting") return true;
  const [first, edited, last] = [earlier.from, earlier.to, later.to].map(
    (value) => Array.isArray(value) && value.map(entryText),
  );
  if (!Array.isArray(first) || !Array.isArray(edited) || !Array.isArray(last)) return true;
  // Other entries of a list may come and go, so long as those that the edit added or removed stay so.
  const [was, kept] = [new Set(first), new Set(edited)];
  const now = new Set(last);
  return [...first, ...edited].some(
    (entry) => was.has(entry) !== kept.has(entry) && now.has(entry) !== kept.has(entry),
  );
}

/** Those of the earlier changes that the later ones would take back. */
export function undoneBy(earlier: Change[], later: Change[]): Change[] {
  const byTopic = new Map(later.map((change) => [topicOf(change), change]));
  return earlier.filter((change) => {
    const rival = byTopic.get(topicOf(change));
    return rival !== undefined && undoes(rival, change);
  });
}
