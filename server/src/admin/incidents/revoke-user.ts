import { adminTokens, agents, and, consentRequests, eq, isNull, sessions } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import { revokeAgent } from "../../records/agents/revoke.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { type Disconnection, disconnect } from "../../records/connections/disconnect.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { deleteTokens } from "../../records/roles/admin-tokens.ts";
import { requireRankOver } from "./rank.ts";

export interface Revoked {
  sessions: number;
  /** Keys included. */
  agents: number;
  adminTokens: number;
}

/** Ends everything that was issued to a person, so that nothing comes back to life when they sign in and connect again. */
export async function revokeUser(services: Gate, admin: Admin, userId: string): Promise<Revoked & Disconnection> {
  const { actor } = admin;
  const time = services.now();
  const ended = await services.db.transaction(async (tx): Promise<Revoked> => {
    await requireRankOver(tx, admin, userId);
    const signedOut = await tx.delete(sessions).where(eq(sessions.userId, userId)).returning();
    const live = await tx
      .select({ agentId: agents.id })
      .from(agents)
      .where(and(eq(agents.userId, userId), isNull(agents.revokedAt)))
      .orderBy(agents.id);
    for (const { agentId } of live) await revokeAgent({ ...services, db: tx }, { userId, agentId, actor });
    await tx.delete(consentRequests).where(eq(consentRequests.userId, userId));
    const theirTokens = eq(adminTokens.createdBy, userId);
    const detail = {
      sessions: signedOut.length,
      agents: live.length,
      adminTokens: await tx.$count(adminTokens, theirTokens),
    };
    await deleteTokens(tx, theirTokens, { time, actor });
    await recordEvent(tx, { time, event: "user_revoked", userId, actor, detail });
    return detail;
  });
  return { ...ended, ...(await disconnect(services, { userId, actor })) };
}
