import { alertMemories, alertWatch, auditEvents, type Db, inArray, lt, rowsOf, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { startWatch, storeAlert } from "../../records/alerts/store.ts";
import { DEFAULT_THRESHOLDS } from "../../records/alerts/thresholds.ts";
import { type FeedPlace, settledAfter } from "../../records/audit/settled.ts";
import { millis } from "../../records/calls/caller.ts";
import { idsAt } from "../../records/disclosures/levels.ts";
import { HABIT_DAYS, type Memory, subjectOf, type WatchedRow, watch } from "./watch.ts";

type Clocked = Pick<Core, "db" | "now">;
type StoredMemory = Omit<Memory, "reads"> & { reads: [string, number][] };

/** Small enough that judging a batch does not hold up agents' calls. */
const BATCH_ROWS = 1000;

type Stored = Omit<WatchedRow, "time"> & FeedPlace & { millis: number };

/** As one JSON value, since every call's row passes here and the driver takes several times as long over columns. */
async function rowsAfter(tx: Db, place: FeedPlace): Promise<(Stored & WatchedRow)[]> {
  const [found] = await rowsOf<{ rows: Stored[] | null }>(
    tx,
    sql`select json_agg(batch order by xid, id) as rows from (
      select xid, id, ${sql.raw(millis("time"))} as millis, event, outcome, user_id as "userId", user_email as "userEmail",
        org_unit_id as "orgUnitId", actor, agent, detail, ${idsAt("content")} as content
      from ${auditEvents} where ${settledAfter(place)} order by xid, id limit ${BATCH_ROWS}) as batch`,
  );
  return (found?.rows ?? []).map((row) => Object.assign(row, { time: new Date(row.millis) }));
}

async function recall(tx: Db, subjects: string[]): Promise<Map<string, Memory>> {
  const rows = await tx.select().from(alertMemories).where(inArray(alertMemories.userId, subjects));
  const stored = new Map(rows.map((row) => [row.userId, row.memory as StoredMemory]));
  return new Map(
    subjects.map((subject) => {
      const known = stored.get(subject);
      return [subject, { refusals: [], peaks: {}, raised: {}, ...known, reads: new Map(known?.reads) }];
    }),
  );
}

async function remember(tx: Db, memories: Map<string, Memory>, updatedAt: Date): Promise<void> {
  await tx
    .insert(alertMemories)
    .values(
      [...memories].map(([userId, memory]) => ({ userId, memory: { ...memory, reads: [...memory.reads] }, updatedAt })),
    )
    .onConflictDoUpdate({ target: alertMemories.userId, set: { memory: sql`excluded.memory`, updatedAt } });
}

/** The alerts, the memories and the place are committed together, so no alert is lost or raised twice. */
async function watchBatch(tx: Db, now: Date): Promise<number> {
  const [state] = await tx.select().from(alertWatch).for("update", { skipLocked: true });
  if (!state) return 0;
  const rows = await rowsAfter(tx, state);
  const last = rows.at(-1);
  if (!last) return 0;

  const thresholds = { ...DEFAULT_THRESHOLDS, ...state.thresholds };
  const memories = await recall(tx, [...new Set(rows.map(subjectOf))]);
  const raised = rows.flatMap((row) => watch(memories.get(subjectOf(row)) as Memory, row, thresholds));
  for (const alert of raised) await storeAlert(tx, alert, now);
  await remember(tx, memories, now);
  await tx.update(alertWatch).set({ xid: last.xid, id: last.id });
  return rows.length;
}

/**
 * Raises the alerts that the rows since its last run call for. Every replica may run it: one watches, and the others
 * return. `since` is where the very first run starts.
 */
export async function raiseAlerts(core: Clocked, { since }: { since?: Date } = {}): Promise<void> {
  await startWatch(core, since);
  for (let rows = BATCH_ROWS; rows === BATCH_ROWS; )
    rows = await core.db.transaction((tx) => watchBatch(tx, core.now()));
}

/** Forgets the people whose agents have been idle for longer than a habit lasts. */
export async function expireAlertMemories({ db, now }: Clocked): Promise<void> {
  await db.delete(alertMemories).where(lt(alertMemories.updatedAt, new Date(now().getTime() - HABIT_DAYS * DAY_MS)));
}
