import { and, type Db, eq, lte, or, type SQL, writes } from "@picket/db";
import { MINUTE_MS } from "../platform/time.ts";

export const REPEAT_WINDOW_MS: number = 10 * MINUTE_MS;

/** One call's hold on a request, which no other call on any replica can have at the same time. */
export interface Claim {
  fingerprint: string;
  callId: string;
}

type Row = typeof writes.$inferSelect;

const isOwn = ({ fingerprint, callId }: Claim): SQL | undefined =>
  and(eq(writes.fingerprint, fingerprint), eq(writes.callId, callId));

/** Takes the request for this call. If another call has it, gives that one's row instead. */
export async function claimWrite(
  db: Db,
  claim: Claim & Pick<Row, "userId" | "updates" | "startedAt">,
  deadlineMs: number,
): Promise<Row> {
  const before = (ms: number): SQL => lte(writes.startedAt, new Date(claim.startedAt.getTime() - ms));
  // A claim that outlives its call was left by a replica that stopped before it sent anything.
  const isOver = or(before(REPEAT_WINDOW_MS), and(eq(writes.state, "claimed"), before(deadlineMs)));
  const row = { ...claim, state: "claimed", fileId: null } as const;
  const [taken] = await db
    .insert(writes)
    .values(row)
    .onConflictDoUpdate({ target: writes.fingerprint, set: row, setWhere: isOver })
    .returning();
  const [held] = taken ? [taken] : await db.select().from(writes).where(eq(writes.fingerprint, claim.fingerprint));
  return held ?? claimWrite(db, claim, deadlineMs);
}

/** False if the claim has been lost meanwhile. */
export async function markWrite(
  db: Db,
  claim: Claim,
  change: Pick<Row, "state"> & { fileId?: string },
): Promise<boolean> {
  return (await db.update(writes).set(change).where(isOwn(claim)).returning({ callId: writes.callId })).length > 0;
}

/** Makes the request a new one again. */
export async function forgetWrite(db: Db, claim: Claim): Promise<void> {
  await db.delete(writes).where(isOwn(claim));
}
