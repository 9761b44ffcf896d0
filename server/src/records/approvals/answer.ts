import { setTimeout } from "node:timers/promises";
import { and, approvals, eq, gt, inArray, isNotNull } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { OPERATION_KEYS, OPERATIONS } from "../../rules/decision/operations.ts";
import { recordEvent } from "../audit/record-event.ts";
import { ERASED, withdrawApprovals } from "./end.ts";
import { APPROVAL_MS } from "./seek.ts";

export const ANSWERS = ["once", "always", "deny"] as const;
export type Answer = (typeof ANSWERS)[number];

/** The operations that may be allowed until withdrawn. */
export const MAY_STAND: string[] = OPERATION_KEYS.filter((key) => OPERATIONS[key].effect !== "write");

const CHANGES = {
  once: { state: "allowed" },
  always: { state: "standing", fingerprint: null },
  deny: { state: "denied", request: ERASED.request },
} as const;

/** `userId` must come from the person's own session: no credential of an agent leads here. */
export async function answerApproval(core: Core, userId: string, id: string, answer: Answer): Promise<void> {
  const now = core.now();
  await core.db.transaction(async (tx) => {
    const [row] = await tx
      .update(approvals)
      .set({ ...CHANGES[answer], decidedAt: now, expiresAt: new Date(now.getTime() + APPROVAL_MS) })
      .where(
        and(
          eq(approvals.id, id),
          eq(approvals.userId, userId),
          eq(approvals.state, "pending"),
          gt(approvals.expiresAt, now),
          answer === "always" ? and(inArray(approvals.operation, MAY_STAND), isNotNull(approvals.fileId)) : undefined,
        ),
      )
      .returning({ agentId: approvals.agentId, fileId: approvals.fileId, callId: approvals.callId });
    if (!row) {
      const write = answer === "always" ? " A write, or a call on several files, can only be allowed once." : "";
      throw new Failure(
        "invalid_arguments",
        `This request is not waiting for that answer from you: it may have expired or been answered.${write} Reload the page, or have the agent ask again.`,
      );
    }
    await recordEvent(tx, {
      time: now,
      event: "approval",
      outcome: answer === "deny" ? "approval_denied" : "allowed",
      userId,
      approvalId: id,
      ...row,
      detail: { answer },
    });
  });
}

export async function withdrawApproval(core: Core, userId: string, id: string): Promise<void> {
  await core.db.transaction(async (tx) => {
    const ended = await withdrawApprovals(tx, { userId, id });
    await recordEvent(
      tx,
      ...ended.map(({ agentId, fileId }) => ({
        time: core.now(),
        event: "approval_withdrawn",
        userId,
        agentId,
        fileId,
        approvalId: id,
      })),
    );
  });
}

const WAIT_MS = 40_000;
const POLL_MS = 400;

/** Gives the person a while to answer: a client retries as soon as it has opened the page, not once they are done. */
export function awaitAnswer(
  { db, database }: Core,
  { userId, agentId }: { userId: string; agentId: string },
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const pending = and(eq(approvals.id, id), eq(approvals.agentId, agentId), eq(approvals.state, "pending"));
  const giveUpAt = performance.now() + WAIT_MS;
  return database.workFor({ owner: userId }, async () => {
    while (performance.now() < giveUpAt && !signal.aborted && (await db.$count(approvals, pending)) > 0)
      await setTimeout(POLL_MS);
  });
}
