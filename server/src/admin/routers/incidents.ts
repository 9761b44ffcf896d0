import { z } from "zod";
import { fileRefSchema } from "../../google/file-link.ts";
import { revokeAgent } from "../../records/agents/revoke.ts";
import { agentsInScope, searchAgents } from "../../records/agents/search.ts";
import { acknowledgeAlerts, alertThresholds, openAlerts, setAlertThresholds } from "../../records/alerts/store.ts";
import { thresholdsSchema } from "../../records/alerts/thresholds.ts";
import { exposureOf } from "../../records/disclosures/exposure.ts";
import { keysetSchema } from "../../records/people/keyset.ts";
import { sinkStatuses } from "../../records/sinks/status.ts";
import { freeze, unfreeze } from "../incidents/freeze.ts";
import { listFreezes } from "../incidents/list-freezes.ts";
import { revokeUser } from "../incidents/revoke-user.ts";
import { doubtAbout, frozenNamed, personNamed, targetSchema, userSchema } from "../incidents/targets.ts";
import { limit, search } from "../inputs.ts";
import {
  editorProcedure,
  router,
  superAdminProcedure,
  superAdminSessionProcedure,
  viewerProcedure,
  workspaceViewerProcedure,
} from "../trpc.ts";

const ids = z.array(z.guid()).min(1).max(200, "Send at most 200 at a time");
const stopProcedure = editorProcedure.meta({ urgent: true });

export const freezes = router({
  list: viewerProcedure.query(({ ctx: { services, admin } }) => listFreezes(services.db, admin)),

  freeze: stopProcedure.input(targetSchema).mutation(async ({ ctx: { services, admin }, input }) => {
    const frozen = await frozenNamed(services.db, admin, input);
    const changed = await freeze(services, admin, frozen);
    // The freeze stands either way, so a failure to look must not make it seem to have failed.
    return { changed, warning: await doubtAbout(services.db, frozen).catch(() => undefined) };
  }),

  unfreeze: editorProcedure.input(targetSchema).mutation(async ({ ctx: { services, admin }, input }) => ({
    changed: await unfreeze(services, admin, await frozenNamed(services.db, admin, input)),
  })),
});

export const incidents = router({
  exposure: viewerProcedure
    .input(z.strictObject({ file: fileRefSchema }))
    .query(({ ctx: { services, admin }, input }) => exposureOf(services.db, admin, input.file.id)),

  agents: viewerProcedure
    .input(
      z
        .strictObject({ search, kind: z.enum(["key", "oauth"]).optional(), cursor: keysetSchema.nullish(), limit })
        .prefault({}),
    )
    .query(({ ctx: { services, admin }, input }) => searchAgents(services.db, admin, input)),

  revokeAgents: stopProcedure
    .input(z.strictObject({ agentIds: ids }))
    .mutation(async ({ ctx: { services, admin }, input }) => {
      let revoked = 0;
      for (const agent of await agentsInScope(services.db, admin, input.agentIds))
        revoked += Number(await revokeAgent(services, { ...agent, actor: admin.actor }));
      return { revoked };
    }),

  revokeUser: stopProcedure
    .input(z.strictObject({ user: userSchema }))
    .mutation(async ({ ctx: { services, admin }, input }) =>
      revokeUser(services, admin, await personNamed(services.db, admin, input.user)),
    ),

  sinks: workspaceViewerProcedure.query(({ ctx }) => sinkStatuses(ctx.services)),
});

export const alerts = router({
  list: viewerProcedure.query(({ ctx: { services, admin } }) => openAlerts(services.db, admin)),

  // It closes an alert for everyone, and an alert may be about an OU admin.
  acknowledge: superAdminProcedure
    .input(z.strictObject({ ids }))
    .mutation(async ({ ctx: { services, admin }, input }) => ({
      acknowledged: await acknowledgeAlerts(services, input.ids, admin.actor),
    })),

  thresholds: workspaceViewerProcedure.query(({ ctx }) => alertThresholds(ctx.services.db)),

  // It takes a person, so that a leaked token cannot hide its own use.
  setThresholds: superAdminSessionProcedure
    .input(thresholdsSchema)
    .mutation(({ ctx: { services, admin }, input }) => setAlertThresholds(services, input, admin.actor)),
});
