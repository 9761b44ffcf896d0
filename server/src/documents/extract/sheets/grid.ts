import { type Builder, createBuilder, hasMarks, hidden, sectionStart, unmarked } from "../../builder.ts";
import { commentsSection, type Thread } from "../../comments.ts";
import { MAX_TEXT_CHARS } from "../../limits.ts";
import { tableRow, tableRule } from "../../markdown-table.ts";
import { CELL_TYPES, type CellType, HIDDEN_CELL, packValues, type Table } from "../../table.ts";
import { blocks, type Extracted } from "../compose.ts";
import { expandsTooFar } from "../failures.ts";
import type { Range } from "./references.ts";

export const CONDITIONAL_LOOKS = "Conditional formatting may hide or strike out some cells. Those are not marked.";

/** `shown` may hold marks. */
export interface GridCell {
  type: CellType;
  shown: string;
  stored: string;
  formula: string;
}

/** A sheet's cells in the order in which they were read. An object for each would take several times the memory. */
export interface Grid {
  rows: number[];
  columns: number[];
  types: number[];
  shown: string[];
  stored: string[];
  formulas: string[];
}

export function emptyGrid(): Grid {
  return { rows: [], columns: [], types: [], shown: [], stored: [], formulas: [] };
}

/** Rows and columns count from 1. */
export function addCell(grid: Grid, row: number, column: number, cell: GridCell): void {
  grid.rows.push(row);
  grid.columns.push(column);
  grid.types.push(CELL_TYPES.indexOf(cell.type));
  grid.shown.push(cell.shown);
  grid.stored.push(cell.stored === cell.shown ? "" : cell.stored);
  grid.formulas.push(cell.formula);
}

/** The position of the first cell at or after a place. Files keep their cells in order. */
function seek({ rows, columns }: Grid, row: number, column: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (((rows[middle] ?? 0) - row || (columns[middle] ?? 0) - column) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The positions of the cells in a range that hold something. */
export function cellsIn(grid: Grid, { from, to }: Range): number[] {
  const found: number[] = [];
  for (let at = seek(grid, from.row, from.column); (grid.rows[at] ?? Number.NaN) <= to.row; ) {
    const [row = 0, column = 0] = [grid.rows[at], grid.columns[at]];
    const inside = column >= from.column && column <= to.column;
    if (inside) found.push(at);
    at = inside ? at + 1 : Math.max(at + 1, seek(grid, column < from.column ? row : row + 1, from.column));
  }
  return found;
}

/** Changes how a cell is shown, and leaves its stored value as it was. */
export function restyle(grid: Grid, at: number, change: (shown: string) => string): void {
  const shown = grid.shown[at] ?? "";
  grid.stored[at] ||= shown;
  grid.shown[at] = change(shown);
}

export interface Sheet {
  name: string;
  hidden: boolean;
  grid: Grid;
  /** Whatever else it holds, as blocks of text. */
  rest: string[];
  /** Each with its cell as its place. */
  comments: Thread[];
}

const distinct = (numbers: number[]): Uint32Array => Uint32Array.from(new Set(numbers)).sort();
const positions = (numbers: Uint32Array): Map<number, number> => new Map(Array.from(numbers, (n, index) => [n, index]));

/** Writes a sheet under its name, as a Markdown table of the rows and columns that hold something. */
function addSheet(builder: Builder, sheet: Sheet): Table {
  const { grid, name } = sheet;
  const [rows, columns] = [distinct(grid.rows), distinct(grid.columns)];
  const count = rows.length * columns.length;
  if (builder.length() + count * 3 > MAX_TEXT_CHARS) throw expandsTooFar();
  const [rowAt, columnAt] = [positions(rows), positions(columns)];
  const source = new Int32Array(count).fill(-1);
  const types = new Uint8Array(count);
  grid.rows.forEach((row, cell) => {
    const index = (rowAt.get(row) ?? 0) * columns.length + (columnAt.get(grid.columns[cell] ?? 0) ?? 0);
    source[index] = cell;
    types[index] = (grid.types[cell] ?? 0) + (hasMarks(grid.shown[cell] ?? "") ? HIDDEN_CELL : 0);
  });
  const formAt = (form: string[], index: number): string => {
    const cell = source[index] ?? -1;
    return cell < 0 ? "" : (form[cell] ?? "");
  };

  const title = sectionStart({ kind: "sheet", title: name, level: 0 });
  builder.add(`${builder.length() > 0 ? "\n\n" : ""}${title}## ${name}${sheet.hidden ? " (hidden)" : ""}\n\n`);
  const rowStarts = new Uint32Array(rows.length + 1);
  const rest = blocks(...sheet.rest);
  function addBody(): void {
    for (let row = 0; row < rows.length; row += 1) {
      if (row > 0 || sheet.hidden) builder.add("\n");
      rowStarts[row] = builder.length();
      const cells: string[] = [];
      for (let index = row * columns.length; cells.length < columns.length; index += 1)
        cells.push(formAt(grid.shown, index));
      builder.add(row === 0 ? `${tableRow(cells)}\n${tableRule(columns.length)}` : tableRow(cells));
      if (builder.length() > MAX_TEXT_CHARS) throw expandsTooFar();
    }
    rowStarts[rows.length] = builder.length();
    builder.add(rows.length === 0 ? rest || "(empty)" : rest && `\n\n${rest}`);
  }
  if (sheet.hidden) builder.hide(addBody);
  else addBody();

  return {
    sheet: name,
    hidden: sheet.hidden,
    rows,
    columns,
    rowStarts,
    types,
    shown: packValues(count, (index) => {
      const shown = formAt(grid.shown, index);
      return (types[index] ?? 0) >= HIDDEN_CELL ? unmarked(shown) : shown;
    }),
    stored: packValues(count, (index) => formAt(grid.stored, index)),
    formulas: packValues(grid.formulas.some(Boolean) ? count : 0, (index) => formAt(grid.formulas, index)),
  };
}

export function workbookText(sheets: Sheet[]): Omit<Extracted, "notes"> {
  const builder = createBuilder();
  const tables = sheets.map((sheet) => addSheet(builder, sheet));
  const comments = sheets.flatMap((sheet) =>
    sheet.comments.map((thread) => ({
      ...thread,
      place: `${sheet.name}!${thread.place}`,
      ...(sheet.hidden && { about: hidden(thread.about ?? ""), text: hidden(thread.text) }),
    })),
  );
  if (comments.length > 0) builder.add(`\n\n${commentsSection(comments)}`);
  return { ...builder.finish(), tables };
}
