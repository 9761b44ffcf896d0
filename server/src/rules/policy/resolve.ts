import { capped, overridden } from "./combine.ts";
import { isListChange } from "./lists.ts";
import {
  hasEnded,
  isCeiling,
  type PlacedRule,
  type Placement,
  type Policy,
  rulesOf,
  type Target,
  targetOf,
} from "./policy.ts";
import {
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  type SettingValue,
} from "./settings.ts";

/** The agent whose ceilings apply. None does to `any`, which stands for whichever agent. */
export type Agent = { kind: "key" } | { kind: "any" } | { kind: "oauth"; clientId: string; presets: readonly string[] };

/** What settings depend on, besides the policy and the person. */
export interface Occasion {
  now: Date;
  /** The Workspace's own. */
  domains: readonly string[];
  agent?: Agent | undefined;
}

/** The rules behind each setting: none for a default, one for an override, more where lists build on each other. */
export type Origins = Record<SettingKey, Target[]>;

/** The agent that a preset, a client id or `key` stands for. A preset's name is matched just as a client's id is. */
export const agentNamed = (name: string): Agent =>
  name === "key" ? { kind: "key" } : { kind: "oauth", clientId: name, presets: [] };

/** The rules by kind and id. `rank` is a rule's place in the policy. */
type Index = Record<Target["kind"], Map<string, (PlacedRule & { rank: number })[]>>;

// Every call resolves its user's settings, and a policy never changes.
const indexes = new WeakMap<Policy, Index>();

function indexOf(policy: Policy): Index {
  let index = indexes.get(policy);
  if (!index) {
    const end = ({ until }: Target): number => (until ? Date.parse(until) : Number.MAX_VALUE);
    const rules = rulesOf(policy).map((rule, rank) => ({ ...rule, rank }));
    const byId = (kind: Target["kind"]): Index["user"] =>
      Map.groupBy(
        rules.filter((rule) => rule.kind === kind).sort((a, b) => end(b) - end(a)),
        ({ id }) => id,
      );
    index = {
      orgUnit: byId("orgUnit"),
      group: byId("group"),
      user: byId("user"),
      orgUnitCeiling: byId("orgUnitCeiling"),
      agentCeiling: byId("agentCeiling"),
    };
    indexes.set(policy, index);
  }
  return index;
}

function rulesOn(byId: Index["user"], ids: readonly string[]): (PlacedRule & { rank: number })[] {
  const found = [];
  if (byId.size > 0) for (const id of ids) for (const rule of byId.get(id) ?? []) found.push(rule);
  return found;
}

export function ceilingsOn(policy: Policy, agent: Agent | undefined): PlacedRule[] {
  if (!agent || agent.kind === "any" || !policy.ceilings) return [];
  return rulesOn(indexOf(policy).agentCeiling, agent.kind === "oauth" ? [...agent.presets, agent.clientId] : ["key"]);
}

/**
 * The rules in force for a person, weakest first: down the OU tree, up through the groups' priorities, then the
 * person's own from the longest-lasting on, and last the ceilings.
 */
export function rulesFor(policy: Policy, placement: Placement, { now, agent }: Occasion): PlacedRule[] {
  const index = indexOf(policy);
  const rules: PlacedRule[] = rulesOn(index.orgUnit, placement.orgUnitIds);
  for (const rule of rulesOn(index.group, placement.groupIds).sort((a, b) => b.rank - a.rank))
    if (rule !== rules.at(-1) && !hasEnded(rule, now)) rules.push(rule);
  for (const rule of index.user.get(placement.userId ?? "") ?? []) if (!hasEnded(rule, now)) rules.push(rule);
  if (!policy.ceilings) return rules;
  return [...rules, ...rulesOn(index.orgUnitCeiling, placement.orgUnitIds), ...ceilingsOn(policy, agent)];
}

/** Lays rules over settings, in the order given. */
export function applyRules(start: Settings, rules: readonly PlacedRule[], domains: readonly string[]): Settings {
  const settings: Record<SettingKey, SettingValue> = { ...start };
  for (const { kind, rule } of rules) {
    const combine = isCeiling(kind) ? capped : overridden;
    for (const key of Object.keys(rule) as SettingKey[]) {
      const own = rule[key];
      if (own !== undefined) settings[key] = combine(key, settings[key], own, domains);
    }
  }
  return settings as Settings;
}

/** A rule ends with no new revision, so the answer holds for this occasion only. Its lists are shared: never change them. */
export function resolveSettings(policy: Policy, placement: Placement, occasion: Occasion): Settings {
  return applyRules(DEFAULT_SETTINGS, rulesFor(policy, placement, occasion), occasion.domains);
}

/** What the OUs' own rules give along a chain, before any group, exception or ceiling. */
export function orgUnitSettings({ orgUnits }: Policy, chain: readonly string[], domains: readonly string[]): Settings {
  const rules = chain.map((id): PlacedRule => ({ kind: "orgUnit", id, rule: orgUnits[id] ?? {} }));
  return applyRules(DEFAULT_SETTINGS, rules, domains);
}

/** A ceiling counts only where it takes something away. */
export function originsOf(rules: readonly PlacedRule[], domains: readonly string[]): Origins {
  const origins = Object.fromEntries(SETTING_KEYS.map((key) => [key, [] as Target[]])) as Origins;
  let settings = DEFAULT_SETTINGS;
  for (const placed of rules) {
    const next = applyRules(settings, [placed], domains);
    for (const key of Object.keys(placed.rule) as SettingKey[]) {
      if (isCeiling(placed.kind) && next[key] === settings[key]) continue;
      const buildsOn = isListChange(placed.rule[key]) || SETTINGS[key].accumulates;
      const trims = isCeiling(placed.kind) && Array.isArray(settings[key]);
      origins[key] = [...(buildsOn || trims ? origins[key] : []), targetOf(placed)];
    }
    settings = next;
  }
  return origins;
}
