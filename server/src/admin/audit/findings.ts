import { type Db, rowsOf, sql } from "@picket/db";
import { uncountedRows } from "../../records/audit/roll-up.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";

const MOST_ROWS = 500;

/** The calls from one OU, without those below it, in which inspection found one kind of value. */
export interface FindingCount {
  kind: string;
  orgUnit: string;
  orgUnitId: string;
  calls: number;
  /** Those that were refused for their content. */
  refused: number;
}

/** The rolled-up counts and the calls since, in one statement, so that a roll-up meanwhile counts none twice. */
export function countFindings(
  db: Db,
  scope: Scope,
  span: "hour" | "day",
  { from, to }: { from: Date; to: Date },
): Promise<FindingCount[]> {
  return rowsOf(
    db,
    sql`
    with uncounted as materialized (
      ${uncountedRows(sql`event, time, org_unit_id, outcome, detail -> 'findings' as findings`)}
    ), counts as (
      select start, org_unit_id, outcome as kind, calls, refused from audit_counts where span = ${span} and cut = 'finding'
      union all
      select time, org_unit_id, kind, 1, (outcome = 'sensitive_content')::int
      from uncounted, jsonb_object_keys(findings) as kind where event = 'call'
    )
    select kind, path as "orgUnit", id as "orgUnitId", sum(calls)::float8 as calls, sum(refused)::float8 as refused
    from counts join org_units on id = org_unit_id
    where start >= ${from.toISOString()}::timestamptz and start < ${to.toISOString()}::timestamptz
      and ${withinScope(scope, sql`org_unit_id`)}
    group by kind, id order by 4 desc, 1, 2 limit ${MOST_ROWS}`,
  );
}
