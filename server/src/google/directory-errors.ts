import { z } from "zod";
import { readError } from "./rest/errors.ts";

/** `denied` is a bare 400 or 403, which may be about the one thing that was asked for. `refused` is about them all. */
export type DirectoryErrorKind = "missing" | "throttled" | "outage" | "denied" | "refused";

/** Its message is for admins: what happened, then the remedy. */
export class DirectoryError extends Error {
  readonly kind: DirectoryErrorKind;
  /** Google's most exact word for it, where Google answered. */
  reason?: string;

  constructor(kind: DirectoryErrorKind, message: string) {
    super(message);
    this.name = "DirectoryError";
    this.kind = kind;
  }
}

export const RECONNECT = "A super admin can reconnect the directory in Picket's console.";

/** The token endpoint names its error in one word. */
const tokenError = z.object({ error: z.string().regex(/^\w{1,64}$/) });

const failedRequest = z.object({ response: z.object({ status: z.number(), data: z.unknown() }) });

/** The client's own error is dropped, since it holds the request and so the token. */
export function directoryError(error: unknown): DirectoryError {
  const response = failedRequest.safeParse(error).data?.response;
  if (!response) {
    return new DirectoryError(
      "outage",
      "Google's directory could not be reached. Check the server's outbound network.",
    );
  }
  const reason = tokenError.safeParse(response.data).data?.error ?? readError(response.data).reason;
  return Object.assign(errorFor(response.status, reason), { reason: readError(response.data, true).reason });
}

function errorFor(status: number, reason: string): DirectoryError {
  const refused = (message: string): DirectoryError => new DirectoryError("refused", message);

  if (status === 429 || /^(userRateLimit|rateLimit|quota)Exceeded$/.test(reason)) {
    return new DirectoryError("throttled", "Google is limiting the rate of directory requests. Try again later.");
  }
  if (status >= 500) {
    return new DirectoryError("outage", `Google's directory answered with error ${status}. Try again later.`);
  }
  switch (reason) {
    case "notFound":
      return new DirectoryError("missing", "Something left Google's directory while it was being read. Try again.");
    case "invalid_grant":
    case "authError":
      return refused(`Google has ended the consent that Picket reads the directory with. ${RECONNECT}`);
    case "invalid_client":
    case "unauthorized_client":
      return refused("Google does not accept Picket's OAuth client. Check GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.");
    case "accessNotConfigured":
      return refused("The Admin SDK API is not enabled. Enable it in Picket's Google Cloud project.");
    case "insufficientPermissions":
      return refused(`A permission was left unticked when the directory was connected. ${RECONNECT}`);
    case "forbidden":
      return new DirectoryError(
        "denied",
        `The connected account may not read the directory: it must be a Google admin. ${RECONNECT}`,
      );
    default:
      return new DirectoryError(
        status === 400 ? "denied" : "refused",
        `Google's directory answered with error ${status} (${reason}). ${RECONNECT}`,
      );
  }
}
