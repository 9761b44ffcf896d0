import { z } from "zod";
import { retentionDays, setRetention } from "../../records/audit/expire.ts";
import { disclosureGaps } from "../../records/disclosures/gaps.ts";
import { auditFilterSchema } from "../audit/filter.ts";
import { auditDetail, auditPage, rowKeySchema } from "../audit/page.ts";
import { countRows } from "../audit/rows.ts";
import { auditSelection, requireKnownNames } from "../audit/selection.ts";
import { limit } from "../inputs.ts";
import { router, superAdminSessionProcedure, viewerProcedure } from "../trpc.ts";

/** The export and the feed are plain HTTP: see audit/routes.ts. */
export const audit = router({
  list: viewerProcedure
    .input(
      z.strictObject({ filter: auditFilterSchema.prefault({}), cursor: rowKeySchema.nullish(), limit }).prefault({}),
    )
    .query(({ ctx: { services, admin }, input }) => auditPage(services.db, admin, input)),

  // Apart from `list`, so that a page of rows never waits for the count.
  total: viewerProcedure
    .input(z.strictObject({ filter: auditFilterSchema.prefault({}) }).prefault({}))
    .query(async ({ ctx: { services, admin }, input }) => {
      await requireKnownNames(services.db, admin, input.filter);
      return countRows(services.db, await auditSelection(services.db, admin, input.filter));
    }),

  /** What the `file` filter cannot find. */
  unknown: viewerProcedure.query(({ ctx }) => disclosureGaps(ctx.services.db)),

  get: viewerProcedure
    .input(z.strictObject({ key: rowKeySchema }))
    .query(({ ctx: { services, admin }, input }) => auditDetail(services.db, admin, input.key)),

  retention: viewerProcedure.query(async ({ ctx }) => ({ days: await retentionDays(ctx.services.db) })),

  // Shortening it erases evidence, so it takes a person, and never reaches the last week.
  setRetention: superAdminSessionProcedure
    .input(z.strictObject({ days: z.int().min(7).max(3650) }))
    .mutation(({ ctx: { services, admin }, input }) => setRetention(services, input.days, admin.actor)),
});
