import { countUpTo } from "../../rules/inspection/edits.ts";
import { CELL_TYPES, type Cell, cellAt, HIDDEN_CELL, type Table } from "../table.ts";

/** The cells of a sheet or of a CSV file. Rows that hold nothing are left out. */
export interface Grid extends Pick<Table, "sheet" | "hidden" | "rows" | "columns" | "rowStarts"> {
  /** Of a CSV file. */
  delimiter?: string;
  /** A quick test that spares most rows a closer look. It may miss a header that follows a blank row. */
  mayBeHeader(row: number): boolean;
  /** The rows at these positions in `rows`, up to but not including `to`. A row may be shorter than `columns`. */
  cells(from: number, to: number): Cell[][];
}

const BATCH_CHARS = 16_000;
const BATCH_ROWS = 500;
const VALUE_TYPES = [CELL_TYPES.indexOf("number"), CELL_TYPES.indexOf("date")];

export function sheetGrid(table: Table): Grid {
  const { sheet, hidden, rows, columns, rowStarts } = table;
  const holdsValue = (row: number): boolean =>
    table.types
      .subarray(row * columns.length, (row + 1) * columns.length)
      .some((type) => VALUE_TYPES.includes(type % HIDDEN_CELL));
  return {
    sheet,
    hidden,
    rows,
    columns,
    rowStarts,
    mayBeHeader: (row) => !holdsValue(row) && holdsValue(row + 1),
    cells(from, to) {
      const found: Cell[][] = [];
      for (let row = from; row < Math.min(to, rows.length); row += 1) {
        const cells: Cell[] = [];
        for (let column = 0; column < columns.length; column += 1) cells.push(cellAt(table, row, column));
        found.push(cells);
      }
      return found;
    },
  };
}

/** The position of the row whose line holds this offset of the text; -1 before the first. */
export function rowAt({ rowStarts, rows }: Grid, offset: number): number {
  return Math.min(countUpTo(rowStarts, offset), rows.length) - 1;
}

/** Where a batch of rows that begins at `from` should end, to be read in a millisecond or so. */
export function batchEnd(grid: Grid, from: number, to: number): number {
  return Math.min(
    to,
    from + BATCH_ROWS,
    Math.max(from + 1, rowAt(grid, (grid.rowStarts[from] as number) + BATCH_CHARS)),
  );
}

export const isFilled = (cell: Cell | undefined): cell is Cell => cell !== undefined && cell.stored.trim() !== "";
