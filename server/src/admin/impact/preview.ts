import { sql, textArray } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { loadPopulation } from "../../records/people/population.ts";
import { type WordedChange, wordChanges } from "../../rules/policy/word-changes.ts";
import type { Plan, PlannedTest } from "../policy/plan.ts";
import { findCohorts } from "./cohorts.ts";
import { combinationsOf } from "./combinations.ts";
import { type Affected, type Judged, judge } from "./judge.ts";
import { findLifts, type Lift, type SettingImpact, settingImpacts } from "./people.ts";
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
}

const FIRST_ADDRESSES = 100;

/** Where nearly everyone has settings of their own, little rolls up. This bounds what is held in memory then. */
const COHORTS_AT_ONCE = 1500;

/** What a plan would do to people, picks, agents and recent calls. The pause is left out: it is no part of a policy. */
export async function previewPlan(core: Pick<Core, "db" | "now">, plan: Plan): Promise<Preview> {
  const { base, after, changes, names, tests } = plan;
  const policies = { before: base.policy, after };
  const idsOf = (kind: string): string[] =>
    changes.flatMap((change) => {
      if (change.kind === "groupOrder") return kind === "group" ? change.to : [];
      return change.kind === "setting" && change.target.kind === kind ? change.target.id : [];
    });
  // An OU admin's changes lie within their subtree, and so does everyone whom these reach.
  const reached = sql`(org_units.chain && ${textArray(idsOf("orgUnit"))} or users.group_ids && ${textArray(idsOf("group"))})`;
  const crowds = await loadPopulation(core.db, [base.policy, after], reached);
  const { cohorts, dormant } = await findCohorts(crowds, policies);

  const now = core.now();
  const batches = Array.from({ length: Math.ceil(cohorts.length / COHORTS_AT_ONCE) }, (_, index) =>
    combinationsOf(core.db, cohorts.slice(index * COHORTS_AT_ONCE, (index + 1) * COHORTS_AT_ONCE), now),
  );
  const judged = (affected: Affected): Promise<Judged> => judge(affected, batches);
  const [calls, picks, agents, settings, lifts] = await Promise.all([
    judged("calls"),
    judged("picks"),
    judged("agents"),
    settingImpacts(cohorts, names),
    findLifts(crowds, policies, names),
  ]);

  const first: string[] = [];
  for (const { emails } of cohorts) keepFirst(first, emails, FIRST_ADDRESSES);
  const count = cohorts.reduce((sum, { emails }) => sum + emails.length, 0);
  const people = { count, first, dormant, settings };
  return { revision: base.revision, changes: wordChanges(names, changes), tests, people, picks, agents, calls, lifts };
}
