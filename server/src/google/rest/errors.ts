import { z } from "zod";
import { Failure } from "../../rules/decision/failure.ts";
import { DriveRefusal, type RefusalKind } from "../drive.ts";

/** `throttled` and `rejected` requests were certainly not carried out; of a `retry` one nobody knows. */
export type OutageKind = "throttled" | "rejected" | "retry";

/** Google's own message is never passed on, since it may name a file. */
export class Outage extends Failure {
  readonly kind: OutageKind;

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

const errorBody = z.object({
  error: z.object({
    message: z.string().default(""),
    errors: z.array(z.object({ reason: z.string().regex(/^\w{1,64}$/), location: z.string().optional() })).default([]),
  }),
});

const REFUSALS = new Map<string, RefusalKind>([
  ["notFound", "missing"],
  ["appNotAuthorizedToFile", "missing"],
  ["domainPolicy", "disabled"],
  ["insufficientPermissions", "disconnected"],
  ["insufficientFilePermissions", "forbidden"],
  ["insufficientParentPermissions", "forbidden"],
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

/** What an error from Drive means. Whatever is not known to be a refusal is an outage: a 403 alone is no denial. */
export function driveError(status: number, body: string): Error {
  const error = errorBody.safeParse(parseJson(body)).data?.error;
  const { reason = "no reason given", location } = error?.errors[0] ?? {};
  if (status === 401)
    return /active session is invalid/i.test(error?.message ?? "") ? new DriveRefusal("disabled") : new StaleToken();
  if (status === 429 || reason === "userRateLimitExceeded" || reason === "rateLimitExceeded")
    return new Outage("Drive is limiting the rate of requests", "throttled");
  if (status >= 500) return new Outage(`Drive answered with error ${status}`, "retry");

  const refusal = REFUSALS.get(reason);
  if (refusal) return new DriveRefusal(refusal);
  if (reason === "exportSizeLimitExceeded")
    return new Failure(
      "too_large",
      "Drive exports no more than 10 MB, and this file is larger. Ask the user for a smaller part of it.",
    );
  if (location === "pageToken")
    return new Failure("invalid_arguments", "The cursor has expired. Start again without it.");
  if (reason === "accessNotConfigured")
    return new Outage("The Drive API is not enabled in Picket's Google Cloud project", "rejected");
  return new Outage(`Drive answered with error ${status} (${reason})`, "rejected");
}
