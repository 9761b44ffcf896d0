import { z } from "zod";
import { directoryStatus } from "../../directory/status.ts";
import { startSync } from "../../directory/sync.ts";
import { listOrgUnits, searchGroups } from "../../people/search.ts";
import { limit, search } from "../inputs.ts";
import { router, superAdminProcedure, viewerProcedure, workspaceViewerProcedure } from "../trpc.ts";

export const directory = router({
  orgUnits: viewerProcedure
    .input(z.object({ search }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => listOrgUnits(services.db, admin, input.search)),

  groups: workspaceViewerProcedure
    .input(z.object({ search, limit }).prefault({}))
    .query(({ ctx, input }) => searchGroups(ctx.services.db, input.search, input.limit)),

  status: workspaceViewerProcedure.query(({ ctx }) => directoryStatus(ctx.services)),

  /** Returns at once; `status` shows the progress and the end. The sync's own audit row names the admin. */
  sync: superAdminProcedure.mutation(({ ctx: { services, admin } }) => startSync(services, admin.actor)),
});
