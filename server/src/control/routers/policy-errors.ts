import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import { PolicyError, type PolicyErrorKind } from "../../policy/error.ts";

const CODES: Record<PolicyErrorKind, TRPC_ERROR_CODE_KEY> = {
  invalid: "BAD_REQUEST",
  not_found: "NOT_FOUND",
  forbidden: "FORBIDDEN",
  tests_failed: "PRECONDITION_FAILED",
  would_undo: "CONFLICT",
};

/** A middleware that gives each refused change its status. */
export async function answerPolicyErrors<Result extends { ok: true } | { ok: false; error: TRPCError }>({
  next,
}: {
  next(): Promise<Result>;
}): Promise<Result> {
  const result = await next();
  const cause = result.ok ? undefined : result.error.cause;
  if (cause instanceof PolicyError) throw new TRPCError({ code: CODES[cause.kind], message: cause.message });
  return result;
}
