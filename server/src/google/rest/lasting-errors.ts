import type { FailureCode } from "../../rules/decision/reasons.ts";

type Lasting = [code: FailureCode, message: string];

const refused = (cause: string, remedy: string): Lasting => ["drive_refused", `${cause} ${remedy}`];

const BY_REASON = new Map<string, Lasting>(
  Object.entries({
    storageQuotaExceeded: refused(
      "The Drive storage that this would use is full.",
      "Ask the user to free some space, or to ask a Workspace admin for more.",
    ),
    teamDriveFileLimitExceeded: refused(
      "This shared drive holds as many items as Drive allows, counting those in its trash.",
      "Use another drive, or ask one of its managers to remove items and empty its trash.",
    ),
    numChildrenInNonRootLimitExceeded: refused(
      "This folder holds as many items as Drive allows.",
      "Use another folder, or ask the user to move items out of this one.",
    ),
    myDriveHierarchyDepthLimitExceeded: refused("Folders cannot be nested any deeper here.", "Use a folder higher up."),
    teamDriveHierarchyTooDeep: refused("Folders cannot be nested any deeper here.", "Use a folder higher up."),
    activeItemCreationLimitExceeded: refused(
      "This account has made as many items as Drive allows.",
      "Ask the user to delete some for good.",
    ),
    downloadQuotaExceeded: refused(
      "This file has been downloaded so often that Drive has stopped serving it, usually for a day.",
      "Ask the user to make a copy of it in Drive, and use that.",
    ),
    forbidden: refused(
      "Drive forbids this request, and does not say why.",
      "Ask the user whether they can do the same in Drive itself. If they can, a Workspace admin should check Picket's access under API controls.",
    ),
    exportSizeLimitExceeded: [
      "too_large",
      "Drive exports no more than 10 MB, and this file is larger. Ask the user for a smaller part of it.",
    ],
    // This one ends by itself, with the day.
    dailyLimitExceeded: [
      "upstream_unavailable",
      "Picket's Google Cloud project has used up its daily Drive quota. Trying again today will not help unless Picket's operator raises that quota.",
    ],
    FAILED_PRECONDITION: refused(
      "Google cannot edit this file in its present form.",
      "Ask the user to make the change themselves.",
    ),
  }),
);

/** The Docs and Sheets APIs tell these apart in words alone. */
function invalidEdit(message: string): Lasting {
  if (/\brevision\b/i.test(message))
    return ["file_changed", "Someone changed the file meanwhile, so it was not edited. Read it again, then edit it."];
  if (/protected/i.test(message))
    return refused("These cells are protected from the user's edits.", "Use other cells, or ask the file's owner.");
  return [
    "invalid_arguments",
    "Google did not accept this place in the file, and nothing was changed. Read the file again, and name text or cells that lie inside it.",
  ];
}

/** The errors that asking again does not mend, each with its cause and remedy. */
export function lastingError(reason: string, message: string): Lasting | undefined {
  return reason === "INVALID_ARGUMENT" ? invalidEdit(message) : BY_REASON.get(reason);
}
