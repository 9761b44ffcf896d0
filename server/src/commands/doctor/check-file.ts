import { and, eq, ne, users } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import { imagineCall, wouldGet } from "../../gate/questions.ts";
import type { DriveFile, FileRef } from "../../google/drive.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { wordingOf } from "../../rules/decision/descriptions.ts";
import { failed, ok, type Result } from "./finding.ts";

export interface Read {
  email: string;
  file: FileRef;
}

/** The verdict on a read, beside the facts from Drive that it rests on. The file's name is left out. */
export async function checkFile(services: Gate, { email, file }: Read): Promise<Result> {
  const [user] = await services.db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.email, email), ne(users.status, "deleted")));
  if (!user) return failed(`${email} is not in the directory.`, "Give the person's primary address.");

  const {
    verdict,
    shortcutId,
    metadata: found,
  } = await imagineCall(services, { userId: user.id }, (call) => wouldGet(call, file));
  const event = { event: "explain", actor: "picket doctor", userId: user.id, fileId: file.id };
  await recordEvent(services.db, { ...event, time: services.now() });

  const { outcome } = verdict;
  const subject = shortcutId ? "the shortcut's target" : file.id;
  const wording = verdict.failed && wordingOf(verdict.failed);
  const result = wording
    ? failed(`${outcome}: ${email} may not read ${subject}. ${wording.cause}`, wording.remedy)
    : ok(`${outcome}: ${email} may read ${subject}.`);
  return { ...result, details: found ? report(found) : { Drive: "was not asked, or gave no metadata" } };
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
