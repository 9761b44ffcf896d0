import { and, eq, getTableColumns, inArray, lte, picks, type SQL, sql } from "@picket/db";
import { DAY_MS } from "../../platform/time.ts";
import { cursorOf, type Keyset } from "../people/keyset.ts";
import { storedSettings } from "../people/person.ts";
import { hasWords } from "../people/search.ts";
import type { PolicyStore } from "../revisions/policies.ts";
import { sourceNames } from "../sources/names.ts";

/** How long before a pick expires its user is warned. */
const WARNING_DAYS = 14;

export interface PickSummary extends Omit<typeof picks.$inferSelect, "userId" | "facts" | "resourceKey"> {
  /** Null for a shared drive that no admin has labelled. */
  sourceLabel: string | null;
  /** Both are null while the user's OU is unknown. */
  expiresAt: Date | null;
  expiry: "live" | "soon" | "expired" | null;
  /** The agents that it is assigned to. An agent that sees all picks needs no assignment. */
  agentIds: string[];
}

export interface PickQuery {
  search?: string;
  /** Only picks that have expired or soon will. */
  expiring?: boolean;
  /** Only picks assigned to this agent. */
  agentId?: string | undefined;
  fileIds?: string[];
  order?: keyof typeof ORDERS;
  cursor?: Keyset | null | undefined;
  limit: number;
}

export interface PickPage {
  picks: PickSummary[];
  nextCursor: string | null;
  /** Of all the user's picks, whatever the query. */
  counts: { total: number; soon: number; expired: number };
}

/** Text that sorts as the order does, so that a cursor is one kind of thing. */
const ORDERS = {
  newest: sql<string>`(99999999999999 - (extract(epoch from ${picks.pickedAt}) * 1000)::bigint)::text`,
  name: sql<string>`left(lower(${picks.name}), 200)`,
};

const { userId: _, facts: __, resourceKey: ___, ...COLUMNS } = getTableColumns(picks);
const ASSIGNED = sql`assignments where assignments.user_id = picks.user_id and assignments.file_id = picks.file_id`;

/** From Picket's own records: it asks nothing of Drive. */
export async function listPicks(
  services: PolicyStore & { now(): Date },
  userId: string,
  query: PickQuery,
): Promise<PickPage> {
  const { search = "", expiring, agentId, fileIds, order = "newest", cursor, limit } = query;
  const { db } = services;
  const days = (await storedSettings(services, userId))?.settings.pickDays;
  const endsWithin = (ahead: number): SQL =>
    days === undefined ? sql`false` : lte(picks.pickedAt, new Date(services.now().getTime() + (ahead - days) * DAY_MS));
  const expiry = sql<"live" | "soon" | "expired">`case when ${endsWithin(0)} then 'expired'
    when ${endsWithin(WARNING_DAYS)} then 'soon' else 'live' end`;
  const counted = (state: string): SQL<number> => sql`(count(*) filter (where ${expiry} = ${state}))::int`;

  const [rows, [counts = { total: 0, soon: 0, expired: 0 }]] = await Promise.all([
    db
      .select({
        ...COLUMNS,
        expiry,
        key: ORDERS[order],
        agentIds: sql<string[]>`array(select agent_id::text from ${ASSIGNED})`,
      })
      .from(picks)
      .where(
        and(
          eq(picks.userId, userId),
          hasWords(sql`lower(${picks.name})`, search),
          expiring ? endsWithin(WARNING_DAYS) : undefined,
          agentId ? sql`exists (select from ${ASSIGNED} and agent_id = ${agentId})` : undefined,
          fileIds && inArray(picks.fileId, fileIds),
          cursor ? sql`(${ORDERS[order]}, ${picks.fileId}) > (${cursor[0]}, ${cursor[1]})` : undefined,
        ),
      )
      .orderBy(ORDERS[order], picks.fileId)
      .limit(limit + 1),
    db
      .select({ total: sql<number>`count(*)::int`, soon: counted("soon"), expired: counted("expired") })
      .from(picks)
      .where(eq(picks.userId, userId)),
  ]);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const labelOf = await sourceNames(
    db,
    rows.map(({ source }) => source),
  );
  return {
    picks: rows.slice(0, limit).map(({ key: _key, ...pick }) => ({
      ...pick,
      sourceLabel: labelOf(pick.source),
      expiresAt: days === undefined ? null : new Date(pick.pickedAt.getTime() + days * DAY_MS),
      expiry: days === undefined ? null : pick.expiry,
    })),
    nextCursor: last ? cursorOf([last.key, last.fileId]) : null,
    counts,
  };
}
