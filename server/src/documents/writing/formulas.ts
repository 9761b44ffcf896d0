import { pipeline } from "node:stream/promises";
import { parse } from "csv-parse";
import { stringify } from "csv-stringify/sync";
import { countInTurns, giveWay } from "../../platform/turns.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { chunksInTurns, LENIENT } from "../tables/csv.ts";
import { eachMatch } from "./in-turns.ts";

// What an agent writes must never become a formula, since a spreadsheet would run it.

const FORMULA_START = "[=+@＝＋－＠-]";
const ANY_FORMULA_START = new RegExp(FORMULA_START, "u");
const BEGINS_SO = new RegExp(`^[\\s\\p{Cf}]*${FORMULA_START}`, "u");
/** A program that guesses the delimiter may begin a cell after any of these. */
const ANY_BEGINS_SO = new RegExp(`(?:^|[,;\\t\\r\\n"])[ \\p{Cf}\\p{Zs}]*${FORMULA_START}`, "u");

/** Whether a spreadsheet would compute this if it were typed. A signed number it would only read. */
export const looksLikeFormula = (value: string): boolean =>
  BEGINS_SO.test(value) && !/^\s*[-+](?:[$€£¥]?[\d.,]+(?:e[-+]?\d+|%)?)?\s*$/i.test(value);

const CELLS_A_STEP = 500;

async function rowsOf(csv: string, delimiter: string): Promise<string[][]> {
  const rows: string[][] = [];
  const parser = parse({ ...LENIENT, delimiter, bom: true }).on("data", (row: string[]) => rows.push(row));
  await pipeline(chunksInTurns(Buffer.from(csv)), parser).catch(() => {
    throw new Failure(
      "invalid_arguments",
      "The text is not valid CSV: a quoted cell is never closed. Double each quote inside a cell.",
    );
  });
  return rows;
}

/** The same rows, with the apostrophe that spreadsheets take to mean text before each cell that begins like a formula. */
export async function safeCsv(csv: string, delimiter = ","): Promise<{ text: string; formulas: number }> {
  if (!ANY_BEGINS_SO.test(csv)) return { text: csv, formulas: 0 };
  let formulas = 0;
  async function asText(cell: string): Promise<string> {
    // Under another delimiter, a formula could begin in the middle of what is one cell here.
    const parts = cell.split(/(?<=[;\t]"?)(?!")/);
    await countInTurns(parts.length, (index) => {
      if (!looksLikeFormula(parts[index] as string)) return;
      formulas += 1;
      parts[index] = `'${parts[index]}`;
    });
    return parts.join("");
  }
  const lines: string[] = [];
  for (const row of await rowsOf(csv, delimiter)) {
    const written: string[] = [];
    for (let at = 0; at < row.length; at += CELLS_A_STEP) {
      const cells = row.slice(at, at + CELLS_A_STEP);
      for (const [index, cell] of cells.entries()) if (ANY_FORMULA_START.test(cell)) cells[index] = await asText(cell);
      written.push(stringify([cells], { delimiter, eof: false, quoted_match: /[\r\n]/ }));
      await giveWay();
    }
    lines.push(written.join(delimiter));
  }
  if (formulas === 0 && !csv.includes('"')) return { text: csv, formulas };
  return { text: lines.join("\n") + (csv.endsWith("\n") ? "\n" : ""), formulas };
}

/** The text files that people open as spreadsheets. */
export const DELIMITERS: ReadonlyMap<string, string> = new Map([
  ["text/csv", ","],
  ["text/tab-separated-values", "\t"],
]);

export const formulasNote = (formulas: number): string | false =>
  formulas > 0 && `Cells that begin like a formula were written as text (${formulas}). Give the result instead.`;

/** A function that makes Google fetch an address, where that address is anything but one fixed text. */
export const FETCHING_FORMULA: RegExp =
  /\b(?:IMAGE|IMPORT(?:XML|DATA|HTML|FEED))\s{0,9}\((?!\s{0,9}"{1,2}[^"]{0,2000}"{1,2}\s{0,9}[,;)])/i;

/** Whether a change to CSV text could make a formula of a cell. Any delimiter is taken to begin one. */
export async function mayAddFormula({ before, after }: { before: string; after: string }): Promise<boolean> {
  const quotes = (text: string): number => text.length - text.replaceAll('"', "").length;
  // Taking a cell's quotes away makes cells of its parts.
  return (await formulasIn(after)) > (quotes(after) < quotes(before) ? 0 : await formulasIn(before));
}

async function formulasIn(csv: string): Promise<number> {
  let formulas = 0;
  await eachMatch(csv, /[^,;\t\r\n]+/g, ([cell]) => {
    if (looksLikeFormula(cell.replace(/^"|"$/g, ""))) formulas += 1;
  });
  return formulas;
}
