import { overridden } from "./combine.ts";
import { changedKeys, type SettingChange } from "./diff.ts";
import { type Edit, editRule, withSetting } from "./edits.ts";
import {
  approvedBy,
  changeBetween,
  grantedBy,
  isDrive,
  isListChange,
  isListKey,
  type List,
  type ListKey,
  listChange,
  type OwnList,
  removedBy,
  replaces,
  without,
} from "./lists.ts";
import type { Names } from "./names.ts";
import type { Policy } from "./policy.ts";
import { orgUnitSettings } from "./resolve.ts";
import {
  type Rule,
  type RuleValue,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingValue,
} from "./settings.ts";
import { orderOf } from "./strictness.ts";

/** A setting of an OU that lets through more than super admins gave that OU. */
export interface Excess {
  orgUnitId: string;
  key: SettingKey;
  limit: SettingValue;
  /** What the OU's rule would have to say to stay within the limit. Undefined inherits. */
  lowered: RuleValue | undefined;
}

/** The policy as super admins left it, with every OU admin's change taken out. */
export const givenPolicy = (policy: Policy): Policy => ({
  ...policy,
  orgUnits: { ...policy.orgUnits, ...policy.given },
});

const givenRule = (policy: Policy, id: string): Rule => policy.given?.[id] ?? policy.orgUnits[id] ?? {};

function givenSettings(policy: Policy, chain: readonly string[], names: Names): Settings {
  const orgUnits = Object.fromEntries(chain.map((id) => [id, givenRule(policy, id)]));
  return orgUnitSettings({ orgUnits, groups: [] }, chain, names.domains);
}

/** Single shared drives are the one thing that an OU admin may add, and only by naming them. */
const drivesAdded = (policy: Policy, chain: readonly string[]): string[] =>
  chain.flatMap((id) =>
    policy.given?.[id]
      ? without(grantedBy(policy.orgUnits[id]?.sources), grantedBy(policy.given[id].sources)).filter(isDrive)
      : [],
  );

/** How an OU admin's rule says that an OU is to have this list: as a change to the inherited one, wherever it can. */
function asOwnList(policy: Policy, chain: readonly string[], key: ListKey, wanted: List, names: Names): OwnList {
  const [id = "", above] = [chain.at(-1), chain.slice(0, -1)];
  const inherited = orgUnitSettings(policy, above, names.domains)[key];
  // A super admin's own list for this OU does not follow the parent, so neither does what is left of it.
  if (wanted === "any" || inherited === "any" || replaces(givenRule(policy, id)[key])) return wanted;
  const change = changeBetween(key, inherited, wanted, names.domains);
  // A drive that a super admin removed here is not inherited, though the parent has it.
  const regained = [...new Set(wanted).intersection(new Set(removedBy(givenRule(policy, id)[key])))];
  const isWanted = approvedBy(key, wanted, names.domains);
  const stillRemoved = removedBy(policy.orgUnits[id]?.[key]).filter((entry) => !isWanted(entry));
  return listChange(
    [...new Set([...grantedBy(change), ...regained])],
    [...new Set([...stillRemoved, ...removedBy(change)])],
  );
}

const topDown = (ids: string[], names: Names): { id: string; chain: readonly string[] }[] =>
  ids.flatMap((id) => names.orgUnit.get(id) ?? []).sort((a, b) => a.chain.length - b.chain.length);

/**
 * Top down. Only OUs that an OU admin changed need a look: any other is within its limit if its parent is. A drive that
 * super admins have withdrawn since `before` counts as an excess, even where an OU admin had added it.
 */
function* excesses(policy: Policy, names: Names, before?: Policy): Generator<Excess> {
  const { domains } = names;
  for (const { id, chain } of topDown(Object.keys(policy.given ?? {}), names)) {
    const [settings, limits] = [orgUnitSettings(policy, chain, domains), givenSettings(policy, chain, names)];
    for (const key of SETTING_KEYS) {
      let limit = limits[key];
      if (key === "sources") {
        const withdrawn = before ? without(givenSettings(before, chain, names).sources, limits.sources) : [];
        limit = [...limits.sources, ...without(drivesAdded(policy, chain), withdrawn)];
      }
      const { exceeds, narrow } = orderOf(key);
      if (!exceeds(settings[key], limit, domains)) continue;
      const narrowed = narrow(settings[key], limit, domains);
      const lowered = isListKey(key) ? asOwnList(policy, chain, key, narrowed as List, names) : narrowed;
      yield { orgUnitId: id, key, limit: limits[key], lowered: lowered === "" ? undefined : lowered };
    }
  }
}

function tidied(policy: Policy): Policy {
  const { given = {}, ...rest } = policy;
  const differing = Object.entries(given).filter(
    ([id, rule]) => changedKeys(rule, policy.orgUnits[id] ?? {}).length > 0,
  );
  return differing.length > 0 ? { ...rest, given: Object.fromEntries(differing) } : rest;
}

