import { agents, and, connections, eq, inArray, isNull, sessions, users } from "@picket/db";
import { recordEvent } from "../audit/record-event.ts";
import { disconnect } from "../identity/disconnect.ts";
import { revokeAgent } from "../identity/revoke-agent.ts";
import type { Core, Services } from "../services.ts";

/** The actor of audit rows that no person caused. */
export const DIRECTORY_ACTOR = "directory";

/**
 * Their status alone already stops these users. Accounts are often suspended because they were taken over, so what
 * was issued before must not come back to life when they are restored.
 */
export async function stopUsers(core: Core, stopped: { id: string }[], status: "suspended" | "deleted"): Promise<void> {
  if (stopped.length === 0) return;
  const { db } = core;
  const ids = stopped.map(({ id }) => id);
  const actor = DIRECTORY_ACTOR;
  await recordEvent(db, ...ids.map((userId) => ({ time: core.now(), event: `user_${status}`, userId, actor })));
  await db.delete(sessions).where(inArray(sessions.userId, ids));
  const live = await db
    .select({ agentId: agents.id, userId: agents.userId })
    .from(agents)
    .where(and(inArray(agents.userId, ids), isNull(agents.revokedAt)));
  for (const agent of live) await revokeAgent(core, { ...agent, actor });
}

/** Someone who has left can no longer ask for their Google tokens, picks and file names to be erased. */
export async function disconnectDeletedUsers(services: Services): Promise<void> {
  const left = await services.db
    .select({ userId: users.id })
    .from(connections)
    .innerJoin(users, eq(users.id, connections.userId))
    .where(eq(users.status, "deleted"));
  for (const { userId } of left) await disconnect(services, { userId, actor: DIRECTORY_ACTOR });
}
