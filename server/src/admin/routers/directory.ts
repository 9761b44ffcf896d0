import { z } from "zod";
import { recordEvent } from "../../records/audit/record-event.ts";
import { directoryStatus } from "../../records/directory/status.ts";
import { startSync } from "../../records/directory/sync.ts";
import { listOrgUnits, searchGroups } from "../../records/people/search.ts";
import { limit, search } from "../inputs.ts";
import { router, superAdminProcedure, viewerProcedure, workspaceViewerProcedure } from "../trpc.ts";

export const directory = router({
  orgUnits: viewerProcedure
    .input(z.strictObject({ search }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => listOrgUnits(services.db, admin, input.search)),

  groups: workspaceViewerProcedure
    .input(z.strictObject({ search, limit }).prefault({}))
    .query(({ ctx, input }) => searchGroups(ctx.services.db, input.search, input.limit)),

  status: workspaceViewerProcedure.query(({ ctx }) => directoryStatus(ctx.services)),

  /** Returns at once; `status` shows the progress and the end. */
  sync: superAdminProcedure.mutation(async ({ ctx: { services, admin } }) => {
    const { started } = await startSync(services, admin.actor);
    // The sync records its own end, which a crash could cut off.
    if (started)
      await recordEvent(services.db, { time: services.now(), event: "directory_sync_started", actor: admin.actor });
    return { started };
  }),
});
