import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Call } from "../gate/call.ts";
import type { Visible } from "../gate/examine.ts";
import { manageLink } from "../gate/links.ts";
import type { Listing } from "../gate/list.ts";
import type { Reading } from "../gate/read.ts";
import type { Product } from "../gate/run-call.ts";
import { pickExpiry } from "../gate/see.ts";
import type { Written } from "../gate/write-once.ts";
import { keepsFirstSheetOnly } from "../google/exports.ts";

export type ToolProduct = Product<CallToolResult>;
type Block = CallToolResult["content"][number];

const json = (value: object): Block => ({ type: "text", text: JSON.stringify(value) });
const base64 = ({ buffer, byteOffset, byteLength }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, byteLength).toString("base64");
const some = (notes: (string | false | undefined)[]): string[] | undefined =>
  notes.some(Boolean) ? notes.filter((note) => typeof note === "string") : undefined;

function product(content: Block[], count: number, binaryBytes = 0): ToolProduct {
  const bytes = content.reduce(
    (sum, block) => sum + (block.type === "text" ? Buffer.byteLength(block.text) : 0),
    binaryBytes,
  );
  return { value: { content }, count, bytes };
}

/** Some clients show the model only the structured half and some only the text, so each holds everything. */
function structured(value: object, count: number): ToolProduct {
  const text = JSON.stringify(value);
  return {
    value: { content: [{ type: "text", text }], structuredContent: value as Record<string, unknown> },
    count,
    bytes: Buffer.byteLength(text),
  };
}

const heading = ({ file }: Visible): object => ({ file_id: file.id, name: file.name, mime_type: file.mimeType });

/** Never its parent or its target: those are files too, with verdicts of their own. */
export function summary(call: Call, item: Visible): object {
  return {
    ...heading(item),
    modified_time: item.file.modifiedTime,
    size: item.file.size,
    expires_at: pickExpiry(call, item)?.toISOString(),
  };
}

export function details(call: Call, item: Visible): object {
  const { description, ownerEmail, link } = item.file;
  return { ...summary(call, item), description, owner: ownerEmail, url: link };
}

export function fileResult(value: object, notes: (string | false | undefined)[] = []): ToolProduct {
  return structured({ ...value, notes: some(notes) }, 1);
}

export function listResult(
  call: Call,
  { files, nextCursor, incomplete }: Listing,
  notes: (string | false)[],
): ToolProduct {
  const value = {
    files: files.map((item) => summary(call, item)),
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
    manage_url: manageLink(call.services),
  };
  return structured(value, files.length);
}

export function readResult({ item, document, page, nextCursor }: Reading): ToolProduct {
  const notes = some(document.notes);
  if (document.kind === "image") {
    const image: Block = { type: "image", mimeType: document.mimeType, data: base64(document.bytes) };
    return product([json({ ...heading(item), total_chars: 0, notes }), image], 1, document.bytes.length);
  }
  return product(
    [
      json({ ...heading(item), total_chars: document.text.length, next_cursor: nextCursor, notes }),
      { type: "text", text: page },
    ],
    1,
  );
}

export function downloadResult(item: Visible, exportAs: string | undefined, bytes: Uint8Array): ToolProduct {
  const { id, mimeType } = item.file;
  const notes = some([keepsFirstSheetOnly(mimeType, exportAs) && "This format holds only the first sheet."]);
  const resource = { uri: `picket://files/${id}`, mimeType: exportAs ?? mimeType, blob: base64(bytes) };
  return product(
    [json({ ...heading(item), export_mime_type: exportAs, size: bytes.length, notes }), { type: "resource", resource }],
    1,
    bytes.length,
  );
}

export function writeResult(call: Call, { fileId, item, repeated }: Written): ToolProduct {
  return fileResult(item ? details(call, item) : { file_id: fileId }, [
    repeated && "This agent made the same request a moment ago, so nothing was written again.",
    !item &&
      `The write succeeded, but agents cannot use the file as it is now. The user can see why at ${manageLink(call.services)}`,
  ]);
}
