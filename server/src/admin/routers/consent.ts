import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { listPicks } from "../../records/picks/list.ts";
import { WORDING } from "../../rules/decision/wording.ts";
import { allowConsent, denyConsent } from "../../sign-in/consent/answer.ts";
import { describeConsent } from "../../sign-in/consent/describe.ts";
import { returnPath } from "../../sign-in/oauth/paths.ts";
import { pickStatuses } from "../pick-status.ts";
import { router, userProcedure } from "../trpc.ts";

const request = z.strictObject({ uid: z.string().regex(/^[\w-]{1,100}$/) });

function gone(): never {
  throw new TRPCError({
    code: "NOT_FOUND",
    message: "This request has expired, is already finished, or was made for someone else. Start again from the agent.",
  });
}

const MAX_PICKS_CHECKED = 1000;

export const consent = router({
  get: userProcedure.input(request).query(async ({ ctx: { services, user }, input }) => {
    const consent = (await describeConsent(services, input.uid, user.id)) ?? gone();
    const { agentId, limitedAgentId } = consent;
    const seen = { agentId: limitedAgentId, limit: MAX_PICKS_CHECKED };
    const { picks, nextCursor } = await listPicks(services, user.id, seen);
    const ids = picks.filter(({ expiry }) => expiry !== "expired").map(({ fileId }) => fileId);
    // Drive is asked only once the person has allowed the agent.
    const statuses = agentId ? await pickStatuses(services, { userId: user.id, agentId }, ids) : [];
    return {
      ...consent,
      /** The live picks that the agent would see, and how many of them it can use now. */
      picks: ids.length,
      usable: statuses.filter(({ usable }) => usable).length,
      morePicks: nextCursor !== null,
    };
  }),

  allow: userProcedure.input(request.extend({ sees: z.enum(["all", "assigned"]) })).mutation(async ({ ctx, input }) => {
    const answer = (await allowConsent(ctx.services, { ...input, userId: ctx.user.id })) ?? gone();
    if ("agentId" in answer) return answer;
    const { cause, remedy } = WORDING[answer.refusal];
    throw new TRPCError({ code: "PRECONDITION_FAILED", message: `${cause} ${remedy}` });
  }),

  deny: userProcedure.input(request).mutation(async ({ ctx, input }) => {
    await denyConsent(ctx.services, input.uid, ctx.user.id);
    return { returnUrl: ctx.services.config.url + returnPath(input.uid) };
  }),
});
