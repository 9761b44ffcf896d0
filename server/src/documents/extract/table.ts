import { MAX_TEXT_CHARS } from "../limits.ts";
import { blocks } from "./compose.ts";
import { expandsTooFar } from "./failures.ts";

/** Displayed text by row number and then by column index, both sparse. */
export type Rows = Map<number, string[]>;

export const HIDDEN_INCLUDED = "Hidden and filtered-out rows and columns are included.";

export function setCell(rows: Rows, row: number, column: number, text: string): void {
  const values = rows.get(row) ?? [];
  if (values.length === 0) rows.set(row, values);
  values[column] = text;
}

/** A sheet under its name: its cells, and then whatever else it holds. */
export function sheetText(sheet: { name: string; hidden: boolean; rows: Rows }, ...rest: string[]): string {
  return `## ${sheet.name}${sheet.hidden ? " (hidden)" : ""}\n\n${blocks(table(sheet.rows), ...rest) || "(empty)"}`;
}

/** A Markdown table of the rows and columns that hold something. */
function table(rows: Rows): string {
  const used = new Set<number>();
  for (const values of rows.values()) values.forEach((_, column) => void used.add(column));
  if (rows.size * used.size * 3 > MAX_TEXT_CHARS) throw expandsTooFar();
  const columns = [...used].sort((a, b) => a - b);
  const lines = [...rows.values()].map(
    (values) => `| ${columns.map((column) => escapeCell(values[column] ?? "")).join(" | ")} |`,
  );
  if (lines.length > 0) lines.splice(1, 0, `|${" --- |".repeat(columns.length)}`);
  return lines.join("\n");
}

function escapeCell(text: string): string {
  return text.replace(/\||\r\n?|\n/g, (found) => (found === "|" ? "\\|" : "<br>"));
}
