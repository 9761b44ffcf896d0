import { and, approvals, type Db, eq, inArray, isNotNull, lte, or, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import type { Outcome } from "../../rules/decision/reasons.ts";

/** An approval that has ended keeps nothing of its arguments. */
export const ERASED = { fingerprint: null, request: null } as const;

/** Of one user, or of all. A denial stands until here, so that the agent's retries hear of it. */
export async function expireApprovals({ db, now }: Core, userId?: string): Promise<void> {
  await db
    .update(approvals)
    .set({ ...ERASED, state: sql`case when ${approvals.state} = 'denied' then 'denied' else 'expired' end` })
    .where(
      and(
        isNotNull(approvals.fingerprint),
        lte(approvals.expiresAt, now()),
        userId ? eq(approvals.userId, userId) : undefined,
      ),
    );
}

const isLiveDenial = and(eq(approvals.state, "denied"), isNotNull(approvals.fingerprint));

/** Ends whatever could still let a call through: one approval, one agent's, or all of a user's. By its id, a denial too. */
export async function withdrawApprovals(
  db: Db,
  which: { userId: string; agentId?: string; id?: string; fileIds?: string[] },
): Promise<{ id: string; agentId: string; fileId: string | null }[]> {
  const meant = and(
    eq(approvals.userId, which.userId),
    which.agentId ? eq(approvals.agentId, which.agentId) : undefined,
    which.id ? eq(approvals.id, which.id) : undefined,
    // One for several files does not say in the clear which they are, so it ends with any pick.
    which.fileIds?.length === 0
      ? sql`false`
      : which.fileIds && or(inArray(approvals.fileId, which.fileIds), eq(approvals.operation, "find")),
  );
  await db
    .update(approvals)
    .set({ settingsMark: null })
    .where(and(meant, isNotNull(approvals.settingsMark)));
  return db
    .update(approvals)
    .set({ ...ERASED, state: "withdrawn" })
    .where(
      and(meant, or(inArray(approvals.state, ["pending", "allowed", "standing"]), which.id ? isLiveDenial : undefined)),
    )
    .returning({ id: approvals.id, agentId: approvals.agentId, fileId: approvals.fileId });
}

export async function recordOutcome(db: Db, id: string, outcome: Outcome): Promise<void> {
  await db.update(approvals).set({ outcome }).where(eq(approvals.id, id));
}
