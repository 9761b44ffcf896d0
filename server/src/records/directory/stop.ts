import { agents, and, inArray, isNull, sessions } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { revokeAgent } from "../agents/revoke.ts";
import { recordEvent } from "../audit/record-event.ts";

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
