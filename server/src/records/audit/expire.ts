import { accessRequests, and, auditCounts, type Db, demands, eq, lt, or, rowsOf, sql, workspace } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS, dayOf } from "../../platform/time.ts";
import { expireEditMarks } from "../edits.ts";
import { expireFindings } from "../file-findings.ts";
import { heldBackForSinks } from "../sinks/hold-back.ts";
import { recordEvent } from "./record-event.ts";
import { hoursKeptSince } from "./roll-up.ts";

const BATCH_ROWS = 10_000;

/** How long a refused source or client counts as asked for. */
const DEMAND_DAYS = 90;

export async function retentionDays(db: Db): Promise<number> {
  const [state] = await db.select({ days: workspace.auditRetentionDays }).from(workspace);
  if (!state) throw new Error("The workspace row is missing.");
  return state.days;
}

export function setRetention({ db, now }: Core, days: number, actor: string): Promise<void> {
  return db.transaction(async (tx) => {
    const detail = { from: await retentionDays(tx), to: days };
    await tx.update(workspace).set({ auditRetentionDays: days });
    await recordEvent(tx, { time: now(), event: "retention_changed", actor, detail });
  });
}

function expireBatch({ db, now }: Pick<Core, "db" | "now">, before: string): Promise<number> {
  return db.transaction(async (tx) => {
    // The table's trigger lets no other row go.
    await tx.execute(sql`select set_config('picket.expire_before', ${before}, true)`);
    const [{ rows } = { rows: 0 }] = await rowsOf<{ rows: number }>(
      tx,
      sql`with gone as (
        delete from audit_events where ctid = any (array(
          select ctid from audit_events where time < ${before}::timestamptz
          order by time limit ${BATCH_ROWS} for update skip locked)) returning 1)
      select count(*)::int as rows from gone`,
    );
    if (rows > 0) await recordEvent(tx, { time: now(), event: "audit_expired", detail: { before, rows } });
    return rows;
  });
}

/** Removes the rows that are past the retention period, by whole UTC days so that each day's counts stay true. */
export async function expireAudit(core: Pick<Core, "db" | "now">): Promise<number> {
  const { db } = core;
  const now = core.now();
  const daysAgo = (days: number): Date => new Date((dayOf(now) - days) * DAY_MS);
  const before = await heldBackForSinks(db, daysAgo(await retentionDays(db)));
  let total = 0;
  for (let rows = BATCH_ROWS; rows === BATCH_ROWS; total += rows) rows = await expireBatch(core, before.toISOString());

  const isOldHour = and(eq(auditCounts.span, "hour"), lt(auditCounts.start, hoursKeptSince(now)));
  await db.delete(auditCounts).where(or(lt(auditCounts.start, before), isOldHour));
  await db.delete(demands).where(lt(demands.lastAt, daysAgo(DEMAND_DAYS)));
  await db.delete(accessRequests).where(lt(accessRequests.createdAt, before));
  await expireFindings(db, before);
  await expireEditMarks(db, daysAgo(1));
  return total;
}
