import type { Span } from "../../rules/inspection/edits.ts";
import type { TextDocument } from "../document.ts";
import { fold } from "../fold.ts";
import { invalid, listOf } from "../wording.ts";
import { idOf, labelOf, type Part, partsOf } from "./parts.ts";

/** The stretch of text that a `section` argument asks for. */
export interface Chosen extends Span {
  /** Undefined for a run of sections, and for the comments of a file that has none. */
  part: Part | undefined;
  note?: string;
}

const BY_ID = /#(\d+)(?: ?[-–] ?#?(\d+))?$/;
const BY_NUMBER = /^(page|slide)s? ?(\d+)(?: ?(?:[-–]|to) ?(?:page |slide )?(\d+))?$/;
const NUMBERING = /^((article|section|clause|chapter|part|§) ?)?(\d+(\.\d+)*|[ivxlc]+(?=[.):]))[.):]? +([-–—:] )?/;

const spanOf = (first: Part, last: Part): Chosen => ({
  start: first.start,
  end: last.end,
  part: first === last ? first : undefined,
});

export function sectionNamed(document: TextDocument, name: string): Chosen {
  const { all, nested, titled } = partsOf(document);
  const wanted = fold(name);
  const exact = titled.get(wanted) ?? [];
  if (wanted === "comments") return commentsOf(document, exact);

  const [, kind, from, to = from] = BY_NUMBER.exec(wanted) ?? [];
  const numbered = all.filter((part) => part.kind === kind);
  const run = numbered.filter(({ number = 0 }) => number >= Number(from) && number <= Number(to));
  if (run.length > 0) return spanOf(run[0] as Part, run.at(-1) as Part);

  const [, firstId, lastId = firstId] = BY_ID.exec(wanted) ?? [];
  const [first, last] = [all[Number(firstId) - 1], all[Number(lastId) - 1]];
  // "Invoice #12" is a title, and not the twelfth section.
  const isId = first && (wanted.startsWith("#") || fold(labelOf(document, first)) === wanted);
  if (isId && last && first.id <= last.id) return spanOf(first, last);

  const [found, ...others] = exact.length > 0 || kind ? exact : nearTitles(titled, wanted);
  if (found) {
    const labels = others.slice(0, 5).map((other) => labelOf(document, other));
    const note = `${others.length + 1} sections fit that title, and this is the first. Next come ${listOf(labels, 5)}.`;
    return { ...spanOf(found, found), ...(others.length > 0 && { note }) };
  }
  if (numbered.length > 0) throw invalid(`There is no ${wanted}. The last is ${idOf(numbered.at(-1) as Part)}.`);
  if (all.length === 0)
    throw invalid(
      "This file has no headings, sheets, pages or slides. Read it without section, or find passages in it.",
    );
  const top = (nested.length > 0 ? nested : all).filter(({ depth }) => nested.length <= 30 || depth <= 1);
  const labels = top.map((part, index) => (index < 30 ? labelOf(document, part) : ""));
  throw invalid(
    `The file has no such section${kind ? `, and no ${kind}s` : ""}. It has ${listOf(labels, 30)}. Give one of those, or find passages in it.`,
  );
}

/** The title without its number, then the number without its title, then a part of a title. */
function nearTitles(titled: Map<string, Part[]>, wanted: string): Part[] {
  // A query calls a sheet's second table "Costs (row 22)", and an agent may ask to read it by that name.
  const bare = wanted.replace(/^#+ |…$| \(row \d+\)$/g, "");
  const tests = [
    (title: string) => title === bare || title.replace(NUMBERING, "") === bare,
    (title: string) => title.startsWith(bare) && /^[.):]? /.test(title.slice(bare.length)),
    (title: string) => bare.length > 3 && title.includes(bare),
  ];
  for (const test of tests) {
    const found = [...titled].flatMap(([title, parts]) => (test(title) ? parts : []));
    if (found.length > 0) return found.sort((a, b) => a.id - b.id);
  }
  return [];
}

/** A heading that reads "Comments" is the file's own text, and never stands in for them. */
function commentsOf(document: TextDocument, titled: Part[]): Chosen {
  const last = partsOf(document).all.at(-1);
  const namesake = titled.find(({ kind }) => kind !== "comments");
  const note = namesake && `A ${namesake.kind} is also called Comments: it is section ${idOf(namesake)}.`;
  if (last?.kind === "comments") return { ...spanOf(last, last), ...(note && { note }) };
  const end = document.text.length;
  return { start: end, end, part: undefined, note: `No comments were found. ${note ?? ""}`.trim() };
}
