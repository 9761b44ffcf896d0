import { Failure } from "../../rules/decision/failure.ts";
import type { Derivation, Derive } from "../derived.ts";
import { PLAIN_TEXT, type TextDocument } from "../document.ts";
import { fold, listOf } from "../fold.ts";
import { bodyEnd } from "../google-comments.ts";
import { PAGE_TOKENS, tokensIn } from "../page.ts";
import { csvGrid } from "./csv.ts";
import { type DataTable, dataTableBytes, loadTable } from "./data-table.ts";
import { invalid, looseName, type Scalar } from "./field.ts";
import { type Grid, sheetGrid } from "./grid.ts";
import { distinctNames, type Layout, layoutsOf } from "./layout.ts";
import { runQuery } from "./query.ts";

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

export function noTable(): Failure {
  return new Failure(
    "unsupported_type",
    "This file holds no table to query. A Sheet, an xlsx, an ods or a CSV file with rows in it does; read any other file, or find passages in it.",
  );
}

const namesOf = (tables: PlacedTable[]): string[] => tables.map(({ name }) => name);

/** The tables that `sheet` names: one, or all of a sheet's. A CSV file has no sheets, so any name will do. */
export function tablesNamed(tables: PlacedTable[], sheet: string | undefined): PlacedTable[] {
  if (sheet === undefined) return tables;
  const wanted = fold(sheet);
  const exact = tables.filter(({ name }) => name === sheet);
  const named = tables.filter(({ name, grid }) => fold(name) === wanted || fold(grid.sheet) === wanted);
  const found = exact.length > 0 ? exact : named.length > 0 ? named : tables.filter(({ grid }) => grid.delimiter);
  if (found.length > 0) return found;
  throw invalid(`There is no sheet of that name with rows in it. The sheets are ${listOf(namesOf(tables), 60)}.`);
}

/** Of several, the only one that has every column that the query names. A guess could give a wrong number. */
export function chooseTable(tables: PlacedTable[], columns: string[]): { table: PlacedTable; note: string | false } {
  if (tables.length === 1) return { table: tables[0] as PlacedTable, note: false };
  const fitting = tables.filter(({ grid, layout }) => {
    const names = distinctNames(grid, layout).map(looseName);
    return columns
      .map(looseName)
      .every((column) => names.some((name) => column === name || column.startsWith(`${name}:`)));
  });
  const visible = fitting.filter(({ grid }) => !grid.hidden);
  const [table, other] = visible.length > 0 ? visible : fitting;
  if (table && !other) {
    const others = namesOf(tables.filter((each) => each !== table));
    return { table, note: `Only ${JSON.stringify(table.name)} was queried, and not ${listOf(others, 8)}.` };
  }
  const each = (table ? fitting : tables)
    .slice(0, 20)
    .map(
      ({ name, grid, layout }) =>
        `${JSON.stringify(name)}${layout.title && `, titled ${JSON.stringify(layout.title)},`} has ${listOf(layout.header === undefined ? distinctNames(grid, layout) : layout.names.filter(Boolean), 30)}`,
    );
  const cause = table ? "Several tables fit this query" : "No table has every column that the query names";
  throw invalid(`${cause}. Give sheet, and that table's columns: ${each.join("; ")}.`);
}

export interface Description {
  sheet: string | undefined;
  title: string | undefined;
  columns: { name: string; type: string }[];
  row_count: number;
  first_rows: Scalar[][];
  notes: string[] | undefined;
}

const FIRST_ROWS = 3;

/** As many of the tables as fit one answer. */
export async function describeTables(
  derive: Derive,
  document: TextDocument,
  tables: PlacedTable[],
): Promise<{ described: Description[]; notes: string[] }> {
  const described: Description[] = [];
  const notes: string[] = [];
  let room = PAGE_TOKENS;
  for (const [index, { name, data, layout }] of tables.entries()) {
    if (room < PAGE_TOKENS / 2) {
      notes.push(`Give sheet to have one of the others described: ${listOf(namesOf(tables.slice(index)), 100)}.`);
      break;
    }
    const table = await derive(document, data).catch((error: unknown) => {
      if (!(error instanceof Failure) || tables.length === 1) throw error;
      notes.push(`${JSON.stringify(name)}: ${error.message}`);
    });
    if (!table) continue;
    const first = await runQuery({ ...table, rows: table.rows.slice(0, FIRST_ROWS) }, { limit: FIRST_ROWS });
    const description = {
      sheet: name || undefined,
      title: layout.title || undefined,
      columns: table.columns.map((column) => ({ name: column.name, type: column.type })),
      row_count: table.rows.length,
      first_rows: first.rows,
      notes: first.notes.length > 0 ? first.notes : undefined,
    };
    described.push(description);
    room -= tokensIn(JSON.stringify(description));
  }
  return { described, notes };
}
