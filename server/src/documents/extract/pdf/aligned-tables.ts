import { unmarked } from "../../builder.ts";
import { around, type Box, extend, middleX, widthOf } from "../box.ts";
import { type Cell, hasStackedFigures, isDrawnCellByCell, isFigure, tableText } from "./cells.ts";
import { phraseText } from "./lines.ts";
import { LIST_MARKER, paragraphsOf } from "./paragraphs.ts";
import { type Phrase, type Row, rowsOf } from "./phrases.ts";

const MAX_ALIGNED_CHARS = 240;

/** The columns of the table before. A table that goes on after a break keeps them, even those that it leaves empty. */
export interface EarlierColumns {
  columns: Box[];
}

const overlap = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right;

const orderOf = (row: Row, index: number): number => row.phrases[index]?.order ?? 0;

/** Whether a row has several cells. A list's item and its marker are one. */
function hasCells({ phrases }: Row): boolean {
  const [first, second] = phrases;
  return phrases.length > 2 || (!!first && !!second && (!LIST_MARKER.test(first.text) || isFigure(second)));
}

/** The rows from `start` on that line up as a table with no rules. Empty if there is none. */
export function alignedRows(rows: Row[], start: number, earlier: EarlierColumns): Row[] {
  const first = rows[start];
  if (!first || !hasCells(first)) return [];
  const table = [first];
  let [widest, last, kept] = [first, first, 1];
  for (let index = start + 1, row = rows[index]; row; index += 1, row = rows[index]) {
    const space = (row.top - (table.at(-1)?.bottom ?? 0)) / Math.min(row.size, first.size);
    if (space > 3.5) break;
    if (hasCells(row)) {
      if ((space > 1.2 || table.length > kept) && (bridges(row, widest) || (space > 1.2 && bridges(last, row)))) break;
      if (row.phrases.length >= widest.phrases.length) widest = row;
      last = row;
      kept = table.push(row);
    } else {
      if (bridges(row, widest) || table.length - kept > 8) break;
      // A lone line may name a group of rows, which shows only if rows follow. Under a later column it is a cell.
      const later = row.left > (widest.phrases[0]?.right ?? 0);
      // So is the end of a first cell that wraps, which the file draws before the cells beside it.
      const wrapped = space < 0.5 && orderOf(row, 0) > orderOf(last, 0) && orderOf(row, 0) < orderOf(last, 1);
      const isCell = (later || wrapped) && space < 1.2 && table.length === kept;
      table.push(row);
      if (isCell) kept = table.length;
    }
  }
  const found = table.slice(0, kept);
  const full = found.filter(hasCells);
  if (full.length === 1) return goesOn(first, first.phrases, earlier) ? found : [];
  return isJustifiedText(full) ? [] : found;
}

/** Whether rows with no names over them have their columns where the table before had some of its own. */
function goesOn(first: Row | undefined, columns: Box[], earlier: EarlierColumns): boolean {
  const near = (a: number, b: number): boolean => Math.abs(a - b) < 3;
  const places = columns.map((column) =>
    earlier.columns.findIndex(
      (each) => near(each.left, column.left) || near(each.right, column.right) || near(middleX(each), middleX(column)),
    ),
  );
  const apart = columns.every((column) => earlier.columns.filter((each) => overlap(each, column)).length === 1);
  return !!first?.phrases.some(isFigure) && apart && !places.includes(-1) && new Set(places).size === places.length;
}

/** Whether a phrase of one row reaches over two phrases of the other. */
function bridges(row: Row, other: Row): boolean {
  return row.phrases.some((phrase) => other.phrases.filter((each) => overlap(phrase, each)).length > 1);
}

/** Stretched spaces in justified lines look like the gaps between cells, but they are narrow and do not line up. */
function isJustifiedText(rows: Row[]): boolean {
  const narrow = rows.every(({ phrases, size }) =>
    phrases.every((phrase, n) => phrase.left - (phrases[n - 1]?.right ?? Infinity) < 1.6 * size),
  );
  const loose = rows.some((row, n) => bridges(row, rows[n - 1] ?? row) || bridges(rows[n - 1] ?? row, row));
  return narrow && loose && rows.flatMap(({ phrases }) => phrases).filter(isFigure).length < rows.length;
}

/** A Markdown table, or undefined if the rows do not share their columns well enough for one. */
export function alignedTable(rows: Row[], earlier: EarlierColumns): string | undefined {
  const own = columnsOf(rows);
  const wider = (column: Box): Box => around([column, ...own.filter((each) => overlap(each, column))]);
  const columns = goesOn(rows[0], own, earlier) ? earlier.columns.map(wider) : own;
  const lines = rows.map(({ phrases }) =>
    phrases.map((phrase) => ({ phrase, column: columns.findIndex((column) => overlap(column, phrase)) })),
  );
  const crowded = lines.filter((line) => new Set(line.map(({ column }) => column)).size < line.length);
  const spans = (phrase: Phrase): boolean => columns.filter((column) => overlap(column, phrase)).length > 1;
  const spanning = rows.filter(({ phrases }) => phrases.some(spans));
  // A figure between two columns could belong to either, and only its place on the line can say.
  const astray = spanning.some((row) => row !== rows[0] && row.phrases.filter(isFigure).some(spans));
  if (columns.length < 2 || crowded.length > rows.length / 5 || spanning.length > rows.length / 2 || astray)
    return undefined;
  const joined = withWrappedLinesJoined(lines);
  const passages = joined.map((row) => [...Map.groupBy(row, ({ column }) => column).values()]);
  if (passages.every(isSideBySideText)) return passages.flat().map(passageText).join("\n\n");
  earlier.columns = columns;
  return tableText(joined, [...columns.keys()]);
}

