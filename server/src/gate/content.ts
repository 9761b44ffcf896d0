import type { Document, PageImage } from "../documents/document.ts";
import { type Inspected, inspectDocument } from "../documents/inspect.ts";
import type { FileToRead } from "../documents/reader.ts";
import { isCsv } from "../documents/tables/csv.ts";
import { DriveRefusal, FOLDER, SHORTCUT } from "../google/drive.ts";
import { exportTypes } from "../google/exports.ts";
import { rememberAbusive } from "../records/calls/file-states.ts";
import { rememberFindings } from "../records/file-findings.ts";
import type { ContentFacts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { ContentOperation } from "../rules/decision/operations.ts";
import type { Tally } from "../rules/inspection/inspect-text.ts";
import type { Cleared } from "./approval.ts";
import type { Call } from "./call.ts";
import { check, checkDriveRefusal } from "./check.ts";
import { type CheckedFile, checkFiles, type PassedFile } from "./file.ts";
import { findingsOf, recordFindings, shown } from "./inspection.ts";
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

/** A picture, a sound or a film is never opened for its words. */
export const mayHoldText = ({ metadata }: PassedFile): boolean =>
  !/^(image\/(?!svg)|audio\/|video\/)/.test(metadata.mimeType) || /\.m?ts$/i.test(metadata.name);

/** As many exports as one user may have in flight. */
export const DOWNLOADS_AT_ONCE = 25;

export function fileToRead(
  { drive, person, audit }: Call,
  { metadata, ref, state }: Cleared<ContentOperation>,
): FileToRead {
  const { id, name, mimeType, size, version, contentMark } = metadata;
  return {
    owner: person.connectionId ?? "",
    fileId: id,
    // Without a version nothing says that a cached text is current, so the key is this call's alone.
    version: `${version ?? audit.callId} ${contentMark} ${state.editMark}`,
    name,
    mimeType,
    size,
    fetch: (request, signal) => drive.content(ref, request, signal),
  };
}

export interface ReadOptions {
  /** Whether to ask Drive for the file's comments too. See `hasCommentsRead` for the default. */
  comments?: boolean;
  /** Picks a text in the cache that will do at any age, such as a cursor's own. It sees them as inspected. */
  wanted?: ((document: Document) => boolean | Promise<boolean>) | undefined;
}

/** Few plain text files have comments, and asking would add a third request to the commonest read. */
export const hasCommentsRead = (mimeType: string): boolean => !mimeType.startsWith("text/");

/** Reads and inspects, and judges nothing. What the reader gives never leaves this function as it is. */
export async function readInspected(
  { gate, settings, signal }: Call,
  file: FileToRead,
  wanted?: ReadOptions["wanted"],
): Promise<Inspected> {
  const inspect = (document: Document): Promise<Inspected> => inspectDocument(document, settings, isCsv(file));
  const isWanted = wanted && (async (document: Document) => wanted((await inspect(document)).document));
  return inspect(await gate.reader.read(file, signal, isWanted));
}

/** The inspections whose findings are stored already, so that a repeat read writes nothing. */
const stored = new WeakSet<Inspected>();

/** A file as an agent may have it, from the cache or from Drive. The cache is opened only after this call's own verdict. */
export async function readDocument(
  call: Call,
  file: Cleared<ContentOperation>,
  { comments = hasCommentsRead(file.metadata.mimeType), wanted }: ReadOptions = {},
): Promise<Document> {
  const toRead = fileToRead(call, file);
  if (comments) toRead.comments = (signal) => call.drive.comments(file.ref, signal);
  const inspected = await readInspected(call, toRead, wanted).catch((error: unknown) =>
    checkWithheld(call, file, error),
  );
  const { document, tally } = inspected;
  const content = contentFacts(call, file, { type: document.type, tally, uninspected: document.kind === "image" });
  const isNews = tally.rules.size > 0 || content.uninspected || (content.type ?? toRead.mimeType) !== toRead.mimeType;
  if (isNews && !stored.has(inspected)) {
    await rememberFindings(call.gate.db, { userId: call.person.id, file: file.metadata, content, seenAt: call.now });
    stored.add(inspected);
  }
  checkContent(call, file, content, tally);
  return document;
}

/** Pictures of those of a PDF's pages that have no text. A picture of any other would show what is redacted in it. */
export async function readScannedPages(
  call: Call,
  file: Cleared<ContentOperation>,
  document: Document,
  pages: number[],
): Promise<PageImage[]> {
  const scanned = pages.filter((page) => document.kind === "text" && document.uninspected.pages.includes(page));
  if (scanned.length === 0) return [];
  checkContent(call, file, { ...call.audit.decided?.facts.content, uninspected: true });
  return call.gate.reader
    .pageImages(fileToRead(call, file), scanned, call.signal)
    .catch((error: unknown) => checkWithheld(call, file, error));
}

export function contentFacts(
  call: Call,
  { metadata: { mimeType } }: PassedFile,
  { type, tally, uninspected }: { type: string | undefined; tally: Tally; uninspected: boolean },
): ContentFacts {
  // An export's type is Picket's own choice, and bytes cannot tell one kind of plain text from another.
  const telling = !exportTypes(mimeType) && (type !== "text/plain" || mimeType === "application/octet-stream");
  return { type: telling ? type : undefined, ...findingsOf(call, tally), uninspected };
}

/** The one exit: all content is judged here before any of it reaches a tool. */
export function checkContent(call: Call, file: PassedFile, content: ContentFacts, tally?: Tally): void {
  if (tally) recordFindings(call, tally);
  if (content.uninspected) call.audit.detail = { ...call.audit.detail, uninspected: true };
  check(call, { ...file.facts, content }, file);
}

/** Drive has not handed content over. If the file has changed since its metadata was read, that is the cause. */
export async function checkWithheld(call: Call, file: PassedFile, error: unknown): Promise<never> {
  // An extractor's error may quote the file, as with the name of a damaged sheet.
  if (error instanceof Failure) {
    const message = shown(call, error.message);
    throw message === error.message ? error : new Failure(error.code, message);
  }
  const kind = error instanceof DriveRefusal ? error.kind : undefined;
  if (kind === "abusive") await rememberAbusive(call.gate.db, file.metadata);
  if (kind === "abusive" || kind === "restricted" || kind === "forbidden") {
    const [again] = await checkFiles(call, [file.ref], { metadata: kind === "abusive" ? [file.metadata] : undefined });
    check(call, (again as CheckedFile).facts, file);
  }
  return checkDriveRefusal(call, file.facts, error, file);
}
