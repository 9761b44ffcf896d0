import { type Builder, hasMarks, hidden, sectionStart, unmarked } from "../builder.ts";
import { MAX_TEXT_CHARS } from "../limits.ts";
import { CELL_TYPES, type CellType, HIDDEN_CELL, packValues, type Table } from "../table.ts";
import { blocks } from "./compose.ts";
import { expandsTooFar } from "./failures.ts";

export const HIDDEN_INCLUDED = "Hidden and filtered-out rows and columns are included.";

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
  grid.types.push(CELL_TYPES.indexOf(cell.type) + (hasMarks(cell.shown) ? HIDDEN_CELL : 0));
  grid.shown.push(cell.shown);
  grid.stored.push(cell.stored === cell.shown ? "" : cell.stored);
  grid.formulas.push(cell.formula);
}

export interface Sheet {
  name: string;
  hidden: boolean;
  grid: Grid;
  /** Whatever else it holds, as blocks of text. */
  rest: string[];
}

const distinct = (numbers: number[]): Uint32Array => Uint32Array.from(new Set(numbers)).sort();
const positions = (numbers: Uint32Array): Map<number, number> => new Map(Array.from(numbers, (n, index) => [n, index]));

/** Writes a sheet under its name, as a Markdown table of the rows and columns that hold something. */
export function addSheet(builder: Builder, sheet: Sheet): Table {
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
    types[index] = grid.types[cell] ?? 0;
  });
  const formAt = (form: string[], index: number): string => {
    const cell = source[index] ?? -1;
    return cell < 0 ? "" : (form[cell] ?? "");
  };

  const title = sectionStart({ kind: "sheet", title: name, level: 0 });
  builder.add(`${builder.length() > 0 ? "\n\n" : ""}${title}## ${name}${sheet.hidden ? " (hidden)" : ""}\n\n`);
  const rowStarts = new Uint32Array(rows.length + 1);
  for (let row = 0; row < rows.length; row += 1) {
    rowStarts[row] = builder.length();
    const cells: string[] = [];
    for (let index = row * columns.length; cells.length < columns.length; index += 1) {
      cells.push(escapeCell(formAt(grid.shown, index)));
    }
    const rule = row === 0 ? `\n|${" --- |".repeat(columns.length)}` : "";
    builder.add(`| ${cells.join(" | ")} |${rule}${row < rows.length - 1 ? "\n" : ""}`);
    if (builder.length() > MAX_TEXT_CHARS) throw expandsTooFar();
  }
  rowStarts[rows.length] = builder.length();
  const rest = sheet.hidden ? hidden(blocks(...sheet.rest)) : blocks(...sheet.rest);
  builder.add(rows.length === 0 ? rest || "(empty)" : rest && `\n\n${rest}`);

  return {
    sheet: name,
    hidden: sheet.hidden,
    rows,
    columns,
    rowStarts,
    types,
    shown: packValues(count, (index) => unmarked(formAt(grid.shown, index))),
    stored: packValues(count, (index) => formAt(grid.stored, index)),
    formulas: packValues(count, (index) => formAt(grid.formulas, index)),
  };
}

export function escapeCell(text: string): string {
  return text.replace(/\||\r\n?|\n/g, (found) => (found === "|" ? "\\|" : "<br>"));
}
