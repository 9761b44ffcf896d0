import { countInTurns } from "../../platform/turns.ts";
import type { Cell } from "../table.ts";
import { parseDate, parsePeriod } from "./dates.ts";
import { isPlaceholder } from "./layout.ts";
import { eitherOf, parseNumber, type Readings } from "./numbers.ts";

/** A column's cells as numbers or as dates. NaN is a cell that is not one. */
export interface Values {
  values: Float64Array;
  count: number;
  /** Some cells can be read in two ways, and nothing in the table says which. `values` then has the first way. */
  doubt?: { row: number; second: Float64Array };
}

export interface Column {
  name: string;
  letter: string;
  type: "text" | "number" | "date";
  /** Empty for an empty cell. */
  texts: string[];
  /** The cells that are shown with a link or a mark around their text. */
  marked: Map<number, string>;
  /** The cells that a person would not see. */
  hidden: Set<number>;
  /** The cells whose formula adds up cells above them in this column. */
  sums: Set<number>;
  numbers: Values | undefined;
  dates: Values | undefined;
  /** The currencies and percent signs that its numbers are written with. */
  units: string[];
}

/** Both readings of each cell, and how many cells make sense in one way only. */
interface Tally {
  first: Float64Array;
  second: Float64Array | undefined;
  count: number;
  onlyFirst: number;
  onlySecond: number;
  /** The first cell whose two readings differ. */
  doubtful: number | undefined;
}

/** A column while its cells are being read. */
export interface Draft extends Omit<Column, "type" | "numbers" | "dates" | "units"> {
  size: number;
  filled: number;
  numbers?: Tally;
  dates?: Tally;
  units: Set<string>;
  /** Some cell is a code such as 007, or a whole month: it has a value, but is best given as it was written. */
  asWritten: boolean;
}

const MAX_UNITS = 8;

export function draftColumn(name: string, letter: string, size: number): Draft {
  const marks = { marked: new Map(), hidden: new Set<number>(), sums: new Set<number>(), units: new Set<string>() };
  return { name, letter, size, texts: [], filled: 0, asWritten: false, ...marks };
}

function tally(draft: Draft, kind: "numbers" | "dates", row: number, readings: Readings): void {
  const blank = (): Float64Array => new Float64Array(draft.size).fill(Number.NaN);
  draft[kind] ??= { first: blank(), second: undefined, count: 0, onlyFirst: 0, onlySecond: 0, doubtful: undefined };
  const found = draft[kind];
  const [first, second] = readings;
  found.count += 1;
  found.first[row] = eitherOf(readings);
  if (Number.isNaN(first)) found.onlySecond += 1;
  else if (Number.isNaN(second)) found.onlyFirst += 1;
  else if (first !== second) {
    found.doubtful ??= row;
    found.second ??= blank();
    found.second[row] = second;
  }
}

/** A spreadsheet works to 15 digits, and what lies beyond them is the noise of binary fractions. */
function storedNumber(stored: string): number {
  const value = Number(stored);
  return stored.length > 16 && Math.abs(value) < 1e12 ? Number(value.toPrecision(15)) : value;
}

/** Cells must be added in the order of their rows. */
export function addCell(draft: Draft, cell: Cell | undefined): void {
  const row = draft.texts.length;
  const isStored = cell?.type === "number" || cell?.type === "date";
  const text = ((isStored ? cell.shown || cell.stored : cell?.stored) ?? "").trim();
  draft.texts.push(text);
  if (!cell || text === "") return;
  if (cell.hidden) draft.hidden.add(row);
  if (!isStored && cell.shown.trim() !== text) draft.marked.set(row, cell.shown.trim());
  if (cell.formula && addsUpItsColumn(cell.formula, draft.letter)) draft.sums.add(row);

  const written = cell.type === "number" ? undefined : parseNumber(text);
  const unit = cell.type === "number" ? /[A-Z]{0,2}\p{Sc}|%|\b[A-Z]{3}\b/u.exec(text)?.[0] : written?.unit;
  if (unit && draft.units.size < MAX_UNITS) draft.units.add(unit);
  if (cell.type === "number") {
    const value = storedNumber(cell.stored);
    if (Number.isFinite(value)) tally(draft, "numbers", row, [value, value]);
  } else if (written && !isStored) {
    tally(draft, "numbers", row, written.readings);
    draft.asWritten ||= /^(0\d+|\+\d{8,})$/.test(text);
  } else {
    const date = parseDate(cell.stored);
    const period = date || text.length > 16 ? undefined : parsePeriod(text);
    if (date) tally(draft, "dates", row, date);
    else if (period) tally(draft, "dates", row, [period[0], period[0]]);
    else if (isPlaceholder(text)) return;
    draft.asWritten ||= period !== undefined && draft.dates?.count === draft.filled + 1;
  }
  draft.filled += 1;
}

function addsUpItsColumn(formula: string, letter: string): boolean {
  const [, from, to] = /^=\+?(?:SUM\(|SUBTOTAL\(\d+[,;] ?)\$?([A-Z]+)\$?\d+:\$?([A-Z]+)\$?\d+\)$/i.exec(formula) ?? [];
  return (from === letter && to === letter) || /^=SUBTOTAL\(\d+, ?[\w.]*\[[^@]*\]\)$/i.test(formula);
}

type Way = "first" | "second" | undefined;

function wayShownBy(tallies: (Tally | undefined)[]): Way | "both" {
  const first = tallies.some((each) => each?.onlyFirst);
  const second = tallies.some((each) => each?.onlySecond);
  return first && second ? "both" : first ? "first" : second ? "second" : undefined;
}

/** The column's own cells decide, then the rest of the table's, and then `usual`. */
async function settle(found: Tally | undefined, table: (Tally | undefined)[], usual: Way): Promise<Values | undefined> {
  if (!found) return undefined;
  const { first, second, count, doubtful } = found;
  const way = wayShownBy([found]) ?? wayShownBy(table) ?? usual;
  if (!second || doubtful === undefined || way === "first") return { values: first, count };
  await countInTurns(first.length, (row) => {
    if (Number.isNaN(second[row])) second[row] = first[row] as number;
  });
  return way === "second" ? { values: second, count } : { values: first, count, doubt: { row: doubtful, second } };
}

export async function finishColumns(drafts: Draft[], delimiter: string | undefined): Promise<Column[]> {
  const mostly = (draft: Draft, kind: "numbers" | "dates"): boolean => (draft[kind]?.count ?? 0) * 2 >= draft.filled;
  const tallies = (kind: "numbers" | "dates"): (Tally | undefined)[] =>
    drafts.map((draft) => (mostly(draft, kind) ? draft[kind] : undefined));
  const [allNumbers, allDates] = [tallies("numbers"), tallies("dates")];
  const columns: Column[] = [];
  for (const draft of drafts) {
    const { name, letter, texts, marked, hidden, sums } = draft;
    // Those who put commas between cells write a decimal point, and those who write dots in dates put the day first.
    const numbers = await settle(draft.numbers, allNumbers, delimiter === "," ? "first" : undefined);
    const hasDots = /^\d+\./.test(texts[draft.dates?.doubtful ?? -1] ?? "");
    const dates = await settle(draft.dates, allDates, hasDots ? "first" : undefined);
    const kind = numbers && mostly(draft, "numbers") ? "number" : dates && mostly(draft, "dates") ? "date" : "text";
    const type = draft.asWritten ? "text" : kind;
    columns.push({ name, letter, type, texts, marked, hidden, sums, numbers, dates, units: [...draft.units] });
  }
  return columns;
}
