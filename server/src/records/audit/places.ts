import { auditEvents, type Db, desc, rowsOf, sql } from "@picket/db";
import { type FeedPlace, settledAfter } from "./settled.ts";

/** A place in the feed that no row from `since` on comes before, not even one that is still to be committed. */
export async function placeAt(db: Db, since: Date): Promise<FeedPlace> {
  // The sum keeps the planner from walking the feed from its oldest row.
  const [found] = await rowsOf<FeedPlace>(
    db,
    sql`select xid::float8, id::float8 from (
        (select xid, id - 1 as id from audit_events where time >= ${since.toISOString()}::timestamptz order by xid + 0, id limit 1)
        union all select audit_xid(pg_snapshot_xmin(pg_current_snapshot())), 0) as places
      order by xid, id limit 1`,
  );
  return found as FeedPlace;
}

/** The place of the feed's newest row, if that is after `place`. */
export async function lastPlaceAfter(db: Db, place: FeedPlace): Promise<FeedPlace | undefined> {
  const { xid, id } = auditEvents;
  const [last] = await db
    .select({ xid, id })
    .from(auditEvents)
    .where(settledAfter(place))
    .orderBy(desc(xid), desc(id))
    .limit(1);
  return last;
}
