import { Failure } from "../../rules/decision/failure.ts";
import { DriveRefusal } from "../drive.ts";
import { NeedsOperator, Outage, Rejection, StaleToken } from "../rest/errors.ts";

/** What Google's server said of a request that failed. `text` may name a file, so it is matched and never shown. */
export interface Complaint {
  status: number;
  text: string;
}

const SERVER = "Google's Drive MCP server";

export const notUnderstood = (): Outage => new Outage(`The answer of ${SERVER} could not be understood`, "retry");

export const overDownloadLimit = (): Rejection =>
  new Rejection(
    "too_large",
    `${SERVER} hands over no more than 10 MB, and this file is larger. Ask the user for a smaller part of it.`,
  );

const refused = (message: string): Rejection => new Rejection("drive_refused", message);

/** Google tells most of its errors apart in words alone. The first match counts. */
const KNOWN: [RegExp, (status: number) => Error][] = [
  [/ineligible to be used in generative AI/i, () => new DriveRefusal("abusive")],
  [/\bUserDeniedAction\b/, () => refused("The user has told Google not to allow this. Do not repeat it.")],
  [
    /\bAdminPolicyBlock\b/,
    () => refused("A Workspace admin has blocked this in Google's own settings for agents, and can lift that there."),
  ],
  [/Requested entity was not found/i, () => new DriveRefusal("missing")],
  [/too large (for download|to be exported)/i, overDownloadLimit],
  [/disabled Drive apps|active session is invalid/i, () => new DriveRefusal("disabled")],
  [
    /has not been used in project|\bSERVICE_DISABLED\b/i,
    () => new NeedsOperator(`${SERVER} is not enabled in Picket's Cloud project.`, "enables drivemcp.googleapis.com"),
  ],
  [
    /insufficient authentication scopes/i,
    () => new NeedsOperator(`${SERVER} does not accept the scope that Picket holds.`, "sets PICKET_UPSTREAM=rest"),
  ],
  [
    /caller does not have permission/i,
    (status) =>
      status === 403
        ? new NeedsOperator(
            `${SERVER} does not admit Picket's OAuth client, which most likely lacks the flag for AI agents.`,
            "uses a client that has it",
          )
        : new DriveRefusal("forbidden"),
  ],
  [/sufficient permissions|cannot be copied by the user/i, () => new DriveRefusal("forbidden")],
  [/storage quota/i, () => refused("The Drive storage that this would use is full. Ask the user to free some space.")],
  [
    /per day|daily limit/i,
    () =>
      new Rejection(
        "upstream_unavailable",
        `Google says that Picket's Cloud project has used up the day's requests to ${SERVER}. Try again tomorrow.`,
      ),
  ],
  [/page.?token/i, () => new Rejection("invalid_arguments", "The cursor has expired. Start again without it.")],
  [/^(Internal error|The service is currently unavailable)/i, () => new Outage(`${SERVER} failed`, "retry")],
];

/** What a complaint means. One that is not known releases nothing, and is not sent again. */
export function errorOf({ status, text }: Complaint): Error {
  const known = KNOWN.find(([pattern]) => pattern.test(text));
  if (known) return known[1](status);
  if (status === 401) return new StaleToken();
  if (status === 429) return new Outage(`${SERVER} is limiting the rate of requests`, "throttled");
  if (status >= 500) return new Outage(`${SERVER} answered with error ${status}`, "retry");
  // Not a `Rejection`, since nothing says that a write which ends like this changed nothing.
  return new Failure(
    "drive_refused",
    `${SERVER} turned this down, for a reason that Picket does not know. If the user can do the same in Drive itself, Picket's operator should run picket doctor.`,
  );
}
