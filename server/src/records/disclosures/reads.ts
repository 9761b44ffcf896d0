import { and, auditEvents, count, desc, eq, gte, max, picks, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";
import { type Scope, WHOLE_WORKSPACE, withinScope } from "../roles/admin.ts";
import { idsAt } from "./levels.ts";

export const READ_DAYS = 30;
const MAX_READS = 200;

export interface AgentReads {
  since: Date;
  /** Latest first. The audit log has no names, so a file has one only while it is picked. */
  files: { fileId: string | null; name: string | null; mimeType: string | null; reads: number; lastAt: Date | null }[];
  /** Of all the files, where there are more than are listed. */
  total: number;
}

/** The files whose content went to an agent by any tool, whether or not the agent has since been revoked. */
export async function agentReads(
  { db, now }: Core,
  userId: string,
  agentId: string,
  scope: Scope = WHOLE_WORKSPACE,
): Promise<AgentReads> {
  const since = new Date(now().getTime() - READ_DAYS * DAY_MS);
  const fileId = sql<string>`given.id`;
  const rows = await db
    .select({
      fileId,
      name: picks.name,
      mimeType: picks.mimeType,
      reads: count(),
      lastAt: max(auditEvents.time),
      total: sql<number>`(count(*) over ())::int`,
    })
    .from(auditEvents)
    .crossJoinLateral(sql`unnest(${idsAt("content")}) as given (id)`)
    .leftJoin(picks, and(eq(picks.userId, userId), eq(picks.fileId, fileId)))
    .where(
      and(
        eq(auditEvents.userId, userId),
        withinScope(scope, auditEvents.orgUnitId),
        gte(auditEvents.time, since),
        eq(auditEvents.agentId, agentId),
      ),
    )
    .groupBy(fileId, picks.name, picks.mimeType)
    .orderBy(desc(max(auditEvents.time)), fileId)
    .limit(MAX_READS);
  return { since, files: rows.map(({ total: _, ...file }) => file), total: rows[0]?.total ?? 0 };
}
