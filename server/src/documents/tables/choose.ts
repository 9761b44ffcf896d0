import { Failure } from "../../rules/decision/failure.ts";
import { fold } from "../fold.ts";
import { invalid, listOf } from "../wording.ts";
import { looseName } from "./field.ts";
import { distinctNames } from "./layout.ts";
import type { PlacedTable } from "./placed-tables.ts";

export function noTable(): Failure {
  return new Failure(
    "unsupported_type",
    "This file holds no table to query. A Sheet, an xlsx, an ods or a CSV file with rows in it does; read any other file, or find passages in it.",
  );
}

export const namesOf = (tables: PlacedTable[]): string[] => tables.map(({ name }) => name);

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
