import { Failure } from "../../rules/decision/failure.ts";
import type { Derive } from "../derived.ts";
import type { TextDocument } from "../document.ts";
import { PAGE_TOKENS, tokensIn } from "../page.ts";
import { listOf } from "../wording.ts";
import { namesOf } from "./choose.ts";
import type { Scalar } from "./field.ts";
import type { PlacedTable } from "./placed-tables.ts";
import { runQuery } from "./query.ts";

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
