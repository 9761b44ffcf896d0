import { and, auditEvents, type SQL, sql } from "@picket/db";

/** A row's place in the order of transactions. */
export interface FeedPlace {
  xid: number;
  id: number;
}

/**
 * Rows of transactions older than any that is still open. No row can appear before one of these any more, which is
 * not true in the order of ids or times.
 */
export const settledAfter = ({ xid, id }: FeedPlace): SQL | undefined =>
  and(
    sql`(${auditEvents.xid}, ${auditEvents.id}) > (${xid}::bigint, ${id}::bigint)`,
    sql`${auditEvents.xid} < (select audit_xid(pg_snapshot_xmin(pg_current_snapshot())))`,
  );
