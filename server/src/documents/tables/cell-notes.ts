import { countInTurns } from "../../platform/turns.ts";
import { fold } from "../fold.ts";
import { clip, listOf } from "../wording.ts";
import type { DataTable } from "./data-table.ts";
import { type Field, readerOf } from "./field.ts";
import { parseNumber } from "./numbers.ts";

/** How a query used a column, and on which rows. */
export interface Use {
  field: Field;
  as: Field["type"];
  rows: number[];
  role: "given" | "compared" | "grouped" | "added";
  /** The text that its cells had to equal. */
  value?: string | undefined;
}

const NAMED_ROWS = 5;
const MAX_SPELLINGS = 20_000;

const bare = (text: string): string => fold(text).replace(/[ .,'’-]/g, "");

/** What an agent must know about the cells behind an answer, in order to trust it. */
export async function notesOn(table: DataTable, { field, as, rows, role, value }: Use): Promise<(string | false)[]> {
  const { texts, hidden, marked, units } = field.column;
  const name = JSON.stringify(field.column.name);
  const read = as === "text" || role === "given" ? undefined : readerOf(table, field, as);
  const odd: number[] = [];
  const seen = new Set<string>();
  const spellings = new Map<string, string>();
  let [empty, unseen, struck, redacted] = [0, 0, 0, 0];
  const wanted = value === undefined ? undefined : fold(value);
  let alike: string[] | undefined;
  let respelled: string[] | undefined;
  await countInTurns(rows.length, (index) => {
    const row = rows[index] as number;
    const text = texts[row] as string;
    if (text === "") {
      empty += 1;
      return;
    }
    if (hidden.has(row)) unseen += 1;
    if ((marked.get(row) ?? text).startsWith("~~")) struck += 1;
    if (read && Number.isNaN(read(row))) odd.push(row);
    else if (text.includes("[redacted:")) redacted += 1;
    if (read) return;
    if (wanted && Math.abs(text.length - wanted.length) <= 2 && fold(text) !== wanted && bare(text) === bare(wanted))
      alike ??= [value as string, text];
    if (role !== "grouped" || seen.has(text) || seen.size > MAX_SPELLINGS) return;
    seen.add(text);
    const first = spellings.get(bare(text));
    if (first === undefined) spellings.set(bare(text), text);
    else if (fold(first) !== fold(text)) alike ??= [first, text];
    else if (first.normalize() !== text.normalize()) respelled ??= [first, text];
  });

  const oddRows = odd.map((row) => table.rowNumbers[row] as number);
  const fate = role === "grouped" ? "grouped by their text" : role === "added" ? "left out" : "not compared";
  const mayBeMerged = table.columns.indexOf(field.column) < 2 && texts[table.rows[0] ?? 0] !== "";
  return [
    (role === "grouped" || value !== undefined) &&
      mayBeMerged &&
      empty * 3 >= Math.max(rows.length, 1) &&
      `${name} is empty in ${empty} rows. They were not given the value above them, as a merged cell would imply.`,
    odd.length > 0 &&
      `${odd.length} ${odd.length > 1 ? `cells in ${name} are not ${as}s` : `cell in ${name} is not a ${as}`} (${fate}), such as ${JSON.stringify(clip(texts[odd[0] as number] as string, 40))}: row ${listOf(oddRows, NAMED_ROWS)}.`,
    redacted > 0 && role !== "given" && `Redacted cells in ${name} have no value to compare or count (${redacted}).`,
    unseen > 0 && `Hidden cells in ${name}, which a person would not see, are included (${unseen}).`,
    struck > 0 && role !== "given" && `Struck-out cells in ${name} are included (${struck}).`,
    alike !== undefined && `Values such as ${listOf(alike, 2)} in ${name} look alike, but count as different.`,
    respelled !== undefined && `Spellings such as ${listOf(respelled, 2)} in ${name} count as one.`,
    as === "number" &&
      units.length > 1 &&
      `${name} mixes ${listOf(units, units.length)}. Nothing was converted; use contains to keep to one.`,
    as === "number" && scaleNote(field, rows),
  ];
}

/** A percentage, a time or a figure in thousands is stored on another scale than it is shown on. */
function scaleNote({ column }: Field, rows: number[]): string | false {
  const row = rows.find((each) => column.numbers?.values[each]);
  if (row === undefined || column.numbers?.doubt) return false;
  const [text, value] = [column.texts[row] as string, column.numbers?.values[row] as number];
  const shown = parseNumber(text);
  const differs = shown
    ? shown.unit === "%" || !shown.readings.some((reading) => Math.abs(Math.abs(reading) - Math.abs(value)) < 1)
    : /\d:\d\d|\d ?[KM]$/.test(text);
  return differs && `In ${JSON.stringify(column.name)}, ${JSON.stringify(text)} is the number ${value}.`;
}
