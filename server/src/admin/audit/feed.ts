import { auditEvents, type Db } from "@picket/db";
import { z } from "zod";
import type { FeedPlace } from "../../records/audit/settled.ts";
import { settledAfter } from "../../records/audit/settled.ts";
import { EXPORTED } from "./export.ts";

export const feedCursorSchema: z.ZodType<FeedPlace, string> = z
  .string()
  .regex(/^\d{1,16}\.\d{1,15}$/, "Use the cursor of the feed's last answer, or none to start at the oldest row")
  .transform((text) => {
    const [xid, id] = text.split(".");
    return { xid: Number(xid), id: Number(id) };
  });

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
