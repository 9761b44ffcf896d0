import { auditEvents, type Db, rowsOf, sql } from "@picket/db";
import { z } from "zod";
import { RequestError } from "../../platform/request-error.ts";
import { placeAt } from "../../records/audit/places.ts";
import { type FeedPlace, settledAfter } from "../../records/audit/settled.ts";
import { EXPORTED, type ExportedRow } from "./fields.ts";

export const feedCursorSchema: z.ZodType<FeedPlace, string> = z
  .string()
  .regex(/^\d{1,16}\.\d{1,15}$/, "Use the cursor of the feed's last answer, or none to start at the oldest row")
  .transform((text) => {
    const [xid, id] = text.split(".");
    return { xid: Number(xid), id: Number(id) };
  });

/** The next rows in the order of transactions, and the place of the last. */
export async function rowsAfter(
  db: Db,
  after: FeedPlace,
  limit: number,
): Promise<{ rows: ExportedRow[]; to: FeedPlace }> {
  const found = await db
    .select({ xid: auditEvents.xid, ...EXPORTED })
    .from(auditEvents)
    .where(settledAfter(after))
    .orderBy(auditEvents.xid, auditEvents.id)
    .limit(limit);
  const { xid, id } = found.at(-1) ?? after;
  return { rows: found.map(({ xid: _, ...row }) => row), to: { xid, id } };
}

/** From a place that the log has not reached, the feed would stay empty while rows went by. */
async function requireReached(db: Db, { xid }: FeedPlace): Promise<void> {
  const ahead = sql`select where ${xid}::bigint > greatest(
    (select max(xid) from audit_events), audit_xid(pg_snapshot_xmax(pg_current_snapshot())))`;
  if ((await rowsOf(db, ahead)).length > 0)
    throw new RequestError(
      "invalid",
      "This cursor is ahead of the log: it is from another Picket, or from before a restore to an earlier time. Start again without it, and give `from`.",
    );
}

/** Whoever passes each answer's cursor to the next request gets every row once. `from` is for a start without one. */
export async function auditFeed(
  db: Db,
  { cursor, from, limit }: { cursor?: FeedPlace | undefined; from?: Date | undefined; limit: number },
): Promise<{ rows: ExportedRow[]; cursor: string; more: boolean }> {
  const { rows, to } = await rowsAfter(db, cursor ?? (from ? await placeAt(db, from) : { xid: 0, id: 0 }), limit);
  if (cursor && rows.length === 0) await requireReached(db, cursor);
  return { rows, cursor: `${to.xid}.${to.id}`, more: rows.length === limit };
}
