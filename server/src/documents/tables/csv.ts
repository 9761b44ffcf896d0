import { pipeline } from "node:stream/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { giveWay } from "../../platform/turns.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { MAX_SHEET_COLUMNS } from "../limits.ts";
import type { Cell } from "../table.ts";
import type { Grid } from "./grid.ts";
import { isTotalLabel } from "./total-words.ts";

/** The first wins a tie: where a file has semicolons and commas alike, the commas are decimal ones. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SEPARATOR_LINE = /^"?sep=([\t;,|])"?[\t;,|]*(\r\n?|\n)/i;
const SAMPLE_CHARS = 20_000;
const SAMPLE_ROWS = 60;
/** The parser is slow over rows of differing lengths, and this many bytes can hold 512 of them. */
const CHUNK_BYTES = 1024;
const MAX_ROW_BYTES = 200_000;

/** Any line ends, rows of any length, and stray quotation marks. */
export const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
};

const optionsFor = (delimiter: string): Options => ({ ...LENIENT, delimiter, ltrim: true, skip_empty_lines: true });

/** Bytes for the parser, a few at a time, so that other callers run in between. `check` is told how far they have got. */
export async function* chunksInTurns(bytes: Buffer, check?: (at: number) => void): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    check?.(at);
    yield bytes.subarray(at, at + CHUNK_BYTES);
    await giveWay();
  }
}

const holdsSomething = (record: string[]): boolean => record.some((field) => field.trim() !== "");

export function isCsv({ name, mimeType }: { name: string; mimeType: string }): boolean {
  return /^text\/(x-)?(csv|tsv|(tab|comma)-separated-values)$/i.test(mimeType) || /\.(csv|tsv|tab)$/i.test(name);
}

/** The share of the first rows that this delimiter makes one table of: a row of several cells, then none wider. */
function fitOf(text: string, delimiter: string): { rows: number; share: number } {
  const options = { ...optionsFor(delimiter), to: SAMPLE_ROWS, skip_records_with_error: true };
  const sample = text.slice(0, SAMPLE_CHARS);
  const records = sample.includes(delimiter) ? (parseAll(sample, options) as string[][]) : [];
  let rows = 0;
  let run = 0;
  let width = 0;
  for (const record of records) {
    if (!holdsSomething(record)) continue;
    const filled = record.findLastIndex(Boolean) + 1;
    if (record.length < 2) [run, width] = [0, 0];
    else if (filled <= width) run += 1;
    else [run, width] = [1, record.length];
    rows = Math.max(rows, run);
  }
  return { rows, share: rows / Math.max(1, records.filter(holdsSomething).length) };
}

function chooseDelimiter(text: string): { delimiter: string; rows: number; share: number } {
  let best = { delimiter: ",", rows: 0, share: 0 };
  for (const delimiter of DELIMITERS) {
    const fit = fitOf(text, delimiter);
    if (fit.rows > best.rows) best = { delimiter, ...fit };
  }
  return best;
}

/** For a text whose name and type do not say that it is CSV. */
export function looksLikeCsv(text: string): boolean {
  const { rows, share } = chooseDelimiter(text);
  return rows >= 2 && share >= 0.8;
}

function toCell(field: string): Cell {
  const text = field.trim();
  return { type: text === "" ? "empty" : "text", shown: text, stored: text, formula: "", hidden: false };
}

/** Finds where each row begins, and keeps no cell: they are parsed again from the text when they are wanted. */
export async function csvGrid(text: string): Promise<Grid> {
  const stated = SEPARATOR_LINE.exec(text);
  const delimiter = stated?.[1] ?? chooseDelimiter(text).delimiter;
  const options = optionsFor(delimiter);
  const rows: number[] = [];
  const starts: number[] = [];
  let offset = stated?.[0].length ?? 0;
  const bytes = Buffer.from(text.slice(offset));
  const isAscii = bytes.length === text.length - offset;
  let [parsed, records, row, width, end] = [0, 0, 0, 0, offset];

  const parser = parse({
    ...options,
    on_record(record: string[], { bytes: reached, empty_lines }) {
      records += 1;
      row = records + empty_lines;
      let start = offset;
      while (text[start] === "\n" || text[start] === "\r") start += 1;
      offset += isAscii ? reached - parsed : bytes.toString("utf8", parsed, reached).length;
      parsed = reached;
      if (!holdsSomething(record)) return null;
      rows.push(row);
      starts.push(start);
      width = Math.max(width, record.findLastIndex(Boolean) + 1);
      end = offset;
      return null;
    },
  });
  const chunks = chunksInTurns(bytes, (at) => {
    if (at - parsed > MAX_ROW_BYTES) throw brokenAt(row + 1);
  });
  await pipeline(chunks, parser.resume()).catch((error: unknown) => {
    throw error instanceof CsvError ? brokenAt(row + 1) : error;
  });

  if (width > MAX_SHEET_COLUMNS)
    throw new Failure(
      "too_large",
      `This CSV file has over ${MAX_SHEET_COLUMNS} columns. Read it as text, or ask the user to split it.`,
    );
  starts.push(end);
  const rowStarts = Uint32Array.from(starts);
  return {
    sheet: "",
    hidden: false,
    delimiter,
    rows: Uint32Array.from(rows),
    columns: Uint32Array.from({ length: width }, (_, index) => index + 1),
    rowStarts,
    ...readersOf(text, rowStarts, options),
  };
}

/** Apart from `csvGrid`, so that the grid does not keep that function's buffers alive. */
function readersOf(text: string, rowStarts: Uint32Array, options: Options): Pick<Grid, "cells" | "mayBeHeader"> {
  const startOf = (row: number): number => rowStarts[Math.max(0, Math.min(row, rowStarts.length - 1))] as number;
  return {
    cells: (from, to) =>
      (parseAll(text.slice(startOf(from), startOf(to)), options) as string[][])
        .filter(holdsSomething)
        .map((record) => record.map(toCell)),
    mayBeHeader: (row) =>
      [1, 2].some((back) =>
        isTotalLabel(
          /^\W{0,9}([^\t;,|"\r\n]{1,30})/u.exec(text.slice(startOf(row - back), startOf(row - back) + 40))?.[1] ?? "",
        ),
      ),
  };
}

function brokenAt(row: number): Failure {
  return new Failure(
    "unreadable",
    `Row ${row} of this CSV file opens a quotation mark that is never closed, or is over ${MAX_ROW_BYTES / 1000} KB long, so its rows cannot be told apart. Read the file as text, or ask the user to correct that row.`,
  );
}
