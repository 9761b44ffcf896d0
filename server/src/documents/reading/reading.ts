import { countUpTo } from "../../rules/inspection/edits.ts";
import type { Derive } from "../derived.ts";
import { PLAIN_TEXT, pageIn, type TextDocument } from "../document.ts";
import { excerpt, isWithinHidden, lastAt } from "../excerpt.ts";
import { HIDDEN_OPENS } from "../marks.ts";
import { type Entry, outlineOf, wholeOutlineOf } from "../outline/outline.ts";
import { labelOf, type Part, partAt, partsOf, titleOf, whereaboutsOf } from "../outline/parts.ts";
import { pageOf } from "../page.ts";
import { type Grid, rowAt } from "../tables/grid.ts";
import { type PlacedTable, TABLES } from "../tables/placed-tables.ts";
import { type Area, rangePage } from "../tables/range.ts";
import { listOf } from "../wording.ts";
import { columnsAt, FIRST_PAGE_TABLES, rowNumbers, tableHeader } from "./sheet-page.ts";
import { type Asked, wantedIn } from "./wanted.ts";

/** Where a read goes on. */
export interface Place {
  start: number;
  /** Undefined reads to the end of the file. */
  end: number | undefined;
  /** A range's first and last column. */
  columns?: [left: number, right: number] | undefined;
}

/** One page of a read. */
export interface Reading {
  text: string;
  /** The fields of its header. */
  about: {
    section?: string | undefined;
    heading?: string | undefined;
    next_section?: string | undefined;
    columns?: string[] | undefined;
    rows?: string | undefined;
    formulas?: Record<string, string> | undefined;
    outline?: Entry[] | undefined;
  };
  notes: (string | false | undefined)[];
  /** The numbers of its pages that are scans. */
  scans: number[];
  next: Place | undefined;
}

export interface Readable {
  document: TextDocument;
  isCsv: boolean;
  /** Whether scanned pages will be given as pictures, so that a page must hold only a few. */
  showsScans: boolean;
  derive: Derive;
}

const SCANS_A_PAGE = 4;

const hasTables = ({ document, isCsv }: Readable): boolean =>
  document.tables.length > 0 || (isCsv && document.type === PLAIN_TEXT);

const tablesOf = async (file: Readable): Promise<PlacedTable[]> =>
  hasTables(file) ? file.derive(file.document, TABLES) : [];

const gridsOf = (tables: PlacedTable[]): Grid[] => [...new Set(tables.map(({ grid }) => grid))];

export async function firstPage(file: Readable, asked: Asked): Promise<Reading> {
  const { document } = file;
  const wanted = await wantedIn(document, asked, async () => gridsOf(await tablesOf(file)));
  if ("grid" in wanted) {
    const reading = areaPage(document, await tablesOf(file), wanted.grid, wanted.area);
    return { ...reading, notes: [...wanted.notes, ...reading.notes] };
  }
  const { start, end, part } = wanted;
  const reading = await textPage(file, { start, end }, part);
  const outline =
    reading.next &&
    (end === undefined ? (part ? undefined : wholeOutlineOf(document)) : outlineOf(document, { start, end }, part));
  const advice = reading.next && (hasTables(file) ? "For totals or some rows, query it." : "For one fact, find in it.");
  return {
    ...reading,
    about: { ...reading.about, outline: outline?.entries },
    notes: [...wanted.notes, ...reading.notes, advice && `${outline?.note ?? ""} ${advice}`.trim()],
  };
}

export async function laterPage(file: Readable, place: Place): Promise<Reading> {
  const { start, end = start, columns } = place;
  if (!columns) return textPage(file, place, undefined);
  const tables = await tablesOf(file);
  const grid = gridsOf(tables).find(({ rowStarts }) => start < (rowStarts.at(-1) as number));
  if (!grid) return textPage(file, place, undefined);
  const [top, bottom] = [start, end - 1].map((offset) => grid.rows[rowAt(grid, offset)]) as [number, number];
  return areaPage(file.document, tables, grid, { top, bottom, left: columns[0], right: columns[1] });
}

