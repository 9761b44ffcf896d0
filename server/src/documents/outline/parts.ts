import type { Section, TextDocument } from "../document.ts";
import { bodyEnd } from "../document.ts";
import { isWithinHidden, lastAt } from "../excerpt.ts";
import { fold } from "../fold.ts";
import { closeMark, inMark } from "../marks.ts";
import { clip } from "../wording.ts";

/** A section, with its end and its place among the others. */
export interface Part extends Section {
  /** Its position in the document's sections, from 1. */
  id: number;
  end: number;
  parent: Part | undefined;
  /** How many parts it lies within. */
  depth: number;
}

export interface Parts {
  all: Part[];
  /** Pages cut across headings, so they stand apart from the rest, which nest. */
  pages: Part[];
  nested: Part[];
  /** By folded title. */
  titled: Map<string, Part[]>;
}

const known = new WeakMap<TextDocument, Parts>();

export function partsOf(document: TextDocument): Parts {
  const parts = known.get(document) ?? findParts(document);
  known.set(document, parts);
  return parts;
}

function findParts(document: TextDocument): Parts {
  const last = bodyEnd(document);
  const open: Part[] = [];
  const pages: Part[] = [];
  const all = document.sections.map(({ kind, title, level, number, start }, index): Part => {
    const end = kind === "comments" ? document.text.length : last;
    const part: Part = { kind, title, level, number, start, end, id: index + 1, parent: undefined, depth: 0 };
    const before = kind === "page" ? pages.at(-1) : undefined;
    if (before) before.end = start;
    if (kind === "page") {
      pages.push(part);
      return part;
    }
    while ((open.at(-1)?.level ?? -1) >= level) (open.pop() as Part).end = Math.min(start, last);
    part.parent = open.at(-1);
    part.depth = open.length;
    open.push(part);
    return part;
  });
  const nested = all.filter(({ kind }) => kind !== "page");
  return { all, pages, nested, titled: Map.groupBy(nested, ({ title }) => fold(title)) };
}

/** The innermost of them that holds this offset. */
export function partAt(parts: Part[], offset: number): Part | undefined {
  return parts[lastAt(parts, offset)];
}

/** The shortest thing that `section` takes for it. */
export function idOf({ kind, number, id }: Part): string {
  if (kind === "comments") return kind;
  return (kind === "page" || kind === "slide") && number !== undefined ? `${kind} ${number}` : `#${id}`;
}

/** A title is the file's own text, so one that a person would not see is marked like any other. */
export function titleOf(document: TextDocument, { title, start }: Part, most: number): string {
  return title !== "" && isWithinHidden(document, start)
    ? inMark("hidden", clip(title, most))
    : closeMark(clip(title, most));
}

/** What the built-in forms of `section` look like. A title that looks like one is given with its id. */
export const BUILT_IN = /^(comments|(pages?|slides?) ?\d.*|.*#\d+)$/;
const LABEL_CHARS = 100;

/** Says what the part is, and leads `section` back to it. */
export function labelOf(document: TextDocument, part: Part): string {
  const id = idOf(part);
  if (!id.startsWith("#")) return id;
  const title = titleOf(document, part, LABEL_CHARS);
  const key = fold(part.title);
  const isEnough = title === part.title && partsOf(document).titled.get(key)?.length === 1 && !BUILT_IN.test(key);
  return isEnough && key !== "" ? title : `${title} ${id}`.trim();
}

export interface Whereabouts {
  section: string | undefined;
  /** Of a page or a slide, which `section` gives by its number. */
  heading: string | undefined;
}

export function whereaboutsOf(document: TextDocument, offset: number): Whereabouts {
  const { pages, nested } = partsOf(document);
  const inner = partAt(nested, offset);
  let outer = inner;
  while (outer?.parent) outer = outer.parent;
  const numbered = outer?.kind === "slide" ? outer : outer?.kind === "comments" ? undefined : partAt(pages, offset);
  if (!numbered) return { section: inner && labelOf(document, inner), heading: undefined };
  return { section: idOf(numbered), heading: (inner && titleOf(document, inner, LABEL_CHARS)) || undefined };
}
