import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Call } from "../gate/call.ts";
import type { PassedFile } from "../gate/file.ts";
import { manageLink } from "../gate/links.ts";
import type { Listing } from "../gate/lists/list.ts";
import type { Output } from "../gate/run-call.ts";
import type { Written } from "../gate/write-once.ts";
import { DAY_MS } from "../platform/time.ts";

export type ToolResult = Output<CallToolResult>;
type Block = CallToolResult["content"][number];

export const base64 = ({ buffer, byteOffset, byteLength }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, byteLength).toString("base64");
export const some = (notes: (string | false | undefined)[]): string[] | undefined =>
  notes.some(Boolean) ? notes.filter((note) => typeof note === "string") : undefined;

/** A JSON header, and then one block of content of so many bytes. */
export function blocksResult(header: object, block: Block, bytes: number): ToolResult {
  const text = JSON.stringify(header);
  return { value: { content: [{ type: "text", text }, block] }, count: 1, bytes: Buffer.byteLength(text) + bytes };
}

/** Some clients show the model only the structured half and some only the text, so each holds everything. */
function structured(value: object, count: number): ToolResult {
  const text = JSON.stringify(value);
  return {
    value: { content: [{ type: "text", text }], structuredContent: value as Record<string, unknown> },
    count,
    bytes: Buffer.byteLength(text),
  };
}

export const fileHeader = ({ metadata }: PassedFile): object => ({
  file_id: metadata.id,
  name: metadata.name,
  mime_type: metadata.mimeType,
});

/** Never its parent or its target: those are files too, with verdicts of their own. */
export function summary({ grant, settings }: Call, file: PassedFile): object {
  const {
    metadata,
    state: { pick },
  } = file;
  const expiry = grant === "picked" && pick ? new Date(pick.pickedAt + settings.pickDays * DAY_MS) : undefined;
  return {
    ...fileHeader(file),
    modified_time: metadata.modifiedTime,
    size: metadata.size,
    expires_at: expiry?.toISOString(),
  };
}

export function details(call: Call, file: PassedFile): object {
  const { description, ownerEmail, link } = file.metadata;
  return { ...summary(call, file), description, owner: ownerEmail, url: link };
}

export function fileResult(value: object, notes: (string | false | undefined)[] = []): ToolResult {
  return structured({ ...value, notes: some(notes) }, 1);
}

export function listResult(
  call: Call,
  { files, nextCursor, incomplete }: Listing,
  notes: (string | false)[],
): ToolResult {
  const value = {
    files: files.map((file) => summary(call, file)),
    next_cursor: nextCursor,
    incomplete_search: incomplete || undefined,
    notes: some([
      incomplete && "Drive did not search every shared drive, so files may be missing. Narrow the search.",
      files.length === 0 &&
        !nextCursor &&
        call.grant === "picked" &&
        "Only files that the user has picked can be found. They can pick more, and see which are usable, at manage_url.",
      ...notes,
    ]),
    manage_url: manageLink(call.gate),
  };
  return structured(value, files.length);
}

export function writeResult(call: Call, { fileId, file, repeated }: Written): ToolResult {
  return fileResult(file ? details(call, file) : { file_id: fileId }, [
    repeated && "This agent made the same request a moment ago, so nothing was written again.",
    !file &&
      `The write succeeded, but agents cannot use the file as it is now. The user can see why at ${manageLink(call.gate)}`,
  ]);
}
