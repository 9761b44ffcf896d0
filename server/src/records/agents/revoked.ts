import { agents, and, desc, eq, gte } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { READ_DAYS } from "../disclosures/reads.ts";

const MOST_LISTED = 200;

export type RevokedAgent = Pick<typeof agents.$inferSelect, "id" | "name" | "clientId" | "createdAt" | "revokedAt">;

/** A person's agents that were revoked lately enough to have reads to show, latest first. */
export function revokedAgents({ db, now }: Pick<Core, "db" | "now">, userId: string): Promise<RevokedAgent[]> {
  const { id, name, clientId, createdAt, revokedAt } = agents;
  return db
    .select({ id, name, clientId, createdAt, revokedAt })
    .from(agents)
    .where(and(eq(agents.userId, userId), gte(revokedAt, new Date(now().getTime() - READ_DAYS * DAY_MS))))
    .orderBy(desc(revokedAt), id)
    .limit(MOST_LISTED);
}
