import { accessRequests } from "@picket/db";
import { z } from "zod";
import { holderSchema } from "../../rules/policy/edits.ts";
import { AGENT_PRESETS } from "../../rules/policy/settings.ts";
import { declineRequest, grantRequest, listAccessRequests } from "../requests/answer.ts";
import { ask, ownRequests } from "../requests/ask.ts";
import { editorProcedure, router, userProcedure, viewerProcedure } from "../trpc.ts";

const words = z
  .string()
  .trim()
  .max(1000, "Keep it to 1,000 characters")
  .refine((text) => !text.includes("\0"), "Leave out control characters");

const answer = z.strictObject({ id: z.guid(), reply: words.default("") });

/** People ask for what they were refused, and admins answer. */
export const requests = router({
  mine: userProcedure.query(({ ctx: { services, user } }) => ownRequests(services, user.id)),

  ask: userProcedure
    .input(
      z.strictObject({
        key: z.enum(accessRequests.key.enumValues),
        entry: z.string().max(2000).default(""),
        reason: words.min(1, "Say what you need it for"),
      }),
    )
    .mutation(({ ctx: { services, user }, input }) => ask(services, user.id, input)),

  list: viewerProcedure.query(({ ctx: { services, admin } }) => listAccessRequests(services, admin)),

  grant: editorProcedure
    .input(answer.extend({ target: holderSchema, preset: z.enum(AGENT_PRESETS).optional() }))
    .mutation(({ ctx: { services, admin }, input }) => grantRequest(services, admin, input)),

  decline: editorProcedure
    .input(answer)
    .mutation(({ ctx: { services, admin }, input }) => declineRequest(services, admin, input.id, input.reply)),
});
