import { givenPolicy } from "../../rules/policy/delegation.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import { type Placement, type Policy, ruleOf, type Target } from "../../rules/policy/policy.ts";
import { resolveOrigins, resolveSettings } from "../../rules/policy/resolve.ts";
import { SETTING_KEYS, type SettingKey, type SettingValue } from "../../rules/policy/settings.ts";

export interface EffectiveSetting {
  key: SettingKey;
  value: SettingValue;
  /** None for a default, one for an override, any number where lists accumulate. */
  origins: NamedTarget[];
}

export interface RuleSetting extends EffectiveSetting {
  /** What this OU or group sets itself. Null is inherited. */
  own: SettingValue | null;
  /** What would hold without that. For a group it differs with each member's OU; this is the root's. */
  inherited: Omit<EffectiveSetting, "key">;
  /** The most that an OU admin may give here. Null for a group. */
  limit: SettingValue | null;
}

export function effectiveSettings(policy: Policy, placement: Placement, names: Names): EffectiveSetting[] {
  const [settings, origins] = [resolveSettings(policy, placement), resolveOrigins(policy, placement)];
  return SETTING_KEYS.map((key) => ({
    key,
    value: settings[key],
    origins: origins[key].map((origin) => named(names, origin)),
  }));
}

/** `policy` may be a draft; limits come from the `saved` one. `chain` is the OU's own, or the root's for a group. */
export function ruleSettings(
  policy: Policy,
  saved: Policy,
  target: Target,
  chain: readonly string[],
  names: Names,
): RuleSetting[] {
  const isGroup = target.kind === "group";
  const placement = { orgUnitIds: chain, groupIds: isGroup ? [target.id] : [] };
  const above = effectiveSettings(policy, { orgUnitIds: isGroup ? chain : chain.slice(0, -1), groupIds: [] }, names);
  const limits = resolveSettings(givenPolicy(saved), placement);
  const rule = ruleOf(policy, target);
  return effectiveSettings(policy, placement, names).map((setting, index) => {
    const { key, ...inherited } = above[index] as EffectiveSetting;
    return { ...setting, own: rule[key] ?? null, inherited, limit: isGroup ? null : limits[key] };
  });
}
