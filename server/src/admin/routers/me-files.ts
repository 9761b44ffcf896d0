import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { openPickTarget } from "../../gate/links.ts";
import { pickFiles } from "../../gate/pick-files.ts";
import { fileRefSchema } from "../../google/file-link.ts";
import { liveAgent } from "../../records/agents/list.ts";
import { assignPicks, removePicks, requirePicks } from "../../records/picks/change.ts";
import { listPicks } from "../../records/picks/list.ts";
import { pickNames } from "../../records/picks/store.ts";
import { fileIds, pickQuery } from "../inputs.ts";
import { pickStatuses, refreshNames } from "../pick-status.ts";
import { router, userProcedure } from "../trpc.ts";

const resourceKey = z.string().regex(/^[\w.-]{0,200}$/, "Use the resource key that the Picker gave");
const pickedFile = z
  .strictObject({ id: fileRefSchema, resourceKey: resourceKey.nullish() })
  .transform(({ id: ref, resourceKey }) => (resourceKey ? { ...ref, resourceKey } : ref));

export const files = router({
  /** `live: false` leaves out each file's status, and with it the wait for Drive. */
  list: userProcedure
    .input(pickQuery.extend({ live: z.boolean().default(true) }).prefault({}))
    .query(async ({ ctx: { services, user }, input }) => {
      if (input.live && !input.cursor && (input.search || input.order === "name"))
        await refreshNames(services, user.id);
      const page = await listPicks(services, user.id, input);
      const ids = input.live ? page.picks.map(({ fileId }) => fileId) : [];
      const statuses = await pickStatuses(services, { userId: user.id, agentId: input.agentId }, ids);
      const names = await pickNames(services.db, user.id, ids);
      const picks = page.picks.map((pick, index) => ({
        ...pick,
        name: names.get(pick.fileId) ?? pick.name,
        status: statuses[index] ?? null,
      }));
      return { ...page, picks };
    }),

  /** What Google's Picker needs. A mutation, so that only Picket's own pages can ask for the token. */
  picker: userProcedure.mutation(async ({ ctx: { services, user } }) => {
    const token = await services.drives.pickerToken(user.id);
    if (!token)
      throw new TRPCError({
        code: "PRECONDITION_FAILED",
        message: "Drive is not connected, or Google has ended the connection. Connect Drive, then pick files.",
      });
    const { clientId, appId, apiKey, endpoints } = services.config.google;
    return {
      token: token.token,
      expiresAt: token.expiresAt,
      clientId,
      appId,
      apiKey,
      scriptUrl: endpoints.pickerScript,
    };
  }),

  /** Picks or renews each file that passes, and assigns it to the agent if one is named. */
  pick: userProcedure
    .input(z.strictObject({ files: z.array(pickedFile).min(1).max(1000), agentId: z.guid().optional() }))
    .mutation(({ ctx: { services, user }, input }) => pickFiles(services, user.id, input.files, input.agentId)),

  renew: userProcedure.input(z.strictObject({ fileIds })).mutation(async ({ ctx: { services, user }, input }) => {
    await requirePicks(services.db, { ...input, userId: user.id });
    return pickFiles(
      services,
      user.id,
      input.fileIds.map((id) => ({ id })),
    );
  }),

  remove: userProcedure.input(z.strictObject({ fileIds })).mutation(async ({ ctx: { services, user }, input }) => ({
    removed: await removePicks(services, { ...input, userId: user.id }),
  })),

  assign: userProcedure
    .input(z.strictObject({ fileIds, agentId: z.guid(), assigned: z.boolean() }))
    .mutation(({ ctx: { services, user }, input }) => assignPicks(services, { ...input, userId: user.id })),

  /** What a `/pick` link asks for, given its query. Drive is not asked about a file that nobody has picked. */
  request: userProcedure
    .input(z.strictObject({ agent: z.guid(), file: fileRefSchema.optional(), target: z.string().max(2000).optional() }))
    .query(async ({ ctx: { services, user }, input }) => {
      const { id, name, clientId, sees } = await liveAgent(services.db, user.id, input.agent);
      const fileId = input.target ? openPickTarget(services, user.id, input.target) : input.file?.id;
      if (!fileId)
        throw new TRPCError({
          code: "NOT_FOUND",
          message: "This link is incomplete, or was made for someone else. Ask the agent for a new one.",
        });
      // For the sake of its present name.
      if ((await pickNames(services.db, user.id, [fileId])).size > 0)
        await pickStatuses(services, { userId: user.id }, [fileId]);
      const { picks } = await listPicks(services, user.id, { fileIds: [fileId], limit: 1 });
      return {
        agent: { id, name, clientId, sees },
        fileId,
        viaShortcut: Boolean(input.target),
        pick: picks[0] ?? null,
      };
    }),
});
