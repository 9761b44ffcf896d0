import { isUtf8 } from "node:buffer";
import { type Document, textDocument } from "./document.ts";
import { fromGoogleMarkdown } from "./google-markdown.ts";
import type { Expected } from "./plan.ts";

const utf8 = new TextDecoder();
/** Formats that can be all ASCII and still are not text. */
const DOCUMENT_IN_ASCII = /^(%PDF-\d|\{\\rtf)/;

/** Reads UTF-8 text, which needs no parser. Undefined for anything else. */
export function readSimple(bytes: Uint8Array, expected: Expected): Document | undefined {
  if (expected === "google-markdown") return fromGoogleMarkdown(utf8.decode(bytes));
  if (expected !== "unknown" || !isUtf8(bytes)) return undefined;
  const text = utf8.decode(bytes);
  return text.includes("\0") || DOCUMENT_IN_ASCII.test(text) ? undefined : textDocument(text, []);
}
