import { hash } from "node:crypto";
import type { Span } from "../rules/inspection/edits.ts";
import { type Page, pageOf } from "./page.ts";
import { type Table, tableBytes } from "./table.ts";

/**
 * A part of the text that an agent can ask for. It runs until the next section whose level is the same or lower,
 * except that a new page does not end a heading's section.
 */
export interface Section {
  kind: "heading" | "tab" | "sheet" | "page" | "slide" | "comments";
  /** A heading's words, a tab's or a sheet's name, a slide's title. It may be empty, and it is the file's own text. */
  title: string;
  /** 0 for a tab, sheet, page, slide or the comments; from 1 for headings. */
  level: number;
  /** Of a page or a slide, from 1. */
  number?: number;
  /** Where it begins in the text. */
  start: number;
}

/** What a file holds that is not in its text, and so cannot be inspected. */
export interface Uninspected {
  /** Whether it has pictures, media or embedded files, or is in a format that could hide some. */
  parts: boolean;
  /** The numbers of the pages that have no text layer. */
  pages: number[];
}

interface Taken {
  /** Of one of Google's own files: when its export ended. Edits since then need not show in its metadata yet. */
  takenAt?: Date | undefined;
}

/** Structure is kept beside the text as data, so that a file cannot imitate it with a line of its own. */
export interface TextDocument extends Taken {
  kind: "text";
  /** The MIME type that its bytes turned out to be, whatever Drive calls them. Any text is `text/plain`. */
  type: string;
  text: string;
  /** In the order of the text. */
  sections: Section[];
  /** Each `[hidden: …]` mark, brackets included, in the order of the text. Marks never overlap. */
  hidden: Span[];
  /** One for each sheet of a spreadsheet, in the order of their sections. */
  tables: Table[];
  uninspected: Uninspected;
  /** Changes exactly when the text does. */
  hash: string;
  /** Where the second page starts, if there is one. Most reads ask for the first, so it is measured once. */
  secondPage: number | undefined;
  /** What the file holds that the text does not, and what a reader should know about the text. */
  notes: string[];
}

export interface ImageDocument extends Taken {
  kind: "image";
  /** The MIME type that the file's bytes turned out to be. */
  type: string;
  /** That of `bytes`, which may have been converted. */
  mimeType: string;
  bytes: Uint8Array;
  notes: string[];
}

/** A page of a PDF as a picture. */
export interface PageImage {
  page: number;
  mimeType: "image/jpeg";
  bytes: Uint8Array;
}

export type Document = TextDocument | ImageDocument;

export const PLAIN_TEXT = "text/plain";

export type TextParts = Pick<TextDocument, "type" | "text"> &
  Partial<Pick<TextDocument, "sections" | "hidden" | "tables" | "uninspected" | "notes" | "takenAt">>;

export function textDocument(parts: TextParts): TextDocument {
  const { type, text, sections = [], hidden = [], tables = [], notes = [] } = parts;
  return {
    kind: "text",
    type,
    text,
    sections,
    hidden,
    tables,
    uninspected: parts.uninspected ?? { parts: false, pages: [] },
    takenAt: parts.takenAt,
    hash: hash("sha256", text, "base64url"),
    secondPage: pageOf(text, 0).next,
    notes: text === "" && notes.length === 0 ? ["The file is empty."] : notes,
  };
}

export function pageIn({ text, secondPage }: TextDocument, offset: number): Page {
  return offset === 0 ? { text: text.slice(0, secondPage), next: secondPage } : pageOf(text, offset);
}

/** Between a file's text and its comments. */
export const COMMENTS_GAP = "\n\n";

/** Where the text ends and the comments, which always come last, begin. */
export function bodyEnd({ sections, text }: TextDocument): number {
  const last = sections.at(-1);
  if (last?.kind !== "comments") return text.length;
  return text.endsWith(COMMENTS_GAP, last.start) ? last.start - COMMENTS_GAP.length : last.start;
}

const OBJECT_BYTES = 100;

/** About how much memory it takes. */
export function documentBytes(document: Document): number {
  if (document.kind === "image") return document.bytes.length;
  const { text, sections, hidden, tables } = document;
  const cells = tables.reduce((sum, table) => sum + tableBytes(table), 0);
  return text.length * 2 + (sections.length + hidden.length) * OBJECT_BYTES + cells;
}