/** Quotes that stand beside each other with no names over them, such as two addresses, are read in turn. */
function isSideBySideText(cells: Cell[][]): boolean {
  return (
    cells.length === 1 || cells.every((lines) => lines.length > 1 && !lines.some(({ phrase }) => isFigure(phrase)))
  );
}

function passageText(cells: Cell[]): string {
  const paragraphs = paragraphsOf(rowsOf(cells.map(({ phrase }) => phrase)));
  return paragraphs.map(({ text }) => text).join("\n\n");
}

/** The stretches that the columns take. Narrow phrases go first, so that a title over several does not join them. */
function columnsOf(rows: Row[]): Box[] {
  const rowOf = new Map(rows.flatMap((row, index) => row.phrases.map((phrase) => [phrase, index] as const)));
  type Column = Box & { rows: Set<number> };
  let columns: Column[] = [];
  const join = (some: Column[], phrase?: Phrase): void => {
    const [first, ...others] = some;
    if (!first) return;
    for (const other of others) for (const row of other.rows) first.rows.add(row);
    extend(first, around([...others, ...(phrase ? [phrase] : [])]));
    if (phrase) first.rows.add(rowOf.get(phrase) ?? 0);
    if (others.length > 0) columns = columns.filter((column) => !others.includes(column));
  };

  for (const phrase of [...rowOf.keys()].sort((a, b) => widthOf(a) - widthOf(b))) {
    const met = columns.filter((column) => overlap(column, phrase));
    const [a, b] = met;
    if (!a) columns.push({ ...around([phrase]), rows: new Set([rowOf.get(phrase) ?? 0]) });
    // Two stretches that no row uses both of are one column, with some of its lines indented.
    else if (!b || (met.length === 2 && a.rows.isDisjointFrom(b.rows))) join(met, phrase);
  }

  // A name that is set to the left may not reach the figures under it, which are set to the right.
  columns.sort((a, b) => middleX(a) - middleX(b));
  const onlyNamed = (column: Column): boolean => column.rows.size === 1 && column.rows.has(0);
  for (let index = 1; index < columns.length; index += 1) {
    const [a, b] = [columns[index - 1], columns[index]];
    if (a && b && a.rows.isDisjointFrom(b.rows) && (onlyNamed(a) || (onlyNamed(b) && index > 1))) join([a, b]);
  }
  return columns;
}

/** Lines are one row if the file draws them cell by cell, or if one only finishes a sentence from the line above. */
function withWrappedLinesJoined(lines: Cell[][]): Cell[][] {
  const orders = lines.map((line) => line.map(({ phrase }) => phrase.order));
  const earliestAfter = orders.map((line) => Math.min(...line));
  for (let n = lines.length - 2; n >= 0; n -= 1)
    earliestAfter[n] = Math.min(earliestAfter[n] ?? 0, earliestAfter[n + 1] ?? 0);
  const groups: Cell[][][] = [];
  let latest = -1;
  for (const [index, line] of lines.entries()) {
    if (latest < (earliestAfter[index] ?? 0)) groups.push([]);
    groups.at(-1)?.push(line);
    latest = Math.max(latest, ...(orders[index] ?? []));
  }
  const isOneRow = (cells: Cell[]): boolean =>
    groups.length > 1 && isDrawnCellByCell(cells) && !hasStackedFigures(cells);

  const rows: Cell[][] = [];
  for (const row of groups.flatMap((group) => (isOneRow(group.flat()) ? [group.flat()] : group))) {
    const above = rows.at(-1);
    if (above && row.length < above.length && row.every((cell) => finishes(cell, above))) above.push(...row);
    else rows.push(row);
  }
  return rows;
}

function finishes({ phrase, column }: Cell, row: Cell[]): boolean {
  const above = row.findLast((cell) => cell.column === column)?.phrase;
  if (!above?.text.includes(" ") || !/^\p{Ll}/u.test(phrase.text)) return false;
  return phrase.top - above.bottom < 0.5 * phrase.size && widthOf(above) > 0.7 * widthOf(phrase);
}

/** Lines in which spaces keep every phrase in its place, for rows that make no clean table. */
export function alignedLines(rows: Row[]): string {
  const placed = rows.flatMap(({ phrases }, row) => phrases.map((phrase) => ({ phrase, row })));
  const box = around(rows);
  const unit = Math.max((rows[0]?.size ?? 1) / 2, widthOf(box) / MAX_ALIGNED_CHARS, 1);
  const lines = rows.map(() => ({ text: "", length: 0 }));
  // Where a long phrase pushes its neighbour along, everything from there on moves with it, in every line.
  let shift = 0;
  for (const [place, group] of Map.groupBy(
    placed.sort((a, b) => a.phrase.left - b.phrase.left),
    ({ phrase }) => Math.round((phrase.left - box.left) / unit),
  )) {
    for (const { row } of group) shift = Math.max(shift, (lines[row]?.length || -2) + 2 - place);
    for (const { phrase, row } of group) {
      const [line, text] = [lines[row], phraseText(phrase)];
      if (!line) continue;
      const added = " ".repeat(Math.max(line.length > 0 ? 1 : 0, place + shift - line.length)) + text;
      line.text += added;
      line.length += unmarked(added).length;
    }
  }
  return `\`\`\`\n${lines.map(({ text }) => text).join("\n")}\n\`\`\``;
}
