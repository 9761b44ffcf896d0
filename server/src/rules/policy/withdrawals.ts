import type { SettingChange } from "./diff.ts";
import type { EntryEdit } from "./edits.ts";
import {
  approvedBy,
  grantedBy,
  isListKey,
  LIST_KEYS,
  type ListKey,
  type OwnList,
  removedBy,
  replaces,
  widerEntry,
  without,
} from "./lists.ts";
import { type Names, placementUnder } from "./names.ts";
import {
  hasEnded,
  isCeiling,
  keyOf,
  type PlacedRule,
  type Placement,
  type Policy,
  ROOT_ORG_UNIT,
  rulesOf,
  type Target,
  targetOf,
} from "./policy.ts";
import { applyRules, type Occasion, orgUnitSettings, resolveSettings, rulesFor } from "./resolve.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";

/** An entry of `sources` or `agents` that some rules no longer approve. */
export interface Withdrawal {
  key: ListKey;
  entry: string;
  from: Target[];
}

/** A rule that approves an entry. */
export interface Grant {
  target: Target;
  /** The wider entry that does it, such as `any-shared-drive`, or null where the rule names the entry itself. */
  through: string | null;
  /** What withdraws it there. Null for a wider entry, which approves much else. */
  edit: EntryEdit | null;
}

/** What one change withdraws. `members` are a group's people, since what they inherit differs. */
export function entriesWithdrawn(
  { before, after }: { before: Policy; after: Policy },
  change: SettingChange,
  names: Names,
  now: Date,
  members: () => Placement[] = () => [],
): string[] {
  const { key, target } = change;
  if (!isListKey(key) || isCeiling(target.kind)) return [];
  const [from, to] = [change.from ?? undefined, change.to ?? undefined] as OwnList[];
  const own = [...without(grantedBy(from), grantedBy(to)), ...without(removedBy(to), removedBy(from))];
  if (replaces(from) === replaces(to)) return [...new Set(own)];
  // A list that now replaces the inherited one, or now follows it, also takes away whatever that leaves out.
  const listAt = (policy: Policy, placement: Placement): string[] =>
    grantedBy(resolveSettings(policy, placement, { now, domains: names.domains })[key]);
  const people = [placementUnder(target, names) ?? [], members()].flat();
  return [
    ...new Set([
      ...own,
      ...people.flatMap((placement) => without(listAt(before, placement), listAt(after, placement))),
    ]),
  ];
}

/** The rules in force that approve each entry by name. The root answers for whatever it keeps of the default list. */
export function grantsByEntry(policy: Policy, key: ListKey, { now, domains }: Occasion): Map<string, Grant[]> {
  const grants = new Map<string, Grant[]>();
  const root: PlacedRule = { kind: "orgUnit", id: ROOT_ORG_UNIT, rule: policy.orgUnits[ROOT_ORG_UNIT] ?? {} };
  for (const placed of [root, ...rulesOf(policy).filter((other) => keyOf(other) !== keyOf(root))]) {
    if (isCeiling(placed.kind) || hasEnded(placed, now)) continue;
    const [target, own] = [targetOf(placed), placed.rule[key]];
    for (const entry of grantedBy(placed === root ? orgUnitSettings(policy, [root.id], domains)[key] : own)) {
      const isDefault = placed === root && grantedBy(DEFAULT_SETTINGS[key]).includes(entry);
      const edit: EntryEdit = { kind: "entry", target, key, entry, state: isDefault ? "remove" : "inherit" };
      if (!grants.has(entry)) grants.set(entry, []);
      grants.get(entry)?.push({ target, through: null, edit: entry === "any" ? null : edit });
    }
  }
  return grants;
}

/** Every rule that approves an entry, by name or through a wider one. */
export function grantsOf(
  grants: Map<string, Grant[]>,
  { key, entry }: Withdrawal,
  domains: readonly string[],
): Grant[] {
  const through = widerEntry(key, entry, domains) ?? "";
  return [
    ...(grants.get(entry) ?? []),
    ...(grants.get(through) ?? []).map(({ target }) => ({ target, through, edit: null })),
  ];
}

/** A removal that a wider entry defeats. */
export interface CoveredRemoval {
  target: Target;
  key: ListKey;
  entry: string;
  wider: string;
}

export function coveredRemovals(policy: Policy, placement: Placement, occasion: Occasion): CoveredRemoval[] {
  const { domains } = occasion;
  const covered: CoveredRemoval[] = [];
  let settings = DEFAULT_SETTINGS;
  for (const placed of rulesFor(policy, placement, occasion)) {
    for (const key of LIST_KEYS) {
      const own = placed.rule[key];
      if (removedBy(own).length === 0) continue;
      const kept = approvedBy(key, without([...grantedBy(settings[key]), ...grantedBy(own)], removedBy(own)), domains);
      for (const entry of removedBy(own).filter(kept))
        covered.push({ target: targetOf(placed), key, entry, wider: widerEntry(key, entry, domains) ?? entry });
    }
    settings = applyRules(settings, [placed], domains);
  }
  return covered;
}
