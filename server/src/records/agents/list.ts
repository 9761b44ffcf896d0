import { agents, and, credentials, type Db, desc, eq, isNull, sql } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import { DAY_MS } from "../../platform/time.ts";
import { CHECKS } from "../../rules/decision/checks.ts";
import type { AgentFacts } from "../../rules/decision/facts.ts";
import { ANY_READER } from "../../rules/decision/questions.ts";
import { resolveSettings } from "../../rules/policy/resolve.ts";
import type { Settings } from "../../rules/policy/settings.ts";
import { storedSettings } from "../people/person.ts";
import type { PolicyStore } from "../revisions/policies.ts";
import { agentFacts } from "./facts.ts";

type Row = typeof agents.$inferSelect;

export interface AgentSummary extends Omit<Row, "userId" | "revokedAt"> {
  kind: "key" | "oauth";
  /** A key's end, which `keyDays` may bring forward. A client renews its own tokens. */
  expiresAt: Date | null;
  /** Whether the person's policy approves it now. Null while their OU is unknown. */
  approved: boolean | null;
  assignedPicks: number;
}

export const noSuchAgent = (): RequestError =>
  new RequestError(
    "not_found",
    "That agent is not connected for this account. It may be revoked, or belong to another account.",
  );

export function approvesAgent(settings: Settings, agent: AgentFacts): boolean {
  const facts = { caller: { ...ANY_READER, agent } };
  return [CHECKS.agent_not_approved, CHECKS.key_too_old].every((check) => check(settings, facts) !== false);
}

/** In a transaction, the agent cannot be revoked until it ends. */
export async function liveAgent(db: Db, userId: string, agentId: string): Promise<Row> {
  const [agent] = await db
    .select()
    .from(agents)
    .where(and(eq(agents.id, agentId), eq(agents.userId, userId), isNull(agents.revokedAt)))
    .for("share");
  if (!agent) throw noSuchAgent();
  return agent;
}

/** Those not revoked, newest first. */
export async function listAgents(services: PolicyStore, userId: string): Promise<AgentSummary[]> {
  const [stored, rows] = await Promise.all([
    storedSettings(services, userId),
    services.db
      .select({
        agent: agents,
        expiresAt: credentials.expiresAt,
        assignedPicks: sql<number>`(select count(*)::int from assignments where agent_id = agents.id)`,
      })
      .from(agents)
      .leftJoin(credentials, and(eq(credentials.agentId, agents.id), isNull(agents.clientId)))
      .where(and(eq(agents.userId, userId), isNull(agents.revokedAt)))
      .orderBy(desc(agents.createdAt), agents.id),
  ]);
  return rows.map(({ agent: { userId: _, revokedAt: __, ...agent }, ...rest }) => {
    const [kind, createdAt] = [agent.clientId === null ? "key" : "oauth", agent.createdAt.getTime()] as const;
    if (!stored) return { ...agent, ...rest, kind, approved: null };
    const facts = agentFacts({ ...agent, createdAt }, stored.occasion.now);
    const settings = resolveSettings(stored.policy, stored.placement, { ...stored.occasion, agent: facts });
    const lastDay = createdAt + settings.keyDays * DAY_MS;
    const expiresAt = rest.expiresAt && new Date(Math.min(rest.expiresAt.getTime(), lastDay));
    return { ...agent, ...rest, expiresAt, kind, approved: approvesAgent(settings, facts) };
  });
}
