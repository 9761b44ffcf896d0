import { agents } from "@picket/db";
import { z } from "zod";
import { allowanceUse } from "../../records/allowance/allowance.ts";
import { directoryStatus } from "../../records/directory/status.ts";
import { policyInForce } from "../../records/people/person.ts";
import { grantedBy } from "../../rules/policy/lists.ts";
import { isCeiling, rulesOf } from "../../rules/policy/policy.ts";
import { activity, RANGES } from "../audit/activity.ts";
import { router, viewerProcedure } from "../trpc.ts";

export const overview = router({
  activity: viewerProcedure
    .input(z.strictObject({ range: z.enum(RANGES).default("7d") }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => activity(services, admin, input.range)),

  /** A failed sync shows to every admin. Set-up concerns the whole Workspace, so an OU admin has no checklist. */
  health: viewerProcedure.query(async ({ ctx: { services, admin } }) => {
    const [status, policy, connected] = await Promise.all([
      directoryStatus(services),
      policyInForce(services),
      services.db.select({ id: agents.id }).from(agents).limit(1),
    ]);
    const rules = rulesOf(policy).flatMap(({ kind, rule }) => (isCeiling(kind) ? [] : rule));
    const checklist = {
      directorySynced: status.lastSuccess !== null,
      serviceOn: rules.some(({ service }) => service === "on"),
      sharedDrivesApproved: rules.some(({ sources }) =>
        grantedBy(sources).some((entry) => /^(any-)?shared-drive/.test(entry)),
      ),
      agentConnected: connected.length > 0,
    };
    return {
      directory: {
        linked: status.link !== null,
        running: status.running !== null,
        syncedAt: status.lastSuccess?.at ?? null,
        stale: status.stale,
        lastError: status.lastError,
      },
      allowance: admin.orgUnitId === null ? await allowanceUse(services) : null,
      checklist: admin.orgUnitId === null ? checklist : null,
    };
  }),
});
