import type { Document } from "../documents/document.ts";
import { type ContentRequest, DriveRefusal, FOLDER, SHORTCUT } from "../google/drive.ts";
import { exportTypes } from "../google/exports.ts";
import { dayOf } from "../platform/time.ts";
import { rememberAbusive } from "../records/calls/file-states.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { ContentOperation } from "../rules/decision/operations.ts";
import type { Cleared } from "./approval.ts";
import type { Call } from "./call.ts";
import { disclose } from "./call.ts";
import { check, checkDriveRefusal, withUsage } from "./check.ts";
import { type CheckedFile, checkFiles, type PassedFile } from "./file.ts";
import { manageLink } from "./links.ts";

export function folderNote(call: Call): string {
  const list = "List what is in it by passing its id as folder_id.";
  return call.grant === "picked"
    ? `Picking a folder does not pick the files in it: the user picks each one at ${manageLink(call.gate)}. ${list}`
    : list;
}

export function requireContent(call: Call, { metadata }: PassedFile): void {
  if (metadata.mimeType === FOLDER)
    throw new Failure("unsupported_type", `This is a folder, which has no content of its own. ${folderNote(call)}`);
  if (metadata.mimeType === SHORTCUT)
    throw new Failure(
      "unsupported_type",
      "This is a shortcut, which has no content of its own. Name the file that it points to.",
    );
}

/** A file as a document, from the cache or from Drive. The cache is opened only after this call's own verdict. */
export async function readDocument(call: Call, file: Cleared<ContentOperation>): Promise<Document> {
  const { drive, gate, person, audit, signal } = call;
  const { id, name, mimeType, size, version, contentMark } = file.metadata;
  const document = await gate.reader
    .read(
      {
        owner: person.connectionId ?? "",
        fileId: id,
        // Without a version nothing says that a cached text is current, so the key is this call's alone.
        version: `${version ?? audit.callId} ${contentMark}`,
        name,
        mimeType,
        size,
        fetch: (request, signal) => drive.content(file.ref, request, signal),
        comments: (signal) => drive.comments(file.ref, signal),
      },
      signal,
    )
    .catch((error: unknown) => checkWithheld(call, file, error));
  checkContent(call, file, document.type);
  return document;
}

export async function downloadBytes(
  call: Call,
  file: Cleared<"download">,
  request: ContentRequest,
): Promise<Uint8Array> {
  const { drive, gate, person, settings, signal } = call;
  const bytes = await drive
    .content(file.ref, request, signal)
    .catch((error: unknown) => checkWithheld(call, file, error));
  const matters = settings.blockedTypes.length > 0 && !request.exportAs;
  checkContent(call, file, matters ? await gate.reader.typeOf(person.connectionId ?? "", bytes, signal) : undefined);
  return bytes;
}

/** The one exit: all content is judged here before any of it reaches a tool. */
function checkContent(call: Call, file: PassedFile, detected: string | undefined): void {
  const { mimeType } = file.metadata;
  // An export's type is Picket's own choice, and bytes cannot tell one kind of plain text from another.
  const telling = !exportTypes(mimeType) && (detected !== "text/plain" || mimeType === "application/octet-stream");
  check(call, { ...file.facts, content: { type: telling ? detected : undefined } }, file);
}

/** Counts a file toward `filesPerDay`. Other calls may have taken the last of the day's files since this one began. */
export async function countFile(call: Call, file: Cleared<ContentOperation>): Promise<void> {
  if (file.state.releasedToday) return disclose(call, file, "content");
  const { gate, person, now, settings } = call;
  const files = await gate.calls.countFile({
    userId: person.id,
    day: dayOf(now),
    fileId: file.ref.id,
    limit: settings.filesPerDay,
  });
  if (files > settings.filesPerDay) check(call, withUsage(file.facts, { files }));
  disclose(call, file, "content");
}

/** Drive has not handed content over. If the file has changed since its metadata was read, that is the cause. */
async function checkWithheld(call: Call, file: PassedFile, error: unknown): Promise<never> {
  const kind = error instanceof DriveRefusal ? error.kind : undefined;
  if (kind === "abusive") await rememberAbusive(call.gate.db, file.metadata);
  if (kind === "abusive" || kind === "restricted" || kind === "forbidden") {
    const [again] = await checkFiles(call, [file.ref], { metadata: kind === "abusive" ? [file.metadata] : undefined });
    check(call, (again as CheckedFile).facts, file);
  }
  return checkDriveRefusal(call, file.facts, error, file);
}
