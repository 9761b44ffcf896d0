import { type Db, desc, eq, mcpRequests, sql } from "@picket/db";
import { DriveRefusal } from "../../google/drive.ts";
import { Rejection } from "../../google/rest/errors.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Core } from "../../platform/core.ts";

const PROJECT = "";

/** Google's free tier, and a share that leaves most of it to others. */
const DEFAULTS = { dailyRequests: 5000, userPercent: 20 };

const PACIFIC_DAY = new Intl.DateTimeFormat("en-CA", { timeZone: "America/Los_Angeles" });

function limitsOf({ allowance }: Config): { limit: number; userLimit: number } {
  const limit = allowance?.dailyRequests ?? DEFAULTS.dailyRequests;
  return { limit, userLimit: Math.ceil((limit * (allowance?.userPercent ?? DEFAULTS.userPercent)) / 100) };
}

/** False, and nothing counted, at the limit. A replica whose clock is behind counts toward the newer day. */
async function take(db: Db, userId: string, day: string, limit: number): Promise<boolean> {
  const isNewDay = sql`${mcpRequests.day} < excluded.day`;
  const taken = await db
    .insert(mcpRequests)
    .values({ userId, day, requests: 1 })
    .onConflictDoUpdate({
      target: mcpRequests.userId,
      set: {
        day: sql`greatest(${mcpRequests.day}, excluded.day)`,
        requests: sql`case when ${isNewDay} then 1 else ${mcpRequests.requests} + 1 end`,
      },
      setWhere: sql`${isNewDay} or ${mcpRequests.requests} < ${limit}`,
    })
    .returning({ requests: mcpRequests.requests });
  return taken.length > 0;
}

/** Counts one request to Google's MCP server, for all replicas. It throws where the person or the project has none left. */
export async function countRequest({ db, config, now }: Core, userId: string): Promise<void> {
  const { limit, userLimit } = limitsOf(config);
  const day = PACIFIC_DAY.format(now());
  await db.transaction(async (tx) => {
    if (!(await take(tx, userId, day, userLimit))) throw new DriveRefusal("over_share");
    if (await take(tx, PROJECT, day, limit)) return;
    throw new Rejection(
      "upstream_unavailable",
      "This Workspace has used up the day's requests to Google's MCP server. They are renewed at midnight Pacific time; until then, trying again will not help unless Picket's operator raises PICKET_MCP_DAILY_REQUESTS.",
    );
  });
}

export interface AllowanceUse {
  used: number;
  limit: number;
  /** The most that any one person has used. */
  mostByOne: number;
  userLimit: number;
}

/** Today's use. Null where Drive is not reached through Google's MCP server. */
export async function allowanceUse({ db, config, now }: Core): Promise<AllowanceUse | null> {
  if (config.upstream !== "mcp") return null;
  // The project's count is the sum of the others, so it comes first.
  const [project, busiest] = await db
    .select({ requests: mcpRequests.requests })
    .from(mcpRequests)
    .where(eq(mcpRequests.day, PACIFIC_DAY.format(now())))
    .orderBy(desc(mcpRequests.requests))
    .limit(2);
  return { used: project?.requests ?? 0, mostByOne: busiest?.requests ?? 0, ...limitsOf(config) };
}
