import type { Placement, Policy, Target } from "./policy.ts";
import { DEFAULT_SETTINGS, type Rule, SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from "./settings.ts";

export type Origin = Target;

/** The rules behind each setting: none for a default, one for an override, any number where lists accumulate. */
export type Origins = Record<SettingKey, Origin[]>;

// Every call resolves its user's settings, and a policy's list of groups never changes.
const ranked = new WeakMap<Policy["groups"], Map<string, number>>();

function groupRanks(groups: Policy["groups"]): Map<string, number> {
  let ranks = ranked.get(groups);
  if (!ranks) {
    ranks = new Map(groups.map(({ groupId }, rank) => [groupId, rank]));
    ranked.set(groups, ranks);
  }
  return ranks;
}

/** The rules that apply to a person, weakest first: down the OU tree, then up through the groups' priorities. */
export function rulesFor(policy: Policy, placement: Placement): (Origin & { rule: Rule })[] {
  const rules: (Origin & { rule: Rule })[] = [];
  for (const id of placement.orgUnitIds) {
    const rule = policy.orgUnits[id];
    if (rule) rules.push({ kind: "orgUnit", id, rule });
  }
  if (placement.groupIds.length === 0) return rules;
  const ranks = groupRanks(policy.groups);
  const held: number[] = [];
  for (const id of placement.groupIds) {
    const rank = ranks.get(id);
    if (rank !== undefined && !held.includes(rank)) held.push(rank);
  }
  for (const rank of held.sort((a, b) => b - a)) {
    const { groupId: id, settings: rule } = policy.groups[rank] as Policy["groups"][number];
    rules.push({ kind: "group", id, rule });
  }
  return rules;
}

export function resolveSettings(policy: Policy, placement: Placement): Settings {
  const settings: Record<SettingKey, unknown> = { ...DEFAULT_SETTINGS };
  for (const { rule } of rulesFor(policy, placement)) {
    for (const key of Object.keys(rule) as SettingKey[]) {
      const value = rule[key];
      if (value === undefined) continue;
      settings[key] = SETTINGS[key].accumulates ? [...new Set([settings[key], value].flat())] : value;
    }
  }
  return settings as Settings;
}

export function resolveOrigins(policy: Policy, placement: Placement): Origins {
  const rules = rulesFor(policy, placement);
  const originsOf = (key: SettingKey): Origin[] => {
    const setters = rules.filter(({ rule }) => rule[key] !== undefined).map(({ kind, id }) => ({ kind, id }));
    return SETTINGS[key].accumulates ? setters : setters.slice(-1);
  };
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, originsOf(key)])) as Origins;
}