/** What an OU admin's list is stored as. It names nothing that the OU has anyway, which would outlast a withdrawal. */
function following(policy: Policy, seen: Policy, chain: readonly string[], key: ListKey, names: Names): OwnList {
  const [id = "", above] = [chain.at(-1), chain.slice(0, -1)];
  const [own, given] = [policy.orgUnits[id]?.[key], givenRule(policy, id)[key]];
  const inherited = orgUnitSettings(policy, above, names.domains)[key];
  if (own === undefined || own === "any") return own;
  if (!isListChange(own)) {
    // The list was copied from what the admin saw. What has been withdrawn above since then is not theirs to bring back.
    const then = orgUnitSettings(seen, above, names.domains)[key];
    const stale = inherited === "any" || replaces(given) ? [] : without(grantedBy(then), inherited);
    return asOwnList(policy, chain, key, without(own, stale), names);
  }
  if (replaces(given)) return overridden(key, given, own, names.domains) as List;
  const needless = without(without(grantedBy(inherited), removedBy(given)), grantedBy(given));
  return listChange(without(grantedBy(own), needless), removedBy(own));
}

/** An OU admin's changes, with what was given remembered, and the limits that they break. They began from `seen`. */
export function byOuAdmin(
  before: Policy,
  after: Policy,
  changes: SettingChange[],
  names: Names,
  seen: Policy = before,
): { policy: Policy; broken: Excess[] } {
  const given = { ...before.given };
  for (const { target } of changes) given[target.id] ??= before.orgUnits[target.id] ?? {};
  const changed = Map.groupBy(changes, ({ target }) => target.id);
  const policy = { ...after, orgUnits: { ...after.orgUnits }, given };
  for (const { id, chain } of topDown([...changed.keys()], names))
    for (const { key } of changed.get(id) ?? [])
      if (isListKey(key))
        policy.orgUnits[id] = withSetting(policy.orgUnits[id] ?? {}, key, following(policy, seen, chain, key, names));
  // An excess that these changes did not cause, as when Google moves an OU, must not block unrelated ones.
  const caused = ({ orgUnitId, key }: Excess): boolean =>
    names.orgUnit.get(orgUnitId)?.chain.some((id) => changed.get(id)?.some((change) => change.key === key)) === true;
  return { policy: tidied(policy), broken: [...excesses(policy, names)].filter(caused) };
}

/**
 * Records a super admin's edits, which `policy` already holds, as what is given. A whole value becomes theirs even if
 * an OU admin had set the same one. An edit of one entry leaves the rest of an OU admin's list for them to undo.
 */
export function withGiven(policy: Policy, edits: Edit[]): Policy {
  const given = { ...policy.given };
  for (const edit of edits) {
    if (!("key" in edit) || edit.target.kind !== "orgUnit") continue;
    const { target, key } = edit;
    const rule = given[target.id];
    if (!rule) continue;
    given[target.id] =
      edit.kind === "entry" && (rule[key] !== "any" || edit.state !== "remove")
        ? editRule(rule, edit, ({ id }) => id)
        : withSetting(rule, key, policy.orgUnits[target.id]?.[key]);
  }
  return tidied({ ...policy, given });
}

/** The same for a file, which holds OU admins' values too and so owns only what it changes. */
export function withGivenChanges(policy: Policy, changes: SettingChange[]): Policy {
  const given = { ...policy.given };
  for (const { target, key, from, to } of changes) {
    const rule = target.kind === "orgUnit" ? given[target.id] : undefined;
    if (!rule) continue;
    let value = to ?? undefined;
    if (isListKey(key) && isListChange(from) && isListChange(to) && !replaces(rule[key])) {
      const gone = (entriesIn: typeof grantedBy): string[] => without(entriesIn(from), entriesIn(to));
      const come = (entriesIn: typeof grantedBy): string[] => without(entriesIn(to), entriesIn(from));
      const touched = [gone(grantedBy), gone(removedBy), come(grantedBy), come(removedBy)].flat();
      const next = (entriesIn: typeof grantedBy): string[] => [
        ...without(entriesIn(rule[key]), touched),
        ...come(entriesIn),
      ];
      value = listChange(next(grantedBy), next(removedBy));
    }
    given[target.id] = withSetting(rule, key, value);
  }
  return tidied({ ...policy, given });
}

/** Lowers OU admins' overrides to what is now given. Else one could pin today's value against tomorrow's tightening. */
export function withinGiven(policy: Policy, names: Names, before?: Policy): Policy {
  const result = { ...policy, orgUnits: { ...policy.orgUnits } };
  // The walk is lazy, so each OU is judged with those above it already lowered.
  for (const { orgUnitId: id, key, lowered } of excesses(result, names, before))
    result.orgUnits[id] = withSetting(result.orgUnits[id] ?? {}, key, lowered);
  return tidied(result);
}

/** The OU admins' overrides that a super admin's change of the rules above leaves beyond what is given. */
export function outgrown(before: Policy, after: Policy, names: Names): Excess[] {
  const known = new Set([...excesses(before, names)].map((excess) => JSON.stringify(excess)));
  return [...excesses(after, names, before)].filter((excess) => !known.has(JSON.stringify(excess)));
}
