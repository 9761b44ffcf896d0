import type { CallToolResult } from "@modelcontextprotocol/server";
import { type Call, disclose } from "../gate/call.ts";
import type { PassedFile } from "../gate/file.ts";
import { isExternal, notesOnShown, shown } from "../gate/inspection.ts";
import { manageLink } from "../gate/links.ts";
import type { Listing } from "../gate/lists/list.ts";
import type { Output } from "../gate/run-call.ts";
import type { Written } from "../gate/write-once.ts";
import { DAY_MS } from "../platform/time.ts";

export type ToolResult = Output<CallToolResult>;
type Block = CallToolResult["content"][number];

type Notes = (string | false | undefined)[];

const encoded = new WeakMap<Uint8Array, string>();

/** Many reads of one cached picture share one string. */
export function base64(bytes: Uint8Array): string {
  const text = encoded.get(bytes) ?? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");
  encoded.set(bytes, text);
  return text;
}

export const some = (notes: Notes): string[] | undefined =>
  notes.some(Boolean) ? notes.filter((note) => typeof note === "string") : undefined;

/** An answer's notes, each once. Ask last, when every name and text in the answer has been inspected. */
export function notesOf(call: Call, ...notes: Notes[]): string[] {
  return [...new Set(some([...notes.flat(), noteOnLeftOut(call), ...notesOnShown(call)]))];
}

const noteOnLeftOut = ({ audit: { leftOut } }: Call): string | undefined =>
  leftOut && `At least one file was left out, because Drive would not describe it. ${leftOut.message}`;

/** A JSON header, and then blocks of content of so many bytes. */
export function blocksResult(header: object, blocks: Block | Block[], bytes: number): ToolResult {
  const text = JSON.stringify(header);
  const content: Block[] = [{ type: "text", text }, ...[blocks].flat()];
  return { value: { content }, count: 1, bytes: Buffer.byteLength(text) + bytes };
}

export const imageBlock = ({ mimeType, bytes }: { mimeType: string; bytes: Uint8Array }): Block => ({
  type: "image",
  mimeType,
  data: base64(bytes),
});

/** Some clients show the model only the structured half and some only the text, so each holds everything. */
export function structured(value: object, count: number): ToolResult {
  const text = JSON.stringify(value);
  return {
    value: { content: [{ type: "text", text }], structuredContent: value as Record<string, unknown> },
    count,
    bytes: Buffer.byteLength(text),
  };
}

/** The one way for a file's name into an answer, so that the audit row names the file too. */
export function nameOf(call: Call, file: PassedFile): string {
  disclose(call, file, "name");
  return shown(call, file.metadata.name);
}

export const headerOf = (call: Call, file: PassedFile): object => ({
  file_id: file.metadata.id,
  name: nameOf(call, file),
  mime_type: file.metadata.mimeType,
});

/** What stands beside any of a file's content. */
export const contentHeader = (call: Call, file: PassedFile): object => ({
  file_id: file.metadata.id,
  name: nameOf(call, file),
  external: isExternal(file) || undefined,
});

/** Never its parent or its target: those are files too, with verdicts of their own. */
export function summary(call: Call, file: PassedFile): object {
  const { grant, settings } = call;
  const {
    metadata,
    state: { pick },
  } = file;
  const expiry = grant === "picked" && pick ? new Date(pick.pickedAt + settings.pickDays * DAY_MS) : undefined;
  return {
    ...headerOf(call, file),
    modified_time: metadata.modifiedTime,
    owner: shown(call, metadata.ownerEmail),
    last_editor: shown(call, metadata.lastEditor),
    external: isExternal(file) || undefined,
    size: metadata.size,
    expires_at: expiry?.toISOString(),
  };
}

export function details(call: Call, file: PassedFile): object {
  const { description, link } = file.metadata;
  return { ...summary(call, file), description: shown(call, description), url: link };
}

export function fileResult(value: object, notes: Notes = []): ToolResult {
  return structured({ ...value, notes: some(notes) }, 1);
}

export function listResult(call: Call, { files, nextCursor, incomplete }: Listing, notes: Notes): ToolResult {
  // An empty list would pass for "there are no such files".
  if (files.length === 0 && !nextCursor && call.audit.leftOut) throw call.audit.leftOut;
  const value = {
    files: files.map((file) => summary(call, file)),
    next_cursor: nextCursor,
    incomplete_search: incomplete || undefined,
    notes: some([
      incomplete && "Drive did not search every shared drive, so files may be missing. Narrow the search.",
      noteOnLeftOut(call),
      files.length === 0 &&
        !nextCursor &&
        call.grant === "picked" &&
        "Only files that the user has picked can be found. They can pick more, and see which are usable, at manage_url.",
      ...notes,
      ...notesOnShown(call),
    ]),
    manage_url: manageLink(call.gate),
  };
  return structured(value, files.length);
}

export function writeResult(call: Call, written: Written, notes: Notes = [], extra: object = {}): ToolResult {
  const { fileId, file, repeated } = written;
  const about = file ? details(call, file) : { file_id: fileId };
  return fileResult({ ...about, ...extra, repeated: repeated || undefined }, [
    ...notes,
    repeated && "This agent made the same request a moment ago, so nothing was written again.",
    !file &&
      `The write succeeded, but agents cannot use the file as it is now. The user can see why at ${manageLink(call.gate)}`,
    ...notesOnShown(call),
  ]);
}
