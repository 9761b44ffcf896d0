import { isCeiling, type PlacedRule, type Placement, type Policy } from "../../rules/policy/policy.ts";
import { applyRules, type Occasion, rulesFor } from "../../rules/policy/resolve.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../rules/policy/settings.ts";

/** What an OU gives its people. */
interface UnitLayer {
  rules: PlacedRule[];
  ceilings: PlacedRule[];
  /** Before any ceiling. */
  settings: Settings;
}

/** `resolveSettings` for tens of thousands of crowds, which share their lists of OUs and of groups. Each list is read once. */
export interface Layers {
  unit(placement: Placement): UnitLayer;
  /** The rules of the groups and of the person, weakest first. */
  personal(placement: Placement): PlacedRule[];
  settings(placement: Placement): Settings;
}

export function layersOf(policy: Policy, occasion: Occasion): Layers {
  const units = new Map<readonly string[], UnitLayer>();
  const memberships = new Map<readonly string[], PlacedRule[]>();

  function unit({ orgUnitIds }: Placement): UnitLayer {
    let layer = units.get(orgUnitIds);
    if (!layer) {
      const all = rulesFor(policy, { orgUnitIds, groupIds: [] }, occasion);
      const [rules, ceilings] = [all.filter(({ kind }) => !isCeiling(kind)), all.filter(({ kind }) => isCeiling(kind))];
      layer = { rules, ceilings, settings: applyRules(DEFAULT_SETTINGS, rules, occasion.domains) };
      units.set(orgUnitIds, layer);
    }
    return layer;
  }

  function personal({ groupIds, userId }: Placement): PlacedRule[] {
    const known = userId ? undefined : memberships.get(groupIds);
    const rules = known ?? rulesFor(policy, { orgUnitIds: [], groupIds, userId }, occasion);
    if (!known && !userId) memberships.set(groupIds, rules);
    return rules;
  }

  function settings(placement: Placement): Settings {
    const [layer, own] = [unit(placement), personal(placement)];
    const rules = layer.ceilings.length > 0 ? [...own, ...layer.ceilings] : own;
    return rules.length > 0 ? applyRules(layer.settings, rules, occasion.domains) : layer.settings;
  }

  return { unit, personal, settings };
}
