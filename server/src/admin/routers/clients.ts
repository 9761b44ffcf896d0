import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { redirectUrisSchema } from "../../sign-in/oauth/client-metadata.ts";
import { listClients, registerClient, removeClient } from "../../sign-in/oauth/clients.ts";
import { router, superAdminProcedure, viewerProcedure } from "../trpc.ts";

/** OAuth clients registered by hand. Registering one approves it for nobody: the `agents` setting does that. */
export const clients = router({
  list: viewerProcedure.query(({ ctx }) => listClients(ctx.services)),

  register: superAdminProcedure
    .input(
      z.strictObject({
        name: z.string().trim().min(1).max(100),
        redirectUris: redirectUrisSchema,
        confidential: z.boolean(),
      }),
    )
    .mutation(({ ctx, input }) => registerClient(ctx.services, input, ctx.admin.actor)),

  remove: superAdminProcedure
    .meta({ urgent: true })
    .input(z.strictObject({ clientId: z.string().max(100) }))
    .mutation(async ({ ctx, input }) => {
      const removed = await removeClient(ctx.services, input.clientId, ctx.admin.actor);
      if (removed) return removed;
      throw new TRPCError({ code: "NOT_FOUND", message: "No client is registered with that id. Reload the list." });
    }),
});
