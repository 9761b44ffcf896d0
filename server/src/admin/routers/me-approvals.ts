import { z } from "zod";
import { RequestError } from "../../platform/request-error.ts";
import { ANSWERS, answerApproval, withdrawApproval } from "../../records/approvals/answer.ts";
import { approvalsOf } from "../approvals.ts";
import { router, userProcedure } from "../trpc.ts";

const oneApproval = z.strictObject({ id: z.guid() });

export const approvals = router({
  list: userProcedure.query(({ ctx: { services, user } }) => approvalsOf(services, user.id)),

  get: userProcedure.input(oneApproval).query(async ({ ctx: { services, user }, input }) => {
    const [approval] = await approvalsOf(services, user.id, input.id);
    if (approval) return approval;
    throw new RequestError(
      "not_found",
      "There is no such request for you. Check that you are signed in with the account that the agent is connected to.",
    );
  }),

  answer: userProcedure
    .input(oneApproval.extend({ answer: z.enum(ANSWERS) }))
    .mutation(({ ctx: { services, user }, input }) => answerApproval(services, user.id, input.id, input.answer)),

  /** Also takes back a denial, so that the agent may ask again. */
  withdraw: userProcedure
    .input(oneApproval)
    .mutation(({ ctx: { services, user }, input }) => withdrawApproval(services, user.id, input.id)),
});
