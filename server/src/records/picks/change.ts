import { and, assignments, type Db, eq, inArray, picks } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { liveAgent } from "../agents/list.ts";
import { withdrawApprovals } from "../approvals/end.ts";
import { recordEvent } from "../audit/record-event.ts";
import { lockPicks } from "./store.ts";

interface Files {
  userId: string;
  fileIds: string[];
}

const arePicks = ({ userId, fileIds }: Files) => and(eq(picks.userId, userId), inArray(picks.fileId, fileIds));

export async function requirePicks(db: Db, files: Files): Promise<void> {
  if ((await db.$count(picks, arePicks(files))) === new Set(files.fileIds).size) return;
  throw new RequestError(
    "not_found",
    "One of these files is not picked, so nothing was changed. Reload the list, or pick the file first.",
  );
}

/** Says how many were picked. Their approvals end too, so that picking a file again revives none. */
export function removePicks({ db, now }: Core, change: Files & { actor?: string }): Promise<number> {
  const { userId, actor } = change;
  return db.transaction(async (tx) => {
    await lockPicks(tx, userId);
    const removed = await tx.delete(picks).where(arePicks(change)).returning({ fileId: picks.fileId });
    await withdrawApprovals(tx, { userId, fileIds: removed.map(({ fileId }) => fileId) });
    await recordEvent(tx, ...removed.map(({ fileId }) => ({ time: now(), event: "unpick", userId, actor, fileId })));
    return removed.length;
  });
}

export function assignPicks({ db, now }: Core, change: Files & { agentId: string; assigned: boolean }): Promise<void> {
  const { userId, agentId, fileIds, assigned } = change;
  return db.transaction(async (tx) => {
    await lockPicks(tx, userId);
    const { clientId } = await liveAgent(tx, userId, agentId);
    if (assigned) await requirePicks(tx, change);
    const changed = await (assigned
      ? tx
          .insert(assignments)
          .values(fileIds.map((fileId) => ({ agentId, userId, fileId })))
          .onConflictDoNothing()
      : tx.delete(assignments).where(and(eq(assignments.agentId, agentId), inArray(assignments.fileId, fileIds)))
    ).returning();
    const common = { time: now(), event: assigned ? "assign" : "unassign", userId, agentId, agent: clientId ?? "key" };
    await recordEvent(tx, ...changed.map(({ fileId }) => ({ ...common, fileId })));
  });
}
