import { isDeepStrictEqual } from "node:util";
import { entryText } from "./entry-text.ts";
import { isListChange } from "./lists.ts";
import { keyOf, type Policy, type PolicyTest, rulesByKey, type Target, targetOf } from "./policy.ts";
import { type Rule, type RuleValue, SETTING_KEYS, type SettingKey } from "./settings.ts";

/** Null is "inherited". */
export interface SettingChange {
  /** With `limit` the OU's value stays, and what changes is the most that its OU admins may give. */
  kind: "setting" | "limit";
  target: Target;
  key: SettingKey;
  from: RuleValue | null;
  to: RuleValue | null;
}

/** Of a group's rule. Null is never. */
export interface EndChange {
  kind: "until";
  target: Target;
  from: string | null;
  to: string | null;
}

export type Change =
  | SettingChange
  | EndChange
  | { kind: "groupOrder"; from: string[]; to: string[] }
  | { kind: "test"; added: boolean; test: PolicyTest };

export const settingChanges = (changes: Change[]): SettingChange[] =>
  changes.filter((change): change is SettingChange => change.kind === "setting");

/** A list's entries as text. Those of a list change are signed, such as `-my-drive`. */
export function entriesOf(value: Extract<RuleValue, object>): string[] {
  if (Array.isArray(value)) return value.map(entryText);
  const { add = [], remove = [] } = value;
  return [...add.map((entry) => `+${entry}`), ...remove.map((entry) => `-${entry}`)];
}

/** The order of a list's entries means nothing. */
export function sameValue(a: RuleValue | undefined, b: RuleValue | undefined): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || isListChange(a) !== isListChange(b)) return a === b;
  return new Set(entriesOf(a)).symmetricDifference(new Set(entriesOf(b))).size === 0;
}

export function changedKeys(a: Rule, b: Rule): SettingKey[] {
  return a === b ? [] : SETTING_KEYS.filter((key) => !sameValue(a[key], b[key]));
}

const diffRule = (kind: SettingChange["kind"], target: Target, from: Rule = {}, to: Rule = {}): SettingChange[] =>
  changedKeys(from, to).map((key) => ({ kind, target, key, from: from[key] ?? null, to: to[key] ?? null }));

function diffRules(before: Policy, after: Policy): Change[] {
  const [old, next] = [rulesByKey(before), rulesByKey(after)];
  return [...new Map([...old, ...next])].flatMap(([key, placed]): Change[] => {
    const [from, to, target] = [old.get(key), next.get(key), targetOf(placed)];
    const changes = diffRule("setting", target, from?.rule, to?.rule);
    if (!from || !to || from.until === to.until) return changes;
    const group = { kind: target.kind, id: target.id };
    return [...changes, { kind: "until", target: group, from: from.until ?? null, to: to.until ?? null }];
  });
}

/** Where the value changes too, that change says it all. */
function diffLimits(before: Policy, after: Policy): Change[] {
  const given = (policy: Policy, id: string): Rule | undefined => policy.given?.[id] ?? policy.orgUnits[id];
  return Object.keys({ ...before.given, ...after.given }).flatMap((id) =>
    diffRule("limit", { kind: "orgUnit", id }, given(before, id), given(after, id)).filter(({ key }) =>
      sameValue(before.orgUnits[id]?.[key], after.orgUnits[id]?.[key]),
    ),
  );
}

/** Whether the ids that two orders share stand alike in both. */
function sameOrder(a: string[], b: string[]): boolean {
  const shared = (ids: string[], others: Set<string>): string[] => ids.filter((id) => others.has(id));
  return isDeepStrictEqual(shared(a, new Set(b)), shared(b, new Set(a)));
}

const testKey = ({ subject, action, agent, address, at, file = {}, expect }: PolicyTest): string =>
  JSON.stringify([subject.kind, subject.id, action, agent, address, at, Object.entries(file).sort(), expect]);

function diffTests(tests: PolicyTest[] = [], others: PolicyTest[] = [], added: boolean): Change[] {
  const known = new Set(others.map(testKey));
  return tests.filter((test) => !known.has(testKey(test))).map((test) => ({ kind: "test", added, test }));
}

export function diffPolicies(before: Policy, after: Policy): Change[] {
  const [from, to] = [before, after].map(({ groups }) => groups.map(({ groupId }) => groupId)) as [string[], string[]];
  // A new group is expected last; anywhere else it outranks another, which is worth a line.
  const reordered = !sameOrder([...new Set([...from, ...to])], to);
  return [
    ...diffRules(before, after),
    ...diffLimits(before, after),
    ...(reordered ? [{ kind: "groupOrder" as const, from, to }] : []),
    ...diffTests(before.tests, after.tests, false),
    ...diffTests(after.tests, before.tests, true),
  ];
}

/** What a change is a change of. Two changes with the same topic compete. */
function topicOf(change: Change): string {
  if ("target" in change) return `${change.kind} ${"key" in change ? change.key : ""} ${keyOf(change.target)}`;
  return change.kind === "test" ? testKey(change.test) : change.kind;
}

/** The entries of several values, if all are plain lists, or all follow the inherited list. */
export function comparableEntries(...values: (RuleValue | null)[]): string[][] | undefined {
  const alike = values.every(Array.isArray) || values.every((value) => value === null || isListChange(value));
  return alike ? values.map((value) => (typeof value === "object" && value ? entriesOf(value) : [])) : undefined;
}

function undoes(later: Change, earlier: Change): boolean {
  if (later.kind === "groupOrder") return !sameOrder(later.from, later.to);
  if (later.kind !== "setting" || earlier.kind !== "setting") return true;
  const [was, kept, now] = comparableEntries(earlier.from, earlier.to, later.to)?.map((list) => new Set(list)) ?? [];
  if (!was || !kept || !now) return true;
  // Other entries of a list may come and go, so long as those that the edit added or removed stay so.
  return [...was.symmetricDifference(kept)].some((entry) => now.has(entry) !== kept.has(entry));
}

/** Those of the earlier changes that the later ones would take back. */
export function undoneBy(earlier: Change[], later: Change[]): Change[] {
  const byTopic = new Map(later.map((change) => [topicOf(change), change]));
  return earlier.filter((change) => {
    const rival = byTopic.get(topicOf(change));
    return rival !== undefined && undoes(rival, change);
  });
}
