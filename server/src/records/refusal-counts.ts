import { type Db, demands, sql } from "@picket/db";
import type { Verdict } from "../rules/decision/decide.ts";
import type { Facts } from "../rules/decision/facts.ts";
import { sourceEntry } from "../rules/decision/source.ts";

/** Notes that someone was refused a source or a client, so that admins see what people are asking for. */
export async function countDemand(db: Db, refused: Omit<typeof demands.$inferInsert, "refusals">): Promise<void> {
  await db
    .insert(demands)
    .values({ ...refused, refusals: 1 })
    .onConflictDoUpdate({
      target: [demands.kind, demands.value, demands.userId],
      set: { refusals: sql`${demands.refusals} + 1`, lastAt: refused.lastAt },
    });
}

/** Counts a verdict, if it is one that an admin could lift by approving something. */
export async function countRefusal(
  db: Db,
  refusal: { userId: string; time: Date; facts: Facts; verdict: Verdict },
): Promise<void> {
  const {
    userId,
    time: lastAt,
    facts: {
      caller: { agent },
      drive,
    },
    verdict: { failed },
  } = refusal;
  if (failed === "agent_not_approved" && agent.kind === "oauth")
    await countDemand(db, { kind: "client", value: agent.clientId, presets: [...agent.presets], userId, lastAt });
  if (failed === "source_not_approved" && typeof drive === "object" && drive.source)
    await countDemand(db, { kind: "source", value: sourceEntry(drive.source), userId, lastAt });
}
