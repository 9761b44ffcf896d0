import { type Db, type SQL, sql, textArray } from "@picket/db";
import { loadPopulation } from "../../records/people/population.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { DETECTORS, leavesUninspectedOpen } from "../../rules/inspection/rules.ts";
import { type Change, settingChanges } from "../../rules/policy/diff.ts";
import { endingRules } from "../../rules/policy/ending.ts";
import { type NamedTarget, named, placementUnder, unitKindOf } from "../../rules/policy/names.ts";
import { agentNamed, resolveSettings } from "../../rules/policy/resolve.ts";
import { type WordedChange, wordChanges } from "../../rules/policy/word-changes.ts";
import type { Plan, PlannedTest } from "../policy/plan.ts";
import { type Comparison, findCohorts } from "./cohorts.ts";
import { type Combinations, combinationsOf } from "./combinations.ts";
import { type Affected, type Judged, judge } from "./judge.ts";
import { layersOf } from "./layers.ts";
import { findLifts, type Lift, type SettingImpact, settingImpacts } from "./people.ts";
import { peopleSql } from "./people-sql.ts";
import { type StillGranted, stillGranted } from "./still-granted.ts";
import { type Counted, keepFirst } from "./tally.ts";

export interface Preview extends Record<Affected, Judged> {
  /** The revision that it was worked out against. */
  revision: number;
  changes: WordedChange[];
  tests: PlannedTest[];
  people: {
    /** Active people whose settings change, and the first of their addresses. */
    count: number;
    first: string[];
    /** More whose settings change, but who have the service off before and after. */
    dormant: number;
    settings: Counted<SettingImpact>[];
  };
  lifts: Counted<Lift>[];
  stillGranted: StillGranted[];
  /** The rules that end within two weeks, soonest first. */
  ending: NamedTarget[];
  warnings: string[];
}

const FIRST_ADDRESSES = 100;

/** Where nearly everyone has settings of their own, little rolls up. This bounds what is held in memory then. */
const COHORTS_AT_ONCE = 1500;

const UNINSPECTED =
  "This rule blocks some content, but pictures and scans cannot be inspected and still pass. Set uninspected to block (in the console, “What cannot be inspected”) to refuse them too.";

/** Whether a rule whose inspection changes blocks something in text that a scan of it would get past. */
function leavesOpen({ after, changes, names, now }: Plan): boolean {
  const keys: string[] = [...DETECTORS, "patterns", "uninspected"];
  return settingChanges(changes).some(({ target, key }) => {
    const placement = keys.includes(key) && placementUnder(target, names);
    const agent = target.kind === "agentCeiling" ? agentNamed(target.id) : undefined;
    return (
      placement && leavesUninspectedOpen(resolveSettings(after, placement, { now, domains: names.domains, agent }))
    );
  });
}

/** Everyone under a changed rule. An OU admin's changes lie within their subtree, and so do these people. */
function reachedBy(changes: Change[]): SQL {
  const targets = changes.flatMap((change) => ("target" in change ? change.target : []));
  if (targets.some(({ kind }) => kind === "agentCeiling")) return sql`true`;
  const reordered = changes.flatMap((change) => (change.kind === "groupOrder" ? change.to : []));
  const ids = (kind: string): string[] =>
    targets.flatMap((target) => (unitKindOf(target.kind) === kind ? target.id : []));
  const units = sql`select id from org_units as unit where exists (select from unnest(chain) as above where above = any (${textArray(ids("orgUnit"))}))`;
  return sql`(org_units.id in (${units}) or users.group_ids && ${textArray([...ids("group"), ...reordered])}
    or users.id = any (${textArray(ids("user"))}))`;
}

/** What a plan would do to people, picks, agents and recent calls. The pause is left out: it is no part of a policy. */
export async function previewPlan(db: Db, scope: Scope, plan: Plan): Promise<Preview> {
  const { base, after, changes, names, tests, warnings, now } = plan;
  const onAgents = settingChanges(changes).filter(({ target }) => target.kind === "agentCeiling");
  const byAgent = Map.groupBy(onAgents, ({ target }) => target.id);
  const occasion = { now, domains: names.domains };
  const comparison: Comparison = {
    before: base.policy,
    after,
    occasion,
    layers: { before: layersOf(base.policy, occasion), after: layersOf(after, occasion) },
    ceilingChanges: new Map(byAgent.entries().map(([agent, changed]) => [agent, changed.map(({ key }) => key)])),
  };
  const crowds = await loadPopulation(db, [base.policy, after], reachedBy(changes));
  const { cohorts, dormant, shifts } = await findCohorts(crowds, comparison);

  const batches: Combinations[] = [];
  const first: string[] = [];
  let count = 0;
  for (let start = 0; start < cohorts.length; start += COHORTS_AT_ONCE) {
    const some = cohorts.slice(start, start + COHORTS_AT_ONCE);
    const people = await peopleSql(some, now);
    batches.push(combinationsOf(db, some, people, comparison));
    keepFirst(first, people.emails, FIRST_ADDRESSES);
    count += people.emails.length;
  }
  const [calls, picks, agents, settings, lifts, granted] = await Promise.all([
    judge("calls", batches),
    judge("picks", batches),
    judge("agents", batches),
    settingImpacts(shifts.rows(), names),
    findLifts(crowds, comparison, names),
    stillGranted(plan, scope, crowds),
  ]);

  return {
    revision: base.revision,
    changes: wordChanges(names, changes),
    tests,
    people: { count, first, dormant, settings },
    picks,
    agents,
    calls,
    lifts,
    stillGranted: granted,
    ending: scope.orgUnitId === null ? endingRules(after, now).map((rule) => named(names, rule)) : [],
    warnings: leavesOpen(plan) ? [...warnings, UNINSPECTED] : warnings,
  };
}
