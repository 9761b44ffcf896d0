import { isUtf8 } from "node:buffer";
import { type Document, PLAIN_TEXT, textDocument } from "./document.ts";
import { fromGoogleMarkdown, fromMarkdown } from "./markdown.ts";
import type { Expected } from "./plan.ts";

const utf8 = new TextDecoder();
/** Formats that can be all ASCII and still are not text. */
const DOCUMENT_IN_ASCII = /^(%PDF-\d|\{\\rtf)/;

/** The text of bytes that are plain UTF-8, which needs no parser. Undefined for anything else. */
export function simpleText(bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes)) return undefined;
  const text = utf8.decode(bytes);
  return text.includes("\0") || DOCUMENT_IN_ASCII.test(text) ? undefined : text;
}

export function readSimple(bytes: Uint8Array, expected: Expected): Document | undefined {
  if (expected === "google-markdown") return fromGoogleMarkdown(utf8.decode(bytes));
  const text = expected === "unknown" || expected === "markdown" ? simpleText(bytes) : undefined;
  if (text === undefined) return undefined;
  return expected === "markdown" ? fromMarkdown(text) : textDocument({ type: PLAIN_TEXT, text });
}
