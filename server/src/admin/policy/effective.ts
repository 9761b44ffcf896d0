import type { Core } from "../../platform/core.ts";
import { personInScope, storedSettings } from "../../records/people/person.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { currentRevision, type PolicyStore } from "../../records/revisions/policies.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { givenPolicy } from "../../rules/policy/delegation.ts";
import { sameValue } from "../../rules/policy/diff.ts";
import type { Edit } from "../../rules/policy/edits.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import {
  isCeiling,
  keyOf,
  type PlacedRule,
  type Policy,
  ROOT_ORG_UNIT,
  ruleOf,
  rulesByKey,
  type Target,
} from "../../rules/policy/policy.ts";
import { applyRules, orgUnitSettings, originsOf, rulesFor } from "../../rules/policy/resolve.ts";
import {
  DEFAULT_SETTINGS,
  type RuleValue,
  SETTING_KEYS,
  type SettingKey,
  type SettingValue,
} from "../../rules/policy/settings.ts";
import { draftOf } from "./draft.ts";
import { requireTarget } from "./scope.ts";

export interface EffectiveSetting {
  key: SettingKey;
  value: SettingValue;
  /** None for a default, one for an override or the ceiling that decided, more where lists build on each other. */
  origins: NamedTarget[];
}

export interface RuleSetting extends EffectiveSetting {
  /** What this rule sets itself. Null is inherited. */
  own: RuleValue | null;
  /** What would hold without that. For a group or an agent it differs with each person's OU; this is the root's. */
  inherited: Omit<EffectiveSetting, "key">;
  /** The most that an OU admin may give here. Null for anything but an OU. */
  limit: SettingValue | null;
  /** An OU admin set it, and so may undo it. */
  byOuAdmin: boolean;
  /** The ceilings over this rule that bear on the setting. */
  ceilings: { target: NamedTarget; value: RuleValue }[];
}

/** `rules` are those of `rulesFor`, and `names` has them all. */
export function effectiveSettings(rules: PlacedRule[], names: Names): EffectiveSetting[] {
  const [settings, origins] = [applyRules(DEFAULT_SETTINGS, rules, names.domains), originsOf(rules, names.domains)];
  return SETTING_KEYS.map((key) => ({
    key,
    value: settings[key],
    origins: origins[key].map((origin) => named(names, origin)),
  }));
}

/** `policy` may be a draft; limits come from the `saved` one. */
function ruleSettings(policy: Policy, saved: Policy, target: Target, names: Names, now: Date): RuleSetting[] {
  const { kind, id, until = "9" } = target;
  const chain = ((kind === "orgUnit" || kind === "orgUnitCeiling") && names.orgUnit.get(id)?.chain) || [ROOT_ORG_UNIT];
  const placement = (kind === "user" && names.user.get(id)?.placement) || { orgUnitIds: chain, groupIds: [] };
  const others = rulesFor(policy, placement, { now, domains: names.domains }).filter(
    (other) => keyOf(other) !== keyOf(target),
  );
  // A person's rule builds on those of theirs that last longer.
  const weaker = others.filter(
    (other) => !isCeiling(other.kind) && (other.kind !== "user" || (other.until ?? "9") > until),
  );
  const rule = ruleOf(policy, target);
  const above = effectiveSettings(weaker, names);
  const limits = orgUnitSettings(givenPolicy(saved), chain, names.domains);
  const given = kind === "orgUnit" ? saved.given?.[id] : undefined;
  return effectiveSettings([...weaker, { ...target, rule }], names).map((setting, index) => {
    const { key, ...inherited } = above[index] as EffectiveSetting;
    return {
      ...setting,
      own: rule[key] ?? null,
      inherited,
      limit: kind === "orgUnit" ? limits[key] : null,
      byOuAdmin: given !== undefined && !sameValue(given[key], saved.orgUnits[id]?.[key]),
      ceilings: others.flatMap((other) => {
        const value = isCeiling(other.kind) ? other.rule[key] : undefined;
        return value === undefined ? [] : { target: named(names, other), value };
      }),
    };
  });
}

/** One rule's settings, as they would be with a draft's edits. */
export async function settingsOfRule(
  { db, now }: Pick<Core, "db" | "now">,
  scope: Scope,
  target: Target,
  edits: Edit[],
): Promise<{ revision: number; target: NamedTarget; settings: RuleSetting[] }> {
  const { revision, policy: saved } = await currentRevision(db);
  const { policy: drafted } = await draftOf(db, scope, saved, { origin: "console", edits });
  const names = await loadNames(db, [...refsOf(drafted), target]);
  requireTarget(scope, target, names);
  return {
    revision,
    target: named(names, rulesByKey(saved).get(keyOf(target)) ?? target),
    settings: ruleSettings(drafted, saved, target, names, now()),
  };
}

/** One person's settings. Null while their OU is unknown, when no policy applies and no call succeeds. */
export async function settingsOfPerson(
  services: PolicyStore,
  scope: Scope,
  userId: string,
): Promise<EffectiveSetting[] | null> {
  const stored = await storedSettings(services, (await personInScope(services.db, scope, userId)).id);
  if (!stored) return null;
  const rules = rulesFor(stored.policy, stored.placement, stored.occasion);
  return effectiveSettings(rules, await loadNames(services.db, rules));
}
