import { hash } from "node:crypto";

export interface TextDocument {
  kind: "text";
  text: string;
  /** Changes exactly when the text does. */
  hash: string;
  /** What the file holds that the text does not, and what a reader should know about the text. */
  notes: string[];
}

export interface ImageDocument {
  kind: "image";
  mimeType: string;
  bytes: Uint8Array;
  notes: string[];
}

export type Document = TextDocument | ImageDocument;

export function textDocument(text: string, notes: string[]): TextDocument {
  return {
    kind: "text",
    text,
    hash: hash("sha256", text, "base64url"),
    notes: text === "" && notes.length === 0 ? ["The file is empty."] : notes,
  };
}
