import type { Call } from "../../gate/call.ts";
import { type CheckedFile, checkFiles } from "../../gate/file.ts";
import type { Gate } from "../../gate/gate.ts";
import { imagineCall, wouldGet } from "../../gate/questions.ts";
import type { DriveFile, FileRef } from "../../google/drive.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { wordingFor } from "../../rules/decision/particulars.ts";
import { findUser } from "./find-user.ts";
import { failed, ok, type Result } from "./finding.ts";

export interface Read {
  email: string;
  file: FileRef;
}

/**
 * Picking is refused for the same reasons as reading, and then leaves no pick. So a file that is not picked is also
 * judged as picking judges it. Drive shows it only if its user has chosen it in the Picker.
 */
async function judge(call: Call, ref: FileRef): Promise<{ read: CheckedFile; ifPicked?: CheckedFile | undefined }> {
  const read = await wouldGet(call, ref);
  if (read.verdict.outcome !== "not_picked" && read.verdict.outcome !== "pick_expired") return { read };
  const pick = { pickedAt: call.now.getTime(), resourceKey: null, assigned: true };
  const [ifPicked] = await checkFiles(call, [read.ref], { states: [{ ...read.state, pick }] });
  return { read, ifPicked };
}

/** The verdict on a read, beside the facts from Drive that it rests on. The file's name is left out. */
export async function checkFile(services: Gate, { email, file }: Read): Promise<Result> {
  const userId = await findUser(services.db, email);
  const { read, ifPicked, settings } = await imagineCall(services, { userId }, async (call) => ({
    ...(await judge(call, file)),
    settings: call.settings,
  }));
  await recordEvent(services.db, {
    event: "explain",
    actor: "picket doctor",
    userId,
    fileId: file.id,
    time: services.now(),
  });

  const unpickable = ifPicked?.metadata && ifPicked.verdict.failed && ifPicked.verdict.outcome !== "approval_required";
  const { verdict, facts, shortcutId } = unpickable ? ifPicked : read;
  const subject = shortcutId ? "the shortcut's target" : file.id;
  const wording = verdict.failed && wordingFor(verdict.failed, settings, facts);
  const result = wording
    ? failed(
        `${verdict.outcome}: ${email} may not ${unpickable ? "pick or read" : "read"} ${subject}. ${wording.cause}`,
        wording.remedy,
      )
    : ok(`${verdict.outcome}: ${email} may read ${subject}.`);
  const found = (ifPicked ?? read).metadata;
  const nothing = ifPicked ? "does not show Picket this file" : "was not asked, or gave no metadata";
  return { ...result, details: found ? report(found) : { Drive: nothing } };
}

/** Under Drive's own names, so that each can be looked up in Google's reference. */
function report(file: DriveFile): Record<string, string> {
  const fields = {
    mimeType: file.mimeType,
    driveId: file.driveId,
    ownedByMe: file.ownedByMe,
    "owners.emailAddress": file.ownerEmail,
    trashed: file.trashed,
    "clientEncryptionDetails (encrypted)": file.encrypted,
    "itemDownloadRestriction or copyRequiresWriterPermission": file.restricted,
    effectiveDownloadRestrictionWithContext: file.restrictedInContext,
    "capabilities.canDownload": file.canDownload,
    "capabilities.canAccessViaGenAi": file.canAccessViaGenAi,
    "labelInfo (of the blocked labels)": file.labels && (file.labels.join(", ") || "none"),
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value ?? "not reported")]));
}
