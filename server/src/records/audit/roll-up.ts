import { auditCounted, auditEvents, type Db, inArray, rowsOf, type SQL, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { REASONS } from "../../rules/decision/reasons.ts";
import { type FeedPlace, settledAfter } from "./settled.ts";

const BATCH_ROWS = 20_000;

/** Hours serve only the chart of the last day. */
export const hoursKeptSince = (now: Date): Date => new Date(now.getTime() - 2 * DAY_MS);

export const IS_REFUSED: SQL = inArray(sql`outcome`, REASONS);

/** Clients that register anew on every computer would otherwise be thousands of agents with a few calls each. */
export const AGENT_COUNTED: SQL = sql`coalesce((select presets[1] from agents where id = agent_id), agent, '')`;

/** The rows that `audit_counts` lacks. The order and the empty limit keep the planner on the feed's index. */
export const uncountedRows = (columns: SQL): SQL => sql`select ${columns} from audit_events
  where (xid, id) > ((select xid from audit_counted), (select id from audit_counted))
  order by xid, id limit (select null::int)`;

function countBatch(db: Db, from: FeedPlace, now: Date): Promise<(FeedPlace & { size: number })[]> {
  return rowsOf(
    db,
    sql`
    with batch as (
      select xid, id, event, time, coalesce(org_unit_id, '') as unit, ${AGENT_COUNTED} as agent, outcome,
        detail -> 'findings' as findings
      from ${auditEvents} where ${settledAfter(from)} order by xid, id limit ${BATCH_ROWS}
    ), calls as (
      select span, date_trunc(span, time, 'UTC') as start, unit, agent, outcome, findings
      from batch, unnest(array['hour', 'day']) as span
      where event = 'call' and (span = 'day' or time >= ${hoursKeptSince(now).toISOString()}::timestamptz)
    ), counted as (
      insert into audit_counts as c (span, cut, org_unit_id, start, agent, outcome, calls, refused)
      select span, case when grouping(unit) = 1 then 'workspace' when grouping(agent) = 1 then 'org_unit' else 'both' end,
        coalesce(unit, ''), start, coalesce(agent, ''), coalesce(outcome, ''), count(*), count(*) filter (where ${IS_REFUSED})
      from calls group by span, start, grouping sets ((agent, outcome), (unit), (unit, agent, outcome))
      union all
      select span, 'finding', unit, start, '', kind, count(*), count(*) filter (where outcome = 'sensitive_content')
      from calls, jsonb_object_keys(findings) as kind group by span, unit, start, kind
      on conflict on constraint audit_counts_pk
      do update set calls = c.calls + excluded.calls, refused = c.refused + excluded.refused
    )
    select xid::float8, id::float8, (select count(*)::int from batch) as size
    from batch order by batch.xid desc, batch.id desc limit 1`,
  );
}

/** Adds the calls since its last run to `audit_counts`. Every replica may run it: one counts, and the others return. */
export async function rollUpAudit({ db, now }: Pick<Core, "db" | "now">): Promise<void> {
  let more = true;
  while (more) {
    more = await db.transaction(async (tx) => {
      const [from] = await tx.select().from(auditCounted).for("update", { skipLocked: true });
      const [last] = from ? await countBatch(tx, from, now()) : [];
      if (last) await tx.update(auditCounted).set({ xid: last.xid, id: last.id });
      return last?.size === BATCH_ROWS;
    });
  }
}
