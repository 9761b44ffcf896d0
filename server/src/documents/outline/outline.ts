import type { Span } from "../../rules/inspection/edits.ts";
import type { TextDocument } from "../document.ts";
import { tokensIn } from "../page.ts";
import { idOf, type Part, partsOf, titleOf } from "./parts.ts";

export interface Entry {
  section: string;
  title: string;
  chars: number;
}

export interface Outline {
  entries: Entry[];
  /** How to reach what it leaves out. */
  note: string;
}

/** By the estimate in page.ts, which errs high. */
const OUTLINE_TOKENS = 1000;
/** No entry costs less than 15 tokens. */
const MAX_ENTRIES = 66;
const TITLE_CHARS = 60;
const RUN_TITLE_CHARS = 32;

const fits = (entries: Entry[]): boolean => tokensIn(JSON.stringify(entries)) <= OUTLINE_TOKENS;

const wholeOutlines = new WeakMap<TextDocument, Outline | undefined>();

/** Most reads are of a first page, so this one is worked out once. */
export function wholeOutlineOf(document: TextDocument): Outline | undefined {
  if (!wholeOutlines.has(document))
    wholeOutlines.set(document, outlineOf(document, { start: 0, end: document.text.length }));
  return wholeOutlines.get(document);
}

/** The sections within a stretch of the text, as deep as fits. Undefined if it has none. */
export function outlineOf(document: TextDocument, { start, end }: Span, within?: Part): Outline | undefined {
  const parts = partsOf(document);
  const isInside = (part: Part): boolean => part.start >= start && part.start < end && part !== within;
  const nested = parts.nested.filter(isInside);
  const pages = parts.pages.filter(isInside);
  const byPage = pages.length > 1 && nested.filter(({ kind }) => kind !== "comments").length < 2;
  const listed = byPage ? [...pages, ...nested.filter(({ kind }) => kind === "comments")] : nested;
  if (listed.length === 0) return undefined;

  const entries = deepestThatFits(document, listed);
  // A PDF's first heading may come late, and the pages before it need an entry too.
  const before = byPage ? [] : pages.filter((page) => page.end <= (listed[0] as Part).start);
  const note = [
    "Pass an outline's section, or a title, as section to read only that.",
    entries.length < listed.length && "A long section's first page has an outline of its own.",
    pages.length > 1 && `It also takes ${idOf(pages[0] as Part)} to ${idOf(pages.at(-1) as Part)}.`,
  ];
  return {
    entries: before.length > 0 ? [entryFor(document, before), ...entries] : entries,
    note: note.filter(Boolean).join(" "),
  };
}

function deepestThatFits(document: TextDocument, parts: Part[]): Entry[] {
  const depths = [...new Set(parts.map(({ depth }) => depth))].sort((a, b) => a - b);
  let best: Entry[] | undefined;
  for (const deepest of depths) {
    const shown = parts.filter(({ depth }) => depth <= deepest);
    const entries = shown.length > MAX_ENTRIES ? undefined : shown.map((part) => entryFor(document, [part]));
    if (entries && fits(entries)) best = entries;
    // A title over the whole text would be an outline of one line, which leads nowhere.
    else
      return best && best.filter(({ section }) => section !== "comments").length > 3 ? best : inRuns(document, shown);
  }
  return best ?? [];
}

/** Neighbours of one depth are joined into runs, each twice as long as the last try's, until the outline fits. */
function inRuns(document: TextDocument, parts: Part[]): Entry[] {
  const depth = parts.reduce((most, part) => Math.max(most, part.depth), 0);
  for (let length = Math.max(2, Math.ceil(parts.length / MAX_ENTRIES)); ; length = Math.ceil(length * 1.3)) {
    const runs: Part[][] = [];
    for (const part of parts) {
      const run = runs.at(-1);
      const joins = (other: Part | undefined): boolean => other?.depth === depth && other.kind !== "comments";
      if (run && run.length < length && joins(part) && joins(run[0])) run.push(part);
      else runs.push([part]);
    }
    const entries = runs.map((run) => entryFor(document, run));
    if (fits(entries) || length >= parts.length) return entries;
  }
}

function entryFor(document: TextDocument, run: Part[]): Entry {
  const [first, last] = [run[0] as Part, run.at(-1) as Part];
  const chars = last.end - first.start;
  if (first === last) return { section: idOf(first), title: titleOf(document, first, TITLE_CHARS), chars };
  const isNumbered = first.kind === last.kind && !idOf(first).startsWith("#");
  const titles = [first, last].map((part) => titleOf(document, part, RUN_TITLE_CHARS)).filter(Boolean);
  const section = isNumbered ? `${idOf(first)}-${last.number}` : `#${first.id}-${last.id}`;
  return { section, title: titles.join(" to "), chars };
}
