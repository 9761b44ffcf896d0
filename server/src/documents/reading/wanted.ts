import type { LinkPlace } from "../../google/file-link.ts";
import type { TextDocument } from "../document.ts";
import { fold } from "../fold.ts";
import { type Part, partsOf } from "../outline/parts.ts";
import { sectionNamed } from "../outline/section.ts";
import type { Grid } from "../tables/grid.ts";
import { type Area, parseRange } from "../tables/range.ts";
import { invalid, listOf } from "../wording.ts";

/** What a read asks for: a stretch of the text, or an area of a sheet. */
export type Wanted = { notes: (string | false | undefined)[] } & (
  | { start: number; end: number | undefined; part?: Part | undefined }
  | { grid: Grid; area: Area }
);

export interface Asked {
  section?: string | undefined;
  range?: string | undefined;
  link?: LinkPlace | undefined;
}

/** `grids` is asked only for a range. Arguments come before what a link points to. */
export async function wantedIn(document: TextDocument, asked: Asked, grids: () => Promise<Grid[]>): Promise<Wanted> {
  const { section, range, link } = asked;
  if (range !== undefined) return areaIn(document, await grids(), range, section);
  if (section !== undefined) {
    const { start, end, part, note } = sectionNamed(document, section);
    // Comments run to the end of the file, however many more are added.
    return { start, end: part?.kind === "comments" ? undefined : end, part, notes: [note] };
  }
  return link ? linkedIn(document, link, grids) : { start: 0, end: undefined, notes: [] };
}

function areaIn(document: TextDocument, grids: Grid[], range: string, section: string | undefined): Wanted {
  const { sheet = section, area } = parseRange(range);
  const sheets = partsOf(document).all.filter(({ kind }) => kind === "sheet");
  if (grids.length === 0 && sheets.length === 0)
    throw invalid("range is for a spreadsheet or a CSV file. Read this file without it, or by section.");
  if (sheets.length === 0) return { grid: grids[0] as Grid, area, notes: [] };

  const titles = sheets.map(({ title }) => title);
  const named = sheets.find(({ title, id }) => [fold(title), `#${id}`].includes(fold(sheet ?? "")));
  const part = sheet === undefined ? sheets[0] : (named ?? sectionNamed(document, sheet).part);
  if (part?.kind !== "sheet") throw invalid(`A range lies in one sheet. The sheets are ${listOf(titles, 60)}.`);
  const grid = grids.find(({ rowStarts: [first = -1] }) => first >= part.start && first < part.end);
  const notes = [
    sheet === undefined &&
      sheets.length > 1 &&
      `The range named no sheet, so this is the first of ${listOf(titles, 12)}.`,
  ];
  return grid ? { grid, area, notes } : { start: part.start, end: part.end, part, notes };
}

/** No export carries Google's ids for sheets, tabs and slides, so most links cannot be followed, and the note says so. */
async function linkedIn(document: TextDocument, link: LinkPlace, grids: () => Promise<Grid[]>): Promise<Wanted> {
  const { all, pages } = partsOf(document);
  const { sheetId, tabId, headingId, slideId, range, page, other } = link;
  const isOneSheet = all.filter(({ kind }) => kind === "sheet").length === 1;
  if (range && isOneSheet && /^[A-Z]{0,3}\d{0,7}(:[A-Z]{0,3}\d{1,7}|:[A-Z]{1,3}|(?<=[A-Z]\d+))$/i.test(range)) {
    const wanted = areaIn(document, await grids(), range, undefined);
    return { ...wanted, notes: ["This is the range that the link points to. Give the file's id alone for the rest."] };
  }
  const part = headingId ? headingWith(document, headingId) : pages.find(({ number }) => `${number}` === page);
  if (part) {
    const note = `This is the ${part.kind} that the link points to. Give the file's id alone for the rest.`;
    return { start: part.start, end: part.end, part, notes: [note] };
  }
  const missed = [
    sheetId && !isOneSheet && "tab",
    tabId && tabId !== "t.0" && "tab",
    headingId && "heading",
    slideId && "slide",
    range && "range",
    page && "page",
    other && "bookmark, view or comment",
  ].filter(Boolean);
  const titles = all.filter(({ kind }) => kind === "sheet").map(({ title }) => title);
  const note = `The link's ${missed.join(" and ")} could not be followed, since Drive does not say which it means, so this is the start of the file. Ask the user which, and give it as section${range ? ", with range" : ""}.${titles.length > 1 ? ` The sheets are ${listOf(titles, 12)}.` : ""}`;
  return { start: 0, end: undefined, notes: [missed.length > 0 && note] };
}

/** A Doc's export gives a heading's anchor only where something links to it. */
function headingWith(document: TextDocument, id: string): Part | undefined {
  const at = document.text.indexOf(`{#${id}}`);
  const start = document.text.lastIndexOf("\n", at) + 1;
  return at < 0 ? undefined : partsOf(document).nested.find((part) => part.start === start);
}
