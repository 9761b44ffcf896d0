import { fold } from "../fold.ts";
import { closeMark } from "../marks.ts";
import { clip, invalid, listOf } from "../wording.ts";
import type { Column, Values } from "./column.ts";
import type { DataTable } from "./data-table.ts";
import { formatDate, formatPeriod, fromSerial, PERIODS, type Period, startOfPeriod } from "./dates.ts";

export type Scalar = string | number | null;

/** A column as a query names it, such as `Date:quarter`. */
export interface Field {
  label: string;
  column: Column;
  type: Column["type"];
  period: Period | undefined;
  /** How to read cells that can be read in two ways, or `serial` for dates that are counts of days. */
  way: string | undefined;
}

/** The two ways to read a doubtful cell, as a query names them. */
const WAYS = { number: ["decimal_point", "decimal_comma"], date: ["dmy", "mdy"] } as const;
const SUFFIX = new RegExp(`:\\s*(${[...PERIODS, ...WAYS.number, ...WAYS.date, "serial"].join("|")})\\s*$`, "i");
const MAX_CELL_CHARS = 2000;

/** Without a footnote's mark, and with an underscore taken for a space. */
export const looseName = (name: string): string =>
  fold(name.replace(/\^\(\w{1,2}\)\s*$|[*†]+\s*$/, "").replaceAll("_", " "));

function columnNamed({ columns }: DataTable, name: string): Column | undefined {
  const exact =
    columns.find((column) => column.name === name) ?? columns.find((column) => fold(column.name) === fold(name));
  if (exact) return exact;
  const near = columns.filter((column) => looseName(column.name) === looseName(name));
  return near.length === 1 ? near[0] : undefined;
}

export function fieldOf(table: DataTable, reference: string): Field {
  const suffixes: string[] = [];
  let name = reference;
  for (let suffix = SUFFIX.exec(name); suffix && !columnNamed(table, name); suffix = SUFFIX.exec(name)) {
    suffixes.push((suffix[1] as string).toLowerCase());
    name = name.slice(0, suffix.index);
  }
  const column = columnNamed(table, name) ?? table.columns.find(({ letter }) => letter === name);
  if (!column) {
    const names = table.columns.map((each) => each.name);
    throw invalid(`There is no column ${JSON.stringify(clip(name, 60))}. The columns are ${listOf(names, 100)}.`);
  }
  const period = PERIODS.find((each) => suffixes.includes(each));
  const way = suffixes.find((each) => each !== period);
  const type = period || way === "serial" ? "date" : column.type;
  return { label: period ? `${column.name}:${period}` : column.name, column, type, period, way };
}

/** Why its cells cannot be used as they are, and how to say what they mean. */
export function doubtAbout(table: DataTable, { column, way }: Field, kind: "number" | "date"): string | undefined {
  const found = kind === "number" ? column.numbers : column.dates;
  if (!found?.doubt || WAYS[kind].some((each) => each === way)) return undefined;
  const { row, second } = found.doubt;
  const [one, other] = [found.values[row] as number, second[row] as number].map((value) =>
    kind === "date" ? formatDate(value) : value,
  );
  const [firstWay, secondWay] = WAYS[kind].map((each) => JSON.stringify(`${column.name}:${each}`));
  const cause = kind === "date" ? "the day or the month comes first" : "its mark is a decimal one";
  return `The ${kind}s in ${JSON.stringify(column.name)} are ambiguous: nothing shows whether ${cause} in ${JSON.stringify(column.texts[row])} (row ${table.rowNumbers[row]}). Name the column ${firstWay} to read it as ${one}, or ${secondWay} to read it as ${other}. Ask the user if you cannot tell.`;
}

/** Gives a cell as a number or a date, or NaN. Throws if the column has none, or if they could be misread. */
export function readerOf(table: DataTable, field: Field, kind: "number" | "date"): (row: number) => number {
  const { column, way, period } = field;
  const isSerial = kind === "date" && way === "serial";
  const found = kind === "number" || isSerial ? column.numbers : column.dates;
  const doubt = doubtAbout(table, field, kind);
  if (doubt) throw invalid(doubt);
  if (!found) {
    const example = table.rows.map((row) => column.texts[row]).find(Boolean);
    if (example === undefined) return () => Number.NaN;
    const advice =
      kind === "date" && column.numbers
        ? `If they are a spreadsheet's serial dates, name the column ${JSON.stringify(`${column.name}:serial`)}.`
        : "Use it as text, or choose another column.";
    throw invalid(
      `${JSON.stringify(column.name)} holds no ${kind}s, but values such as ${JSON.stringify(clip(example, 60))}. ${advice}`,
    );
  }
  const values = valuesUnder(found, way);
  const read = (row: number): number => (isSerial ? fromSerial(values[row] as number) : (values[row] as number));
  return kind === "date" && period ? (row) => startOfPeriod(read(row), period) : read;
}

function valuesUnder({ values, doubt }: Values, way: string | undefined): Float64Array {
  return doubt && (way === "mdy" || way === "decimal_comma") ? doubt.second : values;
}

/** What rows are grouped and sorted by: a number for a number or a date, folded text, or null for an empty cell. */
export function keyReaderOf(table: DataTable, field: Field): (row: number) => Scalar {
  const { texts } = field.column;
  const read = field.type === "text" ? undefined : readerOf(table, field, field.type);
  return (row) => {
    const value = read ? read(row) : Number.NaN;
    return Number.isNaN(value) ? fold(texts[row] as string) || null : value;
  };
}

/** A cell as an answer gives it. One that could be misread is given as it was written. */
export function writerOf(table: DataTable, field: Field): (row: number) => Scalar {
  const { column, type, period } = field;
  const read = type === "text" || doubtAbout(table, field, type) ? undefined : readerOf(table, field, type);
  return (row) => {
    const value = read ? read(row) : Number.NaN;
    if (Number.isNaN(value)) return shortened(column.marked.get(row) ?? (column.texts[row] as string)) || null;
    return type === "number" ? value : period ? formatPeriod(value, period) : formatDate(value);
  };
}

const shortened = (text: string): string =>
  text.length > MAX_CELL_CHARS ? closeMark(clip(text, MAX_CELL_CHARS)) : text;

const collator = new Intl.Collator("en");

/** Numbers before text, and empty cells last whichever way the order runs. */
export function compareKeys(a: Scalar, b: Scalar, direction = 1): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return direction * (typeof a === "number" ? a - (b as number) : collator.compare(a, b as string));
}
