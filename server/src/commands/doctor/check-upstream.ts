import { and, eq, grants, sql } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import type { Drive } from "../../google/drive.ts";
import { findDrift } from "../../google/mcp/drift.ts";
import type { Core } from "../../platform/core.ts";
import { type AllowanceUse, allowanceUse } from "../../records/allowance/allowance.ts";
import { GRANT_STAMP } from "../../records/connections/grants.ts";
import { failed, ok, type Result, warning } from "./finding.ts";

const NEARLY = 0.8;

async function checkTools({ config }: Core): Promise<Result> {
  const details = await findDrift(config.google.endpoints.driveMcp);
  if (Object.keys(details).length === 0)
    return ok("Google's MCP server lists every tool and argument that Picket uses.");
  const remedy = "Upgrade Picket, or send this report to its maintainers. Calls that need these tools may fail.";
  return { ...failed("The tools of Google's MCP server have changed.", remedy), details };
}

async function checkAllowance(core: Core): Promise<Result> {
  const { used, limit, userLimit } = (await allowanceUse(core)) as AllowanceUse;
  const message = `${used} of today's ${limit} requests are used. One person may use ${userLimit}.`;
  return used < limit * NEARLY
    ? ok(message)
    : warning(message, "If Google allows the project more, raise PICKET_MCP_DAILY_REQUESTS.");
}

/** Under `mcp` alone. The agent flag, the service and the scope show in the check of Drive, which then uses that server. */
export const upstreamChecks = (core: Core): Record<string, () => Promise<Result>> =>
  core.config.upstream === "mcp"
    ? { "MCP tools": () => checkTools(core), "MCP allowance": () => checkAllowance(core) }
    : {};

/** For the probe: a person's Drive through Google's MCP server, as their agents reach it. Undefined under `rest`. */
export async function mcpDriveOf(
  { config, db, drives }: Gate,
  userId: string,
  signal: AbortSignal,
): Promise<Drive | undefined> {
  if (config.upstream !== "mcp") return undefined;
  const [grant] = await db
    .select({ stamp: sql<string>`${sql.raw(GRANT_STAMP)}` })
    .from(grants)
    .where(and(eq(grants.userId, userId), eq(grants.access, "picked")));
  return drives.open({ userId, access: "picked", stamp: grant?.stamp }, { signal, labels: [], spend() {} });
}
