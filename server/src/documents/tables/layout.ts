import { giveWay } from "../../platform/turns.ts";
import { countUpTo } from "../../rules/inspection/edits.ts";
import { fold } from "../fold.ts";
import { type Cell, columnName } from "../table.ts";
import { oneLine } from "../wording.ts";
import { parseDate } from "./dates.ts";
import { batchEnd, type Grid, isFilled } from "./grid.ts";
import { parseNumber } from "./numbers.ts";
import { isTotalLabel } from "./total-words.ts";

/** Where one table lies in a grid. Rows are positions in `grid.rows`. */
export interface Layout {
  header: number | undefined;
  /** Its first row of data, and the row after its last. */
  from: number;
  to: number;
  /** One for each of the grid's columns; empty where the header has none. */
  names: string[];
  /** The header row's own cells. */
  own: string[];
  /** What stands above its header. */
  title: string;
  /** A row beneath the header that gives units. */
  units: number | undefined;
}

type Row = Cell[];

/** The header is looked for among this many rows. */
const HEAD_ROWS = 40;
const TITLE_CHARS = 120;
const TITLE_CELLS = 4;
const MAX_TABLES = 50;
const PLACEHOLDER = /^([-–—?.]+|n\/?a|n\.a\.|nan|null|none|tb[dc]|#.{2,8})$/i;

/** What people type where there is no value. */
export const isPlaceholder = (text: string): boolean => text.length < 10 && PLACEHOLDER.test(text);

const filledIn = (row: Row = []): number => row.filter(isFilled).length;
const isDate = (cell: Cell | undefined): boolean => isFilled(cell) && parseDate(cell.stored) !== undefined;
const isYear = (cell: Cell | undefined): boolean => /^(19|20)\d\d$/.test(cell?.shown ?? "");
const isValue = (cell: Cell | undefined): boolean =>
  isFilled(cell) && (cell.type === "number" || isDate(cell) || parseNumber(cell.stored) !== undefined);
const isLabel = (cell: Cell | undefined): boolean => isFilled(cell) && !isValue(cell) && !isPlaceholder(cell.stored);

/** Words, or the years, dates or counted numbers that head a column of something else. */
function namesColumns(row: Row, below: Row = []): boolean {
  const values = row.flatMap((cell, index) => (isValue(cell) ? [{ cell, under: below[index] }] : []));
  if (values.length === 0) return true;
  if (values.every(({ cell }) => isYear(cell))) return values.some(({ under }) => !isYear(under));
  if (values.every(({ cell, under }) => isDate(cell) && !isDate(under))) return true;
  if (values.length >= 4 && values.every(({ cell }, index) => Number(cell.stored) === index + 1)) return true;
  const labelsOverValues = row.filter((cell, index) => isLabel(cell) && isValue(below[index])).length;
  return labelsOverValues > 0 && labelsOverValues >= values.length;
}

/** It names columns, and differs in kind from the row beneath, so it cannot be a row of the same table's data. */
function isPlainlyHeader(row: Row, below: Row = []): boolean {
  const overValues = below.flatMap((cell, index) => (isValue(cell) && isFilled(row[index]) ? [row[index]] : []));
  return (
    filledIn(row) >= 2 &&
    overValues.length > 0 &&
    overValues.every((cell) => isLabel(cell) || isYear(cell)) &&
    namesColumns(row, below)
  );
}

/** `$`, `kg` or `(days)` over each column of values, and little else. A row of dashes says that there are none. */
function givesUnits(row: Row, header: Row, below: Row = []): boolean {
  if (row.length > 1 && row.every(({ stored }) => /^[-–—=]*$/.test(stored.trim()))) return filledIn(row) > 1;
  const short = row.every((cell) => !isFilled(cell) || /^(\D{1,6}|[([].*[)\]])$/.test(cell.stored));
  const overValues = row.filter((cell, index) => isLabel(cell) && isValue(below[index])).length;
  const overText = row.filter((cell, index) => isLabel(cell) && isLabel(below[index])).length;
  return short && overValues > 0 && overText === 0 && filledIn(row) <= filledIn(header);
}

/** Columns that share a name are told apart by the names of their groups, in the row above. */
function namesOf(header: Row, groups: Row | undefined, width: number): string[] {
  const textOf = (cell: Cell | undefined): string => {
    // A name leaves out links and emphasis, but never the mark of hidden text.
    const text = cell?.type === "text" && !cell.hidden ? cell.stored : cell?.shown;
    return oneLine(text);
  };
  const own = Array.from({ length: width }, (_, index) => textOf(header[index]));
  const uses = Map.groupBy(own, fold);
  const isRepeated = (name: string): boolean => name !== "" && (uses.get(fold(name))?.length ?? 0) > 1;
  const above = own.map((_, index) => textOf(groups?.[index]));
  const groupOf = groupNames(above, own, own.findIndex(isRepeated));
  return own.map((name, index) => {
    if (name === "") return above[index] as string;
    return groupOf && isRepeated(name) ? `${groupOf[index]} ${name}` : name;
  });
}

/** The name of each column's group, where `first` begins the first group. Undefined if there is no telling. */
function groupNames(above: string[], own: string[], first: number): string[] | undefined {
  if (first < 0) return undefined;
  if (above[first]) {
    let group = "";
    return above.map((name) => {
      group = name || group;
      return group;
    });
  }
  // A group's name may stand over any of its columns. A group then runs until its first column's name comes again.
  const starts = own.flatMap((name, index) => (fold(name) === fold(own[first] as string) ? [index] : []));
  const names = starts.map((start, n) => above.slice(start, starts[n + 1]).filter(Boolean));
  if (names.some(({ length }) => length !== 1)) return undefined;
  return own.map((_, index) => names[countUpTo(starts, index) - 1]?.[0] ?? "");
}

/** The table that begins at or soon after `start`, below any title. */
function layoutFrom(grid: Grid, start: number): Layout {
  const to = grid.rows.length;
  const head = peek(grid, start, HEAD_ROWS);
  const touches = (index: number): boolean => grid.rows[start + index + 1] === (grid.rows[start + index] ?? 0) + 1;
  const widest = Math.max(...head.map(filledIn));
  let at = head.findIndex(
    (row, index) =>
      filledIn(row) > widest / 2 || (filledIn(row) >= 2 && touches(index) && isPlainlyHeader(row, head[index + 1])),
  );
  at = Math.max(0, at);
  const rowAt = (index: number): Row => head[index] ?? [];

  // What comes first may be the details of an export, or the names of groups of columns.
  const fuller = head.findIndex(
    (row, index) =>
      index > at &&
      isPlainlyHeader(row, head[index + 1]) &&
      head.slice(at, index).every((above) => filledIn(above) < filledIn(row)),
  );
  if (fuller > 0 && (fuller === at + 1 || !isPlainlyHeader(rowAt(at), head[at + 1]) || touches(fuller - 1)))
    at = fuller;
  else if (isSecondHeaderRow(rowAt(at + 1), rowAt(at), head[at + 2]) && touches(at)) at += 1;

  const width = grid.columns.length;
  const above = head.slice(0, at).flatMap((row) => row.filter(isFilled).map(({ shown }) => oneLine(shown)));
  const title = above
    .filter((text) => text.length <= TITLE_CHARS)
    .slice(-TITLE_CELLS)
    .join(" / ");
  if (!namesColumns(rowAt(at), head[at + 1]))
    return { header: undefined, from: start + at, to, names: Array(width).fill(""), own: [], title, units: undefined };
  const hasGroups = at > 0 && touches(at - 1) && filledIn(head[at - 1]) >= 2 && !rowAt(at - 1).some(isValue);
  const units = givesUnits(rowAt(at + 1), rowAt(at), head[at + 2]) ? start + at + 1 : undefined;
  return {
    header: start + at,
    from: (units ?? start + at) + 1,
    to,
    names: namesOf(rowAt(at), hasGroups ? head[at - 1] : undefined, width),
    own: rowAt(at).map(({ stored }) => oneLine(stored)),
    title,
    units,
  };
}

/** It names columns that the row above leaves blank or names alike. */
function isSecondHeaderRow(row: Row, above: Row, below: Row | undefined): boolean {
  const unnamed = (index: number): boolean =>
    index > 0 && (!isFilled(above[index]) || above[index]?.stored === above[index - 1]?.stored);
  return isPlainlyHeader(row, below) && row.some((cell, index) => isFilled(cell) && unnamed(index));
}

const isTotalRow = (row: Row): boolean => isTotalLabel(row.find(isFilled)?.stored.trim().slice(0, 60) ?? "");

/** So many rows from `from`, or fewer if they are very long. */
const peek = (grid: Grid, from: number, most: number): Row[] =>
  grid.cells(from, Math.min(from + most, Math.max(from + 3, batchEnd(grid, from, grid.rows.length))));

/** The tables in a grid. A new header after a blank row or a total begins another, so their values are never mixed. */
export async function layoutsOf(grid: Grid): Promise<Layout[]> {
  const { rows } = grid;
  if (rows.length === 0) return [];
  const layouts = [layoutFrom(grid, 0)];
  // Some exports put a blank line after every row.
  const blankRows = rows.length > 200 && (rows.at(-1) as number) >= rows.length * 2 - 1 ? 1 : 0;
  for (let position = 1; position < rows.length && layouts.length < MAX_TABLES; position += 1) {
    const current = layouts.at(-1) as Layout;
    const followsBlank = (rows[position] as number) - 1 - blankRows > (rows[position - 1] as number);
    const isCandidate = position > current.from && (followsBlank || grid.mayBeHeader(position));
    if (isCandidate || position % 64 === 0) await giveWay();
    const start = isCandidate ? startOfNext(grid, current, position, followsBlank) : undefined;
    if (start === undefined) continue;
    current.to = start;
    layouts.push(layoutFrom(grid, start));
  }
  return layouts;
}

/** Where a table begins, with its title, if its header is at or soon after this position. */
function startOfNext(grid: Grid, current: Layout, position: number, followsBlank: boolean): number | undefined {
  const next = peek(grid, position, TITLE_CELLS + 1);
  const isHeader = (row: Row, index: number): boolean => isPlainlyHeader(row, next[index + 1]);
  const skipped = followsBlank ? next.findIndex((row, index) => row.some(isValue) || isHeader(row, index)) : 0;
  const header = next[skipped] ?? [];
  if (!isHeader(header, skipped)) return undefined;

  const before = grid.cells(Math.max(current.from, position + skipped - TITLE_CELLS), position + skipped);
  const lastData = before.findLastIndex((row) => row.some(isValue) || isTotalRow(row) || filledIn(row) > 2);
  const titles = before.length - 1 - lastData;
  // The same header again goes on with the same table, unless a total or a title stands between them.
  const isNew = isTotalRow(before[lastData] ?? []) || (repeatsHeader(header, current) ? titles > 0 : followsBlank);
  return isNew ? position + skipped - titles : undefined;
}

/** Exports that were put end to end, and printed reports, give their header again. */
export function repeatsHeader(row: Row, { header, own }: Layout): boolean {
  return header !== undefined && own.every((name, index) => name === oneLine(row[index]?.stored));
}

/** A name for each column that no other has. A column without one goes by its letter. */
export function distinctNames(grid: Grid, { names }: Layout): string[] {
  const seen = new Set<string>();
  return names.map((name, index) => {
    const letter = columnName(grid.columns[index] as number);
    const wanted = name || letter;
    const distinct = seen.has(fold(wanted)) ? `${wanted} (${letter})` : wanted;
    seen.add(fold(distinct));
    return distinct;
  });
}
