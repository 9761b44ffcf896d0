import { and, approvals, type Db, inArray, type SQL } from "@picket/db";

/** Withdraws the matching approvals that could still be used, and erases what any of them held. */
export async function endApprovals(db: Db, which: SQL): Promise<void> {
  await db
    .update(approvals)
    .set({ state: "withdrawn" })
    .where(and(which, inArray(approvals.state, ["pending", "allowed", "standing"])));
  await db.update(approvals).set({ fingerprint: null, request: null }).where(which);
}
