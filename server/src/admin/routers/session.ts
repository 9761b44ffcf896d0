import { eq, orgUnits, workspace } from "@picket/db";
import { mcpUrlOf } from "../../platform/config/config.ts";
import { connectionOf } from "../../records/connections/status.ts";
import { isPersonFrozen } from "../../records/freezes/frozen.ts";
import { publicProcedure } from "../trpc.ts";

/** Who is asking, and what every page needs to know. */
export const session = publicProcedure.query(async ({ ctx: { services, user, admin } }) => {
  const { db, config } = services;
  const [[state], [orgUnit], connection, frozen] = await Promise.all([
    user || admin
      ? db.select({ pausedAt: workspace.pausedAt, revision: workspace.policyRevision }).from(workspace)
      : [],
    admin?.orgUnitId
      ? db.select({ id: orgUnits.id, path: orgUnits.path }).from(orgUnits).where(eq(orgUnits.id, admin.orgUnitId))
      : [],
    user && connectionOf(db, user.id),
    user && isPersonFrozen(db, user.id),
  ]);
  return {
    user: user && { id: user.id, email: user.email, name: user.name },
    role: admin?.role ?? null,
    /** The top of an OU admin's subtree. */
    orgUnit: orgUnit ?? null,
    paused: Boolean(state?.pausedAt),
    frozen: Boolean(frozen),
    /** An open page watches these two, to know when to ask again. */
    policyRevision: state?.revision ?? null,
    grants: connection?.grants ?? null,
    banner: config.banner ?? null,
    url: config.url,
    mcpUrl: mcpUrlOf(config),
    /** Expiry is judged by this clock, not the browser's. */
    now: services.now(),
  };
});
