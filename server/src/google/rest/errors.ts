import { z } from "zod";
import { Failure } from "../../rules/decision/failure.ts";
import { DriveRefusal, type RefusalKind } from "../drive.ts";
import { lastingError } from "./lasting-errors.ts";

/** Nobody knows whether a `retry` request was carried out. The others certainly were not. */
export type OutageKind = "throttled" | "unsent" | "rejected" | "retry";

/** Google's own message is never passed on, since it may name a file. */
export class Outage extends Failure {
  readonly kind: OutageKind;
  /** Absent where Google gave no answer. */
  status?: number;

  constructor(what: string, kind: OutageKind, cause?: unknown) {
    super(
      "upstream_unavailable",
      `${what}. This is an outage and not a refusal: try again later, and tell Picket's operator if it lasts.`,
      { cause },
    );
    this.kind = kind;
  }
}

/** The access token was turned down; a new one may do. */
export class StaleToken extends Outage {
  constructor() {
    super("Drive did not accept a token that Google had issued", "rejected");
  }
}

/** Google turned the request down, and will do so again until someone mends the cause. Nothing was changed. */
export class Rejection extends Failure {}

/** A rejection that is not known to be about one file, so it may strike every call. Picket's operator has to act. */
export class NeedsOperator extends Rejection {
  /** `remedy` ends the sentence "... until Picket's operator". */
  constructor(cause: string, remedy: string) {
    super("drive_refused", `${cause} Trying again will not help until Picket's operator ${remedy}.`);
  }
}

/** Whether a write that ended in this error is known not to have happened. */
export const changedNothing = (error: unknown): boolean =>
  error instanceof DriveRefusal || error instanceof Rejection || (error instanceof Outage && error.kind !== "retry");

const REASON = z.string().regex(/^\w{1,64}$/);

/** Drive lists its reasons in `errors`. Google's newer APIs give a `status`, and sometimes `details`. */
const errorBody = z.object({
  error: z.object({
    message: z.string().default(""),
    status: REASON.optional(),
    errors: z.array(z.object({ reason: REASON, location: z.string().optional() })).default([]),
    details: z.array(z.object({ reason: REASON.optional() })).default([]),
  }),
});

const REFUSALS = new Map<string, RefusalKind>([
  ["notFound", "missing"],
  ["NOT_FOUND", "missing"],
  ["appNotAuthorizedToFile", "missing"],
  ["domainPolicy", "disabled"],
  ["insufficientPermissions", "disconnected"],
  ["ACCESS_TOKEN_SCOPE_INSUFFICIENT", "disconnected"],
  ["insufficientFilePermissions", "forbidden"],
  ["insufficientParentPermissions", "forbidden"],
  ["PERMISSION_DENIED", "forbidden"],
  ["cannotCopyFile", "forbidden"],
  ["cannotDownloadFile", "restricted"],
  ["cannotExportFile", "restricted"],
  ["cannotDownloadAbusiveFile", "abusive"],
]);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The facts in an error's body. `message` is for telling errors apart, and must never be shown. The Docs and Sheets
 * APIs may list a reason too, but only a vague one, so theirs are read `byStatus`.
 */
export function readError(
  body: unknown,
  byStatus = false,
): { reason: string; location: string | undefined; message: string } {
  const { message = "", status, errors = [], details = [] } = errorBody.safeParse(body).data?.error ?? {};
  const [listed, stated] = [errors[0]?.reason, details.find((detail) => detail.reason)?.reason ?? status];
  const reason = (byStatus ? stated : listed) ?? listed ?? stated ?? "no reason given";
  return { reason, location: errors[0]?.location, message };
}

/** Google names the API in its message alone. */
function notEnabled(reason: string, message: string): NeedsOperator {
  const likeliest = reason === "SERVICE_DISABLED" ? "Docs or Sheets" : "Drive";
  const [, api = likeliest] = /\b(Drive MCP|Drive|Docs|Sheets) API\b/.exec(message) ?? [];
  return new NeedsOperator(`The ${api} API is not enabled in Picket's Google Cloud project.`, "enables it");
}

/** A timeout, a clash with another request, and a cancelled request. Any other 4xx would come again. */
const PASSING = [408, 409, 499];

/** What an error from Drive means. */
export function driveError(status: number, body: string, byStatus = false): Error {
  const { reason, location, message } = readError(parseJson(body), byStatus);
  if (status === 401)
    return /active session is invalid/i.test(message) ? new DriveRefusal("disabled") : new StaleToken();
  if (status === 429 || /rateLimitExceeded$/i.test(reason))
    return new Outage("Drive is limiting the rate of requests", "throttled");
  if (status >= 500) return Object.assign(new Outage(`Drive answered with error ${status}`, "retry"), { status });

  const refusal = REFUSALS.get(reason);
  if (refusal) return new DriveRefusal(refusal);
  if (location === "pageToken")
    return new Rejection("invalid_arguments", "The cursor has expired. Start again without it.");
  const lasting = lastingError(reason, message);
  if (lasting) return new Rejection(...lasting);
  if (reason === "accessNotConfigured" || reason === "SERVICE_DISABLED") return notEnabled(reason, message);
  const answered = `Drive answered with error ${status} (${reason})`;
  if (status < 400 || PASSING.includes(status)) return new Outage(answered, "rejected");
  return new NeedsOperator(`${answered}, which Picket does not know.`, "finds the cause, starting with picket doctor");
}

/** An answer without its list is a fault, and must not read as an empty one. */
export function listIn<Item>(list: Item[] | undefined): Item[] {
  if (!Array.isArray(list)) throw new Outage("Drive's answer could not be understood", "retry");
  return list;
}
