import { agents, and, eq, isNull } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../audit/record-event.ts";
import { noSuchAgent } from "./list.ts";

export interface SeesChoice {
  userId: string;
  agentId: string;
  sees: (typeof agents.$inferSelect)["sees"];
}

/** Limits a person's agent to the files assigned to it, or lifts that limit. Its assignments are kept either way. */
export function setSees({ db, now }: Core, { userId, agentId, sees }: SeesChoice): Promise<void> {
  return db.transaction(async (tx) => {
    const [changed] = await tx
      .update(agents)
      .set({ sees })
      .where(and(eq(agents.id, agentId), eq(agents.userId, userId), isNull(agents.revokedAt)))
      .returning({ clientId: agents.clientId });
    if (!changed) throw noSuchAgent();
    const agent = changed.clientId ?? "key";
    await recordEvent(tx, { time: now(), event: "agent_reach_changed", userId, agentId, agent, detail: { sees } });
  });
}
