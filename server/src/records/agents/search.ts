import { agents, and, credentials, type Db, eq, inArray, isNull, sql, users } from "@picket/db";
import { cursorOf, type Keyset } from "../people/keyset.ts";
import { hasWords } from "../people/search.ts";
import { type Scope, withinScope } from "../roles/admin.ts";

export interface AgentQuery {
  /** Words of the person's name or address, or of the agent's name or client. */
  search: string;
  kind?: "key" | "oauth" | undefined;
  cursor?: Keyset | null | undefined;
  limit: number;
}

export interface FoundAgent extends Omit<typeof agents.$inferSelect, "revokedAt"> {
  user: string;
  /** A key's end. A client renews its own tokens. */
  expiresAt: Date | null;
}

/** Everyone's keys and agents that are not revoked, in order of address. */
export async function searchAgents(
  db: Db,
  scope: Scope,
  { search, kind, cursor, limit }: AgentQuery,
): Promise<{ agents: FoundAgent[]; nextCursor: string | null }> {
  const words = sql`${users.words} || lower(concat_ws(' ', '', ${agents.name}, ${agents.clientId}, ${agents.presets}[1]))`;
  const found = await db
    .select({ agent: agents, user: users.email, expiresAt: credentials.expiresAt })
    .from(agents)
    .innerJoin(users, eq(users.id, agents.userId))
    .leftJoin(credentials, and(eq(credentials.agentId, agents.id), isNull(agents.clientId)))
    .where(
      and(
        isNull(agents.revokedAt),
        withinScope(scope, users.orgUnitId),
        kind && sql`(${agents.clientId} is null) = ${kind === "key"}`,
        hasWords(words, search),
        cursor ? sql`${users.email} >= ${cursor[0]}` : undefined,
        cursor ? sql`(${users.email}, ${agents.id}::text) > (${cursor[0]}, ${cursor[1]})` : undefined,
      ),
    )
    .orderBy(users.email, sql`${agents.id}::text`)
    .limit(limit + 1);
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    agents: found.slice(0, limit).map(({ agent: { revokedAt: _, ...agent }, ...rest }) => ({ ...agent, ...rest })),
    nextCursor: last ? cursorOf([last.user, last.agent.id]) : null,
  };
}

/** Those of the agents whose people are in an admin's scope. */
export function agentsInScope(db: Db, scope: Scope, ids: string[]): Promise<{ agentId: string; userId: string }[]> {
  return db
    .select({ agentId: agents.id, userId: agents.userId })
    .from(agents)
    .innerJoin(users, eq(users.id, agents.userId))
    .where(and(inArray(agents.id, ids), withinScope(scope, users.orgUnitId)));
}
