import type { Span } from "../../rules/inspection/edits.ts";
import type { Derivation } from "../derived.ts";
import { type Grid, rowAt } from "../tables/grid.ts";
import { distinctNames } from "../tables/layout.ts";
import { type PlacedTable, TABLES } from "../tables/placed-tables.ts";
import { clip } from "../wording.ts";

/** A first page needs only its own rows, so a long CSV file is not parsed to its end for it. */
export const FIRST_PAGE_TABLES: Derivation<PlacedTable[]> = {
  build: (document, derive) => TABLES.build({ ...document, text: document.text.slice(0, document.secondPage) }, derive),
  bytes: TABLES.bytes,
};

export interface TableHeader {
  columns: string[];
  /** Such as `2-180`, in the sheet's own numbers. */
  rows: string;
}

const MAX_COLUMNS = 100;
const NAME_CHARS = 100;

/** The columns of the table that holds this row, or of the one that follows it. */
export function columnsAt(tables: PlacedTable[], grid: Grid, row: number, only?: number[]): string[] {
  const table = tables.find((each) => each.grid === grid && row < each.layout.to);
  const all = table ? distinctNames(grid, table.layout) : [];
  const names = only ? only.map((column) => all[column] ?? "") : all;
  const shown = names.slice(0, MAX_COLUMNS).map((name) => clip(name, NAME_CHARS));
  return names.length > MAX_COLUMNS ? [...shown, `and ${names.length - MAX_COLUMNS} more`] : shown;
}

export function rowNumbers({ rows }: Grid, first: number, last: number): string {
  return `${rows[first]}-${rows[last]}`;
}

/** What a page must say for its rows to make sense by themselves. `limit` is the end of the sheet that it begins in. */
export function tableHeader(tables: PlacedTable[], { start, end }: Span, limit: number): TableHeader | undefined {
  const grid = tables.find((table) => start < (table.grid.rowStarts.at(-1) as number))?.grid;
  if (!grid || (grid.rowStarts[0] as number) >= Math.min(end, limit)) return undefined;
  const first = Math.max(0, rowAt(grid, start));
  return { columns: columnsAt(tables, grid, first), rows: rowNumbers(grid, first, rowAt(grid, end - 1)) };
}
