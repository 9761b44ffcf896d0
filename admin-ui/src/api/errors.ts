import { isTRPCClientError } from "@trpc/client";
import { type InputProblem, problemInWords } from "../words/fields.ts";

const UNREACHABLE = "Picket could not be reached. Check your connection, then try again.";
const SIGNED_OUT = "You were signed out, so that was not done. Sign in, then try again.";

/** The server's own name for what went wrong, such as `NOT_FOUND`; nothing if it never answered. */
export function codeOf(error: unknown): string | undefined {
  return isTRPCClientError(error) ? (error.data as { code?: string } | undefined)?.code : undefined;
}

export function messageOf(error: unknown): string {
  if (!isTRPCClientError(error)) return error instanceof Error ? error.message : String(error);
  const { code, problems } = (error.data ?? {}) as { code?: string; problems?: InputProblem[] };
  if (!code) return UNREACHABLE;
  // The server words these two for programs, with the API's own names.
  if (code === "UNAUTHORIZED") return SIGNED_OUT;
  return problems ? problems.map(problemInWords).join("\n") : error.message;
}