function areaPage(document: TextDocument, tables: PlacedTable[], grid: Grid, area: Area): Reading {
  const { text, columns, from, to, formulas, hasMore } = rangePage(grid, area);
  const { rowStarts, rows } = grid;
  const { section } = whereaboutsOf(document, rowStarts[0] as number);
  if (text === "") {
    const note = `The range is empty. The sheet's cells lie in rows ${rows[0]} to ${rows.at(-1)}.`;
    return { text, about: { section }, notes: [note], scans: [], next: undefined };
  }
  const about = {
    section,
    columns: columnsAt(tables, grid, from, columns),
    rows: rowNumbers(grid, from, to - 1),
    formulas: Object.keys(formulas).length > 0 ? formulas : undefined,
  };
  const end = rowStarts[countUpTo(rows, area.bottom)];
  const next: Place = { start: rowStarts[to] as number, end, columns: [area.left, area.right] };
  return { text, about, notes: [], scans: [], next: hasMore ? next : undefined };
}

async function textPage(file: Readable, { start, end: wantedEnd }: Place, part: Part | undefined): Promise<Reading> {
  const { document } = file;
  const last = Math.min(wantedEnd ?? document.text.length, document.text.length);
  const measured = wantedEnd === undefined ? pageIn(document, start) : pageOf(document.text, start, last);
  const { end, scans } = withFewScans(file, start, outsideOpening(document, start, measured.next ?? last));

  const isPlain = document.sections.length === 0 || start >= last;
  const where = isPlain ? {} : part ? whereIs(document, part) : whereaboutsOf(document, start);
  const hidden = isWithinHidden(document, start) && "This page begins inside hidden text.";
  const unseen = !file.showsScans && scans.length > 0;
  return {
    text: excerpt(document, { start, end }),
    about: { ...where, ...(await tableOn(file, start, end)) },
    notes: [
      hidden,
      unseen && `Policy keeps pictures back, so these scanned pages are not shown: ${listOf(scans, 20)}.`,
    ],
    scans: file.showsScans ? scans : [],
    next: end < last ? { start: end, end: wantedEnd } : undefined,
  };
}

/** A page must not end between the two words that open a mark of hidden text. */
function outsideOpening({ hidden }: TextDocument, start: number, end: number): number {
  const mark = hidden[lastAt(hidden, end - 1)]?.start ?? 0;
  return mark > start && end - mark <= HIDDEN_OPENS.length ? mark : end;
}

function withFewScans(
  { document, showsScans }: Readable,
  start: number,
  end: number,
): { end: number; scans: number[] } {
  if (document.uninspected.pages.length === 0) return { end, scans: [] };
  const scanned = new Set(document.uninspected.pages);
  const pages = partsOf(document).pages.filter(
    (page) => page.start >= start && page.start < end && scanned.has(page.number as number),
  );
  const most = showsScans ? SCANS_A_PAGE : pages.length;
  return { end: pages[most]?.start ?? end, scans: pages.slice(0, most).map(({ number }) => number as number) };
}

/** What follows is named, since a part can end sooner than a reader expects: a Doc's tabs look like its top headings. */
function whereIs(document: TextDocument, part: Part): Reading["about"] {
  if (part.kind !== "heading") return { section: labelOf(document, part), heading: headingOf(document, part) };
  const next = partsOf(document).nested.find(({ start }) => start >= part.end);
  return { section: labelOf(document, part), next_section: next && labelOf(document, next) };
}

function headingOf(document: TextDocument, part: Part): string | undefined {
  return (part.kind === "slide" && titleOf(document, part, 100)) || undefined;
}

async function tableOn(file: Readable, start: number, end: number): Promise<Reading["about"] | undefined> {
  if (!hasTables(file)) return undefined;
  const { document, derive } = file;
  const isStart = start === 0 && document.tables.length === 0 && document.secondPage !== undefined;
  // A CSV file whose rows cannot be told apart can still be read as the text that it is.
  const tables = await derive(document, isStart ? FIRST_PAGE_TABLES : TABLES).catch(() => []);
  const sheet = partAt(partsOf(document).nested, start);
  return tableHeader(tables, { start, end }, sheet?.end ?? end);
}
