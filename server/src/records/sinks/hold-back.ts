import { type Db, rowsOf, sql } from "@picket/db";
import { DAY_MS, dayOf } from "../../platform/time.ts";

/** How long past their retention period rows are kept for a sink that has not taken them. */
export const SINK_GRACE_DAYS = 30;

/** The UTC day before which rows may be erased: `due`, or an earlier one while a sink still needs them. */
export async function heldBackForSinks(db: Db, due: Date): Promise<Date> {
  // A sink that no replica has run for the whole of the grace has been removed.
  const [oldest] = await rowsOf<{ millis: number | null }>(
    db,
    sql`select (extract(epoch from min(unsent.time)) * 1000)::float8 as millis
      from sinks, lateral (
        select time from audit_events as e
        where time < ${due.toISOString()}::timestamptz and (e.xid, e.id) > (sinks.xid, sinks.id) order by time limit 1
      ) as unsent
      where lease_until > now() - make_interval(days => ${SINK_GRACE_DAYS}::int)`,
  );
  if (!oldest?.millis) return due;
  return new Date(Math.max(dayOf(new Date(oldest.millis)), dayOf(due) - SINK_GRACE_DAYS) * DAY_MS);
}
