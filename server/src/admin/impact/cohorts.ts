import { eachInTurns } from "../../platform/each-in-turns.ts";
import type { Crowd } from "../../records/people/population.ts";
import { entriesOf } from "../../rules/policy/diff.ts";
import { type Policy, rulesOf } from "../../rules/policy/policy.ts";
import { agentNamed, applyRules, ceilingsOn, type Occasion } from "../../rules/policy/resolve.ts";
import {
  type Access,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingValue,
} from "../../rules/policy/settings.ts";
import type { Layers } from "./layers.ts";
import { createTally, type Tally } from "./tally.ts";

export interface Sides<Value> {
  before: Value;
  after: Value;
}

/** A change of policy, and the moment at which it is judged. */
export interface Comparison extends Sides<Policy> {
  occasion: Occasion;
  layers: Sides<Layers>;
  /** The settings that change in each agent's ceiling. */
  ceilingChanges: Map<string, SettingKey[]>;
}

/** A crowd with what is its own within its cohort. Equal lists are the same array. */
export interface Member {
  crowd: Crowd;
  sources: Sides<string[]>;
  pickDays: Sides<number>;
}

/**
 * People whose calls the decision treats alike. They may differ in their drives, domains and days for a pick, which the
 * database compares for each person. Otherwise a rule on every OU would leave nothing to roll up.
 */
export interface Cohort extends Sides<Settings> {
  changed: SettingKey[];
  grants: Access[];
  members: Member[];
}

/** One setting going from one value to another: for all agents, or for the one whose ceiling changes. */
export interface Shift {
  key: SettingKey;
  agent: string | null;
  from: SettingValue;
  to: SettingValue;
}

/** Outcomes are worked out without these, or with each member's own. */
const OUTSIDE_COHORT: SettingKey[] = ["accessReason", "pickDays", "maxPicks", "callsPerMinute", "filesPerDay"];

export const namesPlace = (entry: string): boolean => entry.includes(":");

interface Numbered {
  number: number;
  value: SettingValue;
  /** For `sources`, the same without its drives and domains. */
  general?: Numbered;
}

/** Gives equal values one number, so that each list is read once however many people have it. */
function createNumbering(): (value: SettingValue) => Numbered {
  const [byValue, byText] = [new Map<SettingValue, Numbered>(), new Map<string, Numbered>()];
  return (value) => {
    let numbered = byValue.get(value);
    if (!numbered) {
      const text = JSON.stringify(Array.isArray(value) ? entriesOf(value).toSorted() : value);
      numbered = byText.get(text) ?? { number: byText.size, value };
      byText.set(text, numbered);
      byValue.set(value, numbered);
    }
    return numbered;
  };
}

/** Those whom a change touches. The `dormant` have the service off before and after, so they are only counted. */
export async function findCohorts(
  crowds: Crowd[],
  comparison: Comparison,
): Promise<{ cohorts: Cohort[]; dormant: number; shifts: Tally<Shift> }> {
  const { occasion, layers, ceilingChanges } = comparison;
  const rules = [comparison.before, comparison.after].flatMap(rulesOf);
  const keys = SETTING_KEYS.filter((key) => rules.some(({ rule }) => key in rule));
  const inCohort = new Set(keys.filter((key) => !OUTSIDE_COHORT.includes(key)));
  const numbered = createNumbering();
  function generalOf(sources: Numbered): Numbered {
    sources.general ??= numbered((sources.value as string[]).filter((entry) => !namesPlace(entry)));
    return sources.general;
  }
  const cohorts = new Map<string, Cohort>();
  const shifts = createTally<Shift>(
    ({ key, agent, from, to }) => `${numbered(from).number} ${numbered(to).number} ${key} ${agent}`,
  );
  let dormant = 0;

  await eachInTurns(crowds, (crowd) => {
    const before = layers.before.settings(crowd.placement);
    const after = layers.after.settings(crowd.placement);
    const differs = (from: SettingValue, to: SettingValue): boolean => from !== to && numbered(from) !== numbered(to);
    const changed = keys.filter((key) => differs(before[key], after[key]));
    const found = changed.map((key): Shift => ({ key, agent: null, from: before[key], to: after[key] }));
    for (const [agent, changedKeys] of ceilingChanges) {
      const was = applyRules(before, ceilingsOn(comparison.before, agentNamed(agent)), occasion.domains);
      const is = applyRules(after, ceilingsOn(comparison.after, agentNamed(agent)), occasion.domains);
      for (const key of changedKeys)
        if (differs(was[key], is[key])) found.push({ key, agent, from: was[key], to: is[key] });
    }
    if (found.length === 0) return;
    if (before.service === "off" && after.service === "off") {
      dormant += crowd.userIds.length;
      return;
    }
    for (const shift of found) shifts.add(shift, crowd.emails.length, crowd.emails);

    const numberOf = (settings: Settings, key: SettingKey): number =>
      (key === "sources" ? generalOf(numbered(settings[key])) : numbered(settings[key])).number;
    const parts: unknown[] = [...crowd.grants];
    for (const key of inCohort) parts.push(numberOf(before, key));
    for (const key of changed) parts.push(key, inCohort.has(key) && numberOf(after, key));
    const signature = parts.join();
    const [from, to] = [numbered(before.sources), numbered(after.sources)];
    let cohort = cohorts.get(signature);
    if (!cohort) {
      const general = (settings: Settings, sources: Numbered): Settings => ({
        ...settings,
        sources: generalOf(sources).value as string[],
      });
      cohort = { before: general(before, from), after: general(after, to), changed, grants: crowd.grants, members: [] };
      cohorts.set(signature, cohort);
    }
    cohort.members.push({
      crowd,
      sources: { before: from.value as string[], after: to.value as string[] },
      pickDays: { before: before.pickDays, after: after.pickDays },
    });
  });
  return { cohorts: [...cohorts.values()], dormant, shifts };
}
