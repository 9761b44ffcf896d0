import { agents, and, approvals, desc, eq, picks, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { MAY_STAND } from "./answer.ts";
import { expireApprovals } from "./end.ts";
import { type ApprovalRequest, requestContext } from "./seek.ts";

type Row = typeof approvals.$inferSelect;

export interface Approval
  extends Pick<
    Row,
    | "id"
    | "tool"
    | "operation"
    | "fileId"
    | "settingsMark"
    | "state"
    | "outcome"
    | "createdAt"
    | "decidedAt"
    | "expiresAt"
  > {
  agent: { id: string; name: string; clientId: string | null };
  /** The name that the file's pick holds, for a request that has been erased. */
  fileName: string | null;
  /** A denial that the agent's retries still meet. */
  mayUndo: boolean;
  /** Null once it has ended. */
  request: ApprovalRequest | null;
  /** Whether it may be allowed until withdrawn. */
  mayStand: boolean;
}

const RECENT_ENDED = 50;

/** One of a user's approvals; or all that are open, so that each can be withdrawn, and the latest that have ended. */
export async function listApprovals(core: Core, userId: string, id?: string): Promise<Approval[]> {
  await expireApprovals(core, userId);
  const isOpen = sql`${approvals.state} in ('pending', 'allowed', 'standing')`;
  const select = (which: ReturnType<typeof sql>) =>
    core.db
      .select({
        approval: approvals,
        fileName: picks.name,
        agent: { id: agents.id, name: agents.name, clientId: agents.clientId },
      })
      .from(approvals)
      .innerJoin(agents, eq(agents.id, approvals.agentId))
      .leftJoin(picks, and(eq(picks.userId, userId), eq(picks.fileId, approvals.fileId)))
      .where(and(eq(approvals.userId, userId), which))
      .orderBy(desc(approvals.createdAt));
  const rows = id
    ? await select(eq(approvals.id, id))
    : [...(await select(isOpen)), ...(await select(sql`not ${isOpen}`).limit(RECENT_ENDED))];

  return rows.map(({ agent, approval, fileName }) => {
    const { id, tool, operation, fileId, state, outcome, createdAt, decidedAt, expiresAt } = approval;
    const request = JSON.parse((approval.request && core.vault.open(requestContext(id), approval.request)) ?? "null");
    return {
      id,
      tool,
      operation,
      fileId,
      state,
      outcome,
      createdAt,
      decidedAt,
      expiresAt,
      agent,
      fileName,
      settingsMark: approval.settingsMark,
      mayUndo: state === "denied" && approval.fingerprint !== null,
      request,
      mayStand: MAY_STAND.includes(operation) && fileId !== null,
    };
  });
}
