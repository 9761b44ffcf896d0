import { hash } from "node:crypto";
import { type Page, pageOf } from "./page.ts";

export interface TextDocument {
  kind: "text";
  text: string;
  /** Changes exactly when the text does. */
  hash: string;
  /** Where the second page starts, if there is one. Most reads ask for the first, so it is measured once. */
  secondPage: number | undefined;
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
    secondPage: pageOf(text, 0).next,
    notes: text === "" && notes.length === 0 ? ["The file is empty."] : notes,
  };
}

export function pageIn({ text, secondPage }: TextDocument, offset: number): Page {
  return offset === 0 ? { text: text.slice(0, secondPage), next: secondPage } : pageOf(text, offset);
}
