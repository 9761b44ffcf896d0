import type { Derivation } from "../derived.ts";
import { bodyEnd, PLAIN_TEXT } from "../document.ts";
import { csvGrid } from "./csv.ts";
import { type DataTable, dataTableBytes, loadTable } from "./data-table.ts";
import { type Grid, sheetGrid } from "./grid.ts";
import { type Layout, layoutsOf } from "./layout.ts";

/** One table of a file. A sheet may hold several, one below the other. */
export interface PlacedTable {
  /** Its sheet's name, and after that its first row where the sheet holds several. */
  name: string;
  grid: Grid;
  layout: Layout;
  data: Derivation<DataTable>;
}

/** The tables of a spreadsheet, or of a text that is taken for CSV. */
export const TABLES: Derivation<PlacedTable[]> = {
  async build(document) {
    const { tables, type } = document;
    // Drive's comments follow a CSV file's rows, and are none of them.
    const text = document.text.slice(0, bodyEnd(document));
    const grids = type === PLAIN_TEXT && tables.length === 0 ? [await csvGrid(text)] : tables.map(sheetGrid);
    const placed: PlacedTable[] = [];
    for (const grid of grids) {
      const layouts = await layoutsOf(grid);
      for (const layout of layouts) {
        const row = grid.rows[layout.header ?? layout.from];
        const name = layouts.length > 1 ? `${grid.sheet} (row ${row})`.trim() : grid.sheet;
        placed.push({ name, grid, layout, data: { build: () => loadTable(grid, layout), bytes: dataTableBytes } });
      }
    }
    return placed;
  },
  bytes: (tables) => tables.reduce((sum, { layout }) => sum + (layout.to - layout.from) * 8, 0),
};
