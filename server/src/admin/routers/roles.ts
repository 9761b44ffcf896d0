import { z } from "zod";
import { ROLES, TOKEN_ROLES } from "../../records/roles/admin.ts";
import { createAdminToken, listAdminTokens, revokeAdminToken } from "../../records/roles/admin-tokens.ts";
import { grantRole, listRoles, removeRole } from "../../records/roles/grant.ts";
import { id, label } from "../inputs.ts";
import { router, superAdminProcedure, superAdminSessionProcedure, workspaceViewerProcedure } from "../trpc.ts";

const roleChoice = z.strictObject({ role: z.enum(ROLES), orgUnitId: id.nullish() });

export const roles = router({
  list: workspaceViewerProcedure.query(({ ctx }) => listRoles(ctx.services.db)),

  grant: superAdminSessionProcedure
    .input(roleChoice.extend({ userId: id }))
    .mutation(({ ctx: { services, admin }, input }) => grantRole(services, { ...input, actor: admin.actor })),

  remove: superAdminSessionProcedure
    .meta({ urgent: true })
    .input(z.strictObject({ userId: id }))
    .mutation(({ ctx: { services, admin }, input }) => removeRole(services, input.userId, admin.actor)),
});

export const tokens = router({
  list: workspaceViewerProcedure.query(({ ctx: { services } }) => listAdminTokens(services.db, services.now())),

  create: superAdminSessionProcedure
    .input(roleChoice.extend({ role: z.enum(TOKEN_ROLES), name: label, days: z.int().min(1).max(365) }))
    .mutation(({ ctx: { services, user }, input }) => createAdminToken(services, { ...input, createdBy: user.id })),

  revoke: superAdminProcedure
    .meta({ urgent: true })
    .input(z.strictObject({ id: z.guid() }))
    .mutation(({ ctx: { services, admin }, input }) => revokeAdminToken(services, input.id, admin.actor)),
});
