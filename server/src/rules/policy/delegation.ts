import { changedKeys, type SettingChange } from "./diff.ts";
import { withSetting } from "./edits.ts";
import type { Names } from "./names.ts";
import type { Policy } from "./policy.ts";
import { resolveSettings } from "./resolve.ts";
import { SETTING_KEYS, type SettingKey, type Settings, type SettingValue } from "./settings.ts";
import { orderOf } from "./strictness.ts";

/** A setting of an OU that lets through more than super admins gave that OU. */
export interface Excess {
  orgUnitId: string;
  key: SettingKey;
  limit: SettingValue;
  /** The value cut down to the limit. */
  narrowed: SettingValue;
}

/** The policy as super admins left it, with every OU admin's change taken out. */
export const givenPolicy = (policy: Policy): Policy => ({
  ...policy,
  orgUnits: { ...policy.orgUnits, ...policy.given },
});

const isDrive = (entry: string): boolean => entry.startsWith("shared-drive:");

function compare(key: SettingKey, settings: Settings, limits: Settings, names: Names): SettingValue | undefined {
  // Single shared drives are the one thing that an OU admin may add.
  const limit = key === "sources" ? [...limits.sources, ...settings.sources.filter(isDrive)] : limits[key];
  const { exceeds, narrow } = orderOf(key);
  return exceeds(settings[key], limit, names.domains) ? narrow(settings[key], limit, names.domains) : undefined;
}

/** Top down. Only OUs that an OU admin changed need a look: any other is within its limit if its parent is. */
function* excesses(policy: Policy, names: Names): Generator<Excess> {
  const limiting = givenPolicy(policy);
  const units = Object.keys(policy.given ?? {}).flatMap((id) => names.orgUnit.get(id) ?? []);
  for (const { id, chain } of units.sort((a, b) => a.chain.length - b.chain.length)) {
    const placement = { orgUnitIds: chain, groupIds: [] };
    const [settings, limits] = [resolveSettings(policy, placement), resolveSettings(limiting, placement)];
    for (const key of SETTING_KEYS) {
      const narrowed = compare(key, settings, limits, names);
      if (narrowed !== undefined) yield { orgUnitId: id, key, limit: limits[key], narrowed };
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

/** An OU admin's changes, with what was given remembered, and the limits that they break. */
export function byOuAdmin(
  before: Policy,
  after: Policy,
  changes: SettingChange[],
  names: Names,
): { policy: Policy; broken: Excess[] } {
  const given = { ...before.given };
  for (const { target } of changes) given[target.id] ??= before.orgUnits[target.id] ?? {};
  const policy = tidied({ ...after, given });
  // An excess that these changes did not cause, as when Google moves an OU, must not block unrelated ones.
  const caused = ({ orgUnitId, key }: Excess): boolean =>
    changes.some((change) => change.key === key && names.orgUnit.get(orgUnitId)?.chain.includes(change.target.id));
  return { policy, broken: [...excesses(policy, names)].filter(caused) };
}

/** Makes these values the super admins' own, whoever set them before. */
export function withGiven(policy: Policy, values: { id: string; key: SettingKey }[]): Policy {
  const given = { ...policy.given };
  for (const { id, key } of values) {
    const rule = given[id];
    if (rule) given[id] = withSetting(rule, key, policy.orgUnits[id]?.[key]);
  }
  return tidied({ ...policy, given });
}

/** Lowers OU admins' overrides to what is now given. Else one could pin today's value against tomorrow's tightening. */
export function withinGiven(policy: Policy, names: Names): Policy {
  const lowered = { ...policy, orgUnits: { ...policy.orgUnits } };
  // The walk is lazy, so each OU is judged with those above it already lowered.
  for (const { orgUnitId: id, key, narrowed } of excesses(lowered, names)) {
    const inherits = key === "accessReason" && narrowed === "";
    lowered.orgUnits[id] = withSetting(lowered.orgUnits[id] ?? {}, key, inherits ? null : narrowed);
  }
  return tidied(lowered);
}

/** The OU admins' overrides that a super admin's change of the rules above leaves beyond what is given. */
export function outgrown(before: Policy, after: Policy, names: Names): Excess[] {
  const known = new Set([...excesses(before, names)].map((excess) => JSON.stringify(excess)));
  return [...excesses(after, names)].filter((excess) => !known.has(JSON.stringify(excess)));
}
