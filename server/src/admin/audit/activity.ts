import { type Db, rowsOf, type SQL, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS, MINUTE_MS } from "../../platform/time.ts";
import { agentNames } from "../../records/agents/names.ts";
import { AGENT_COUNTED, IS_REFUSED, uncountedRows } from "../../records/audit/roll-up.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { FAILURES, isReason } from "../../rules/decision/reasons.ts";
import { countFindings, type FindingCount } from "./findings.ts";

export const RANGES = ["24h", "7d", "30d", "90d"] as const;
export type Range = (typeof RANGES)[number];

const SPAN_MS = { hour: 60 * MINUTE_MS, day: DAY_MS };
const TOP = 8;

interface Tally {
  calls: number;
  refused: number;
}

interface Period {
  from: Date;
  /** Not included. */
  to: Date;
}

/** Each figure is the number of audit rows with `event: "call"` in its period and with its outcome, agent or OU. */
export interface Activity extends Period {
  span: keyof typeof SPAN_MS;
  totals: Tally & { allowed: number; failed: number };
  buckets: (Period & Tally & { allowed: number; failed: number })[];
  reasons: { reason: string; calls: number }[];
  /** By preset, and otherwise by client id or as `key`. */
  agents: (Tally & { agent: string; name: string })[];
  /** Each without those below it. */
  orgUnits: (Tally & { id: string; path: string })[];
  findings: FindingCount[];
}

type Counted = Tally & { by: "start" | "agent" | "outcome" | "org_unit"; key: string; failed: number; path: string };

/** The rolled-up counts and the calls since, in one statement, so that a roll-up meanwhile counts none twice. */
function countCalls(db: Db, scope: Scope, span: Activity["span"], { from, to }: Period): Promise<Counted[]> {
  const matches = (time: string): SQL =>
    sql`${sql.raw(time)} >= ${from.toISOString()}::timestamptz and ${sql.raw(time)} < ${to.toISOString()}::timestamptz
      and ${withinScope(scope, sql`org_unit_id`)}`;
  const cut = (name: string): SQL => sql`
    select start, org_unit_id, agent, outcome, calls, refused from audit_counts
    where span = ${span} and cut = ${name} and ${matches("start")}
    union all select * from recent`;
  return rowsOf(
    db,
    sql`
    with uncounted as materialized (
      ${uncountedRows(sql`event, time, org_unit_id, agent, agent_id, outcome`)}
    ), recent as (
      select date_trunc(${span}, time, 'UTC') as start, coalesce(org_unit_id, '') as org_unit_id, ${AGENT_COUNTED} as agent, outcome,
        1 as calls, (${IS_REFUSED})::int as refused
      from uncounted where event = 'call' and ${matches("time")}
    )
    select case when grouping(start) = 0 then 'start' when grouping(agent) = 0 then 'agent' else 'outcome' end as by,
      coalesce((extract(epoch from start) * 1000)::bigint::text, agent, outcome) as key, null as path,
      sum(calls)::float8 as calls, sum(refused)::float8 as refused,
      coalesce(sum(calls) filter (where outcome in ${FAILURES}), 0)::float8 as failed
    from (${cut(scope.orgUnitId === null ? "workspace" : "both")}) as counts
    group by grouping sets (start, agent, outcome)
    union all
    select 'org_unit', id, path, calls, refused, 0 from org_units join (
      select org_unit_id, sum(calls)::float8 as calls, sum(refused)::float8 as refused from (${cut("org_unit")}) as counts
      where org_unit_id <> '' group by 1 order by 2 desc, 1 limit ${TOP}
    ) as busiest on id = org_unit_id
    order by calls desc, key`,
  );
}

export async function activity({ db, now }: Core, scope: Scope, range: Range): Promise<Activity> {
  const span = range === "24h" ? "hour" : "day";
  const length = Number.parseInt(range, 10);
  const first = Math.floor(now().getTime() / SPAN_MS[span]) + 1 - length;
  const edge = (index: number): Date => new Date((first + index) * SPAN_MS[span]);
  const period = { from: edge(0), to: edge(length) };
  const [counted, findings] = await Promise.all([
    countCalls(db, scope, span, period),
    countFindings(db, scope, span, period),
  ]);
  const { start = [], agent = [], outcome = [], org_unit = [] } = Object.groupBy(counted, ({ by }) => by);

  const sum = (rows: Counted[]): Activity["totals"] => {
    const total = (field: keyof Tally | "failed"): number => rows.reduce((sofar, row) => sofar + row[field], 0);
    const [calls, refused, failed] = [total("calls"), total("refused"), total("failed")];
    return { calls, refused, failed, allowed: calls - refused - failed };
  };
  const busiest = agent.slice(0, TOP);
  const nameOf = await agentNames(
    db,
    busiest.map(({ key }) => key),
  );
  return {
    ...period,
    span,
    findings,
    totals: sum(start),
    buckets: Array.from({ length }, (_, index) => ({
      from: edge(index),
      to: edge(index + 1),
      ...sum(start.filter(({ key }) => Number(key) === edge(index).getTime())),
    })),
    reasons: outcome
      .filter(({ key }) => isReason(key))
      .slice(0, TOP)
      .map(({ key, calls }) => ({ reason: key, calls })),
    agents: busiest.map(({ key, calls, refused }) => ({ agent: key, name: nameOf(key), calls, refused })),
    orgUnits: org_unit.map(({ key, path, calls, refused }) => ({ id: key, path, calls, refused })),
  };
}
