import {
  agents,
  and,
  auditEvents,
  count,
  credentials,
  type Db,
  desc,
  eq,
  gte,
  inArray,
  isNull,
  max,
  picks,
  sql,
} from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { DAY_MS } from "../../platform/time.ts";
import { CHECKS } from "../../rules/decision/checks.ts";
import type { AgentFacts } from "../../rules/decision/facts.ts";
import { OPERATIONS } from "../../rules/decision/operations.ts";
import { ANY_READER } from "../../rules/decision/questions.ts";
import { resolveSettings } from "../../rules/policy/resolve.ts";
import type { Settings } from "../../rules/policy/settings.ts";
import { storedSettings } from "../people/person.ts";
import type { PolicyStore } from "../revisions/policies.ts";
import { type Scope, WHOLE_WORKSPACE, withinScope } from "../roles/admin.ts";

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
  return CHECKS.agent_not_approved(settings, { caller: { ...ANY_READER, agent } }) !== false;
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
    const { clientId, presets, createdAt } = agent;
    if (!stored) return { ...agent, ...rest, kind: clientId === null ? "key" : "oauth", approved: null };
    const key = {
      kind: "key" as const,
      ageDays: Math.floor((stored.occasion.now.getTime() - createdAt.getTime()) / DAY_MS),
    };
    const facts = clientId === null ? key : { kind: "oauth" as const, clientId, presets };
    const settings = resolveSettings(stored.policy, stored.placement, { ...stored.occasion, agent: facts });
    const lastDay = createdAt.getTime() + settings.keyDays * DAY_MS;
    const expiresAt = rest.expiresAt && new Date(Math.min(rest.expiresAt.getTime(), lastDay));
    return { ...agent, ...rest, expiresAt, kind: facts.kind, approved: approvesAgent(settings, facts) };
  });
}

const READ_DAYS = 30;
const MAX_READS = 200;
const CONTENT_TOOLS = Object.values(OPERATIONS).flatMap(({ effect, names }) =>
  effect === "content" ? Object.values(names) : [],
);

export interface AgentReads {
  since: Date;
  /** Latest first. The audit log has no names, so a file has one only while it is picked. */
  files: { fileId: string | null; name: string | null; mimeType: string | null; reads: number; lastAt: Date | null }[];
  /** Of all the files, where there are more than are listed. */
  total: number;
}

/** The files whose content went to an agent. */
export async function agentReads(
  { db, now }: Core,
  userId: string,
  agentId: string,
  scope: Scope = WHOLE_WORKSPACE,
): Promise<AgentReads> {
  const since = new Date(now().getTime() - READ_DAYS * DAY_MS);
  const rows = await db
    .select({
      fileId: auditEvents.fileId,
      name: picks.name,
      mimeType: picks.mimeType,
      reads: count(),
      lastAt: max(auditEvents.time),
      total: sql<number>`(count(*) over ())::int`,
    })
    .from(auditEvents)
    .leftJoin(picks, and(eq(picks.userId, userId), eq(picks.fileId, auditEvents.fileId)))
    .where(
      and(
        eq(auditEvents.userId, userId),
        withinScope(scope, auditEvents.orgUnitId),
        gte(auditEvents.time, since),
        eq(auditEvents.agentId, agentId),
        eq(auditEvents.outcome, "allowed"),
        inArray(auditEvents.tool, CONTENT_TOOLS),
      ),
    )
    .groupBy(auditEvents.fileId, picks.name, picks.mimeType)
    .orderBy(desc(max(auditEvents.time)), auditEvents.fileId)
    .limit(MAX_READS);
  return { since, files: rows.map(({ total: _, ...file }) => file), total: rows[0]?.total ?? 0 };
}
