import { and, auditEvents, type Db, type SQL, sql } from "@picket/db";
import { z } from "zod";
import { EXPORTED } from "./export.ts";

/** A row's place in the order of transactions. */
export interface FeedPlace {
  xid: number;
  id: number;
}

export const feedCursorSchema: z.ZodType<FeedPlace, string> = z
  .string()
  .regex(/^\d{1,16}\.\d{1,15}$/, "Use the cursor of the feed's last answer, or none to start at the oldest row")
  .transform((text) => {
    const [xid, id] = text.split(".");
    return { xid: Number(xid), id: Number(id) };
  });

/**
 * Rows of transactions older than any that is still open. No row can appear before one of these any more, which is
 * not true in the order of ids or times.
 */
export const settledAfter = ({ xid, id }: FeedPlace): SQL | undefined =>
  and(
    sql`(${auditEvents.xid}, ${auditEvents.id}) > (${xid}::bigint, ${id}::bigint)`,
    sql`${auditEvents.xid} < (select audit_xid(pg_snapshot_xmin(pg_current_snapshot())))`,
  );

/** Whoever passes each answer's cursor to the next request gets every row once. */
export async function auditFeed(
  db: Db,
  { cursor = { xid: 0, id: 0 }, limit }: { cursor?: FeedPlace | undefined; limit: number },
): Promise<{ rows: object[]; cursor: string; more: boolean }> {
  const found = await db
    .select({ xid: auditEvents.xid, ...EXPORTED })
    .from(auditEvents)
    .where(settledAfter(cursor))
    .orderBy(auditEvents.xid, auditEvents.id)
    .limit(limit);
  const { xid, id } = found.at(-1) ?? cursor;
  return { rows: found.map(({ xid: _, ...row }) => row), cursor: `${xid}.${id}`, more: found.length === limit };
}
