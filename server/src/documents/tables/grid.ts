import { type Cell, cellAt, type Table } from "../table.ts";

/** The cells of a sheet or of a CSV file. Rows that hold nothing are left out. */
export interface Grid extends Pick<Table, "sheet" | "hidden" | "rows" | "columns" | "rowStarts"> {
  /** Of a CSV file. */
  delimiter?: string;
  /** The rows at these positions in `rows`, up to but not including `to`. A row may be shorter than `columns`. */
  cells(from: number, to: number): Cell[][];
}

const BATCH_CHARS = 16_000;

export function sheetGrid(table: Table): Grid {
  const { sheet, hidden, rows, columns, rowStarts } = table;
  return {
    sheet,
    hidden,
    rows,
    columns,
    rowStarts,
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

/** How many of the rising `values` are below `limit`. */
export function countBelow(values: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The position of the row whose line holds this offset of the text; -1 before the first. */
export function rowAt({ rowStarts, rows }: Grid, offset: number): number {
  return Math.min(countBelow(rowStarts, offset + 1), rows.length) - 1;
}

/** Where a batch of rows that begins at `from` should end, to be read in a millisecond or so. */
export function batchEnd(grid: Grid, from: number, to: number): number {
  return Math.min(to, Math.max(from + 1, rowAt(grid, (grid.rowStarts[from] as number) + BATCH_CHARS)));
}

export const isFilled = (cell: Cell | undefined): cell is Cell => cell !== undefined && cell.stored.trim() !== "";
