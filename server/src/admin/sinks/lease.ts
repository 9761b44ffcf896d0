import { and, type Db, eq, lte, or, type SQL, sinks, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import type { FeedPlace } from "../../records/audit/settled.ts";
import type { SinkName } from "../../records/sinks/names.ts";

/** The right to send to one sink. No transaction stays open while a receiver answers, since that would hold up the feed. */
export interface Lease {
  name: SinkName;
  leaseId: string;
}

/** A receiver that is only restarting is not worth an alert. */
const REPORT_AFTER_MS = 20_000;

/** By the database's clock, on which replicas agree. */
const fromNow = (ms: number): SQL => sql`now() + ${Math.round(ms)}::int * interval '1 millisecond'`;

const isHeld = ({ name, leaseId }: Lease): SQL | undefined => and(eq(sinks.name, name), eq(sinks.leaseId, leaseId));

/** A sink that has run before keeps its place. */
export async function addSink(db: Db, name: SinkName, start: FeedPlace): Promise<void> {
  await db
    .insert(sinks)
    .values({ name, ...start, leaseUntil: fromNow(0) })
    .onConflictDoNothing();
}

/** Takes or renews the lease, and gives the sink's place. Undefined while another replica has it. */
export async function holdLease(db: Db, { name, leaseId }: Lease, forMs: number): Promise<FeedPlace | undefined> {
  const [place] = await db
    .update(sinks)
    .set({ leaseId, leaseUntil: fromNow(forMs) })
    .where(and(eq(sinks.name, name), or(eq(sinks.leaseId, leaseId), lte(sinks.leaseUntil, fromNow(0)))))
    .returning({ xid: sinks.xid, id: sinks.id });
  return place;
}

export async function releaseLease(db: Db, lease: Lease): Promise<void> {
  await db
    .update(sinks)
    .set({ leaseUntil: fromNow(0) })
    .where(isHeld(lease));
}

/** Moves past rows that are not for this sink. */
export async function passOver(db: Db, lease: Lease, to: FeedPlace): Promise<void> {
  await db.update(sinks).set(to).where(isHeld(lease));
}

/** Moves the sink's place and renews the lease, in one commit. False if another replica has taken the lease meanwhile. */
export async function noteDelivery(
  { db, now }: Core,
  lease: Lease,
  { to, rejected }: { to: FeedPlace; rejected: number },
  forMs: number,
): Promise<boolean> {
  const delivered = { deliveredAt: now(), failingSince: null, error: null, rejected: sql`rejected + ${rejected}` };
  const [sink] = await db
    .update(sinks)
    .set({ ...to, ...delivered, leaseUntil: fromNow(forMs) })
    .where(isHeld(lease))
    .returning();
  if (sink?.reported) await report({ db, now }, lease, "sink_recovered", {});
  return sink !== undefined;
}

/** The lease then lasts only until the next try, so that a replica which cannot reach the receiver does not keep it. */
export async function noteFailure({ db, now }: Core, lease: Lease, error: string, retryMs: number): Promise<void> {
  const time = now();
  const failingSince = sql`coalesce(failing_since, ${time.toISOString()}::timestamptz)`;
  const [sink] = await db
    .update(sinks)
    .set({ error, failingSince, leaseUntil: fromNow(retryMs) })
    .where(isHeld(lease))
    .returning();
  if (sink?.failingSince && !sink.reported && time.getTime() - sink.failingSince.getTime() >= REPORT_AFTER_MS)
    await report({ db, now }, lease, "sink_failing", { error });
}

/** Each run of failures gets one row as it begins and one as it ends. */
function report(
  { db, now }: Pick<Core, "db" | "now">,
  { name }: Lease,
  event: "sink_failing" | "sink_recovered",
  detail: object,
): Promise<void> {
  const reported = event === "sink_failing";
  return db.transaction(async (tx) => {
    const changed = await tx
      .update(sinks)
      .set({ reported })
      .where(and(eq(sinks.name, name), eq(sinks.reported, !reported)))
      .returning();
    const outcome = reported ? "upstream_unavailable" : "allowed";
    if (changed.length > 0) await recordEvent(tx, { time: now(), event, outcome, detail: { sink: name, ...detail } });
  });
}
