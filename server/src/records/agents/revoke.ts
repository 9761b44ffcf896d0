import { agents, and, assignments, consentRequests, credentials, eq, isNull, oauthRecords } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { withdrawApprovals } from "../approvals/end.ts";
import { recordEvent } from "../audit/record-event.ts";

export interface Revocation {
  userId: string;
  agentId: string;
  /** The admin who acts, where it is not the user. */
  actor?: string;
}

/** Ends a key, or a consent with all its tokens. False if this user has no such live agent. */
export function revokeAgent(core: Core, { userId, agentId, actor }: Revocation): Promise<boolean> {
  const time = core.now();
  return core.db.transaction(async (tx) => {
    // The row stays, so that the audit log can still name the agent.
    const [agent] = await tx
      .update(agents)
      .set({ revokedAt: time })
      .where(and(eq(agents.id, agentId), eq(agents.userId, userId), isNull(agents.revokedAt)))
      .returning();
    if (!agent) return false;
    for (const table of [oauthRecords, credentials, consentRequests, assignments]) {
      await tx.delete(table).where(eq(table.agentId, agentId));
    }
    await withdrawApprovals(tx, { userId, agentId });
    await recordEvent(tx, { time, event: "agent_revoked", userId, actor, agentId, agent: agent.clientId ?? "key" });
    return true;
  });
}
