import { eq, orgUnits, workspace } from "@picket/db";
import { mcpUrlOf } from "../../platform/config/config.ts";
import { connectionOf } from "../../records/connections/status.ts";
import { publicProcedure } from "../trpc.ts";

/** Who is asking, and what every page needs to know. */
export const session = publicProcedure.query(async ({ ctx: { services, user, admin } }) => {
  const { db, config } = services;
  const [[state], [orgUnit], connection] = await Promise.all([
    user || admin
      ? db.select({ pausedAt: workspace.pausedAt, revision: workspace.policyRevision }).from(workspace)
      : [],
    admin?.orgUnitId
      ? db.select({ id: orgUnits.id, path: orgUnits.path }).from(orgUnits).where(eq(orgUnits.id, admin.orgUnitId))
      : [],
    user && connectionOf(db, user.id),
  ]);
  return {
    user: user && { id: user.id, email: user.email, name: user.name },
    role: admin?.role ?? null,
    /** The top of an OU admin's subtree. */
    orgUnit: orgUnit ?? null,
    paused: Boolean(state?.pausedAt),
    /** Differs once the policy or the person's Drive connection has changed, so that an open page knows to ask again. */
    stamp: [state?.revision, ...Object.values(connection?.grants ?? {})].join(),
    banner: config.banner ?? null,
    url: config.url,
    mcpUrl: mcpUrlOf(config),
    /** Expiry is judged by this clock, not the browser's. */
    now: services.now(),
  };
});
