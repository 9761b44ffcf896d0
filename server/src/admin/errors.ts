import { isDatabaseOutage, sqlState } from "@picket/db";
import { TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import { ZodError } from "zod";
import { DirectoryError } from "../google/directory-errors.ts";
import { RequestError } from "../platform/request-error.ts";
import { Failure } from "../rules/decision/failure.ts";

/** Text with a NUL in it, which Postgres cannot hold. */
const UNSTORABLE_TEXT = /^(22021|22P05)$/;

const CODES = {
  invalid: "BAD_REQUEST",
  not_found: "NOT_FOUND",
  forbidden: "FORBIDDEN",
  conflict: "CONFLICT",
  precondition: "PRECONDITION_FAILED",
} as const;

const MAX_ISSUES = 5;

function describeInput({ issues }: ZodError): string {
  const lines = issues
    .slice(0, MAX_ISSUES)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
  if (issues.length > MAX_ISSUES) lines.push(`and ${issues.length - MAX_ISSUES} more`);
  return `${lines.join("; ").replace(/\.$/, "")}. Correct that and try again.`;
}

/** What is wrong with an input, field by field, so that the console can name each field as its label does. */
export function inputProblems({ code, cause }: TRPCError): { path: PropertyKey[]; message: string }[] | undefined {
  if (code !== "BAD_REQUEST" || !(cause instanceof ZodError)) return undefined;
  return cause.issues.slice(0, MAX_ISSUES).map(({ path, message }) => ({ path, message }));
}

/** The one place where whatever was thrown becomes an answer that is safe to send. */
export function publicError(log: Logger, thrown: unknown): TRPCError {
  const wrapped = thrown instanceof TRPCError;
  if (wrapped && thrown.cause instanceof ZodError && thrown.code === "BAD_REQUEST")
    return new TRPCError({ code: "BAD_REQUEST", message: describeInput(thrown.cause), cause: thrown.cause });
  if (wrapped && thrown.code !== "INTERNAL_SERVER_ERROR") return thrown;

  const fault = wrapped ? (thrown.cause ?? thrown) : thrown;
  if (fault instanceof Failure && fault.code !== "internal") {
    const code = fault.code === "upstream_unavailable" ? "SERVICE_UNAVAILABLE" : "BAD_REQUEST";
    return new TRPCError({ code, message: fault.message });
  }
  if (fault instanceof RequestError) return new TRPCError({ code: CODES[fault.kind], message: fault.message });
  if (fault instanceof DirectoryError) return new TRPCError({ code: "PRECONDITION_FAILED", message: fault.message });
  const state = sqlState(fault) ?? "";
  if (UNSTORABLE_TEXT.test(state))
    return new TRPCError({ code: "BAD_REQUEST", message: "The text holds a NUL character. Remove it and try again." });

  const reference = crypto.randomUUID();
  log.error({ err: fault, reference }, "A control plane request failed");
  if (isDatabaseOutage(fault))
    return new TRPCError({
      code: "SERVICE_UNAVAILABLE",
      message: "Picket cannot reach its database. Try again shortly; `picket doctor` checks the connection.",
    });
  return new TRPCError({
    code: "INTERNAL_SERVER_ERROR",
    message: `Picket failed unexpectedly. Try again; if it persists, look for ${reference} in the server's log.`,
  });
}
