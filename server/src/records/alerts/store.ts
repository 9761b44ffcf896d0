import { randomUUID } from "node:crypto";
import { alerts, alertWatch, type Db, desc, inArray, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { placeAt } from "../audit/places.ts";
import { recordEvent } from "../audit/record-event.ts";
import { type Scope, withinScope } from "../roles/admin.ts";
import { DEFAULT_THRESHOLDS, type Thresholds } from "./thresholds.ts";

type Clocked = Pick<Core, "db" | "now">;

export type AlertKind =
  | "bulk_read"
  | "refusals"
  | "blocked_content"
  | "outside_write"
  | "pause"
  | "freeze"
  | "new_admin"
  | "sync_failing"
  | "sink_failing";

export type Alert = typeof alerts.$inferSelect & { kind: AlertKind };
export type NewAlert = Omit<Alert, "id">;

const MOST_LISTED = 200;

/** The first watch starts a day back, so that an upgrade raises nothing about last year. */
export async function startWatch(
  { db, now }: Clocked,
  since: Date = new Date(now().getTime() - DAY_MS),
): Promise<void> {
  if ((await db.$count(alertWatch)) > 0) return;
  await db
    .insert(alertWatch)
    .values(await placeAt(db, since))
    .onConflictDoNothing();
}

export async function storeAlert(tx: Db, alert: NewAlert, raisedAt: Date): Promise<void> {
  const { kind, text, filter, userId } = alert;
  const id = randomUUID();
  await tx.insert(alerts).values({ id, ...alert });
  await recordEvent(tx, {
    time: raisedAt,
    event: "alert",
    userId: userId ?? undefined,
    detail: { id, kind, text, filter },
  });
}

/** The newest of those that nobody has acknowledged, and how many there are in all. */
export async function openAlerts(db: Db, scope: Scope): Promise<{ alerts: Alert[]; total: number }> {
  const rows = await db
    .select({ alert: alerts, total: sql<number>`(count(*) over ())::int` })
    .from(alerts)
    .where(withinScope(scope, alerts.orgUnitId))
    .orderBy(desc(alerts.time), alerts.id)
    .limit(MOST_LISTED);
  return { alerts: rows.map(({ alert }) => alert as Alert), total: rows[0]?.total ?? 0 };
}

/** By id, so that an alert which came after the page was drawn is never closed unseen. Gives how many were open. */
export function acknowledgeAlerts({ db, now }: Clocked, ids: string[], actor: string): Promise<number> {
  return db.transaction(async (tx) => {
    const closed = await tx.delete(alerts).where(inArray(alerts.id, ids)).returning();
    const common = { time: now(), event: "alert_acknowledged", actor };
    await recordEvent(
      tx,
      ...closed.map(({ id, kind, userId }) => ({ ...common, userId: userId ?? undefined, detail: { id, kind } })),
    );
    return closed.length;
  });
}

export async function alertThresholds(db: Db): Promise<Thresholds> {
  const [watch] = await db.select().from(alertWatch);
  return { ...DEFAULT_THRESHOLDS, ...watch?.thresholds };
}

export async function setAlertThresholds(core: Clocked, to: Thresholds, actor: string): Promise<void> {
  await startWatch(core);
  await core.db.transaction(async (tx) => {
    const detail = { from: await alertThresholds(tx), to };
    await tx.update(alertWatch).set({ thresholds: to });
    await recordEvent(tx, { time: core.now(), event: "alert_thresholds_changed", actor, detail });
  });
}
