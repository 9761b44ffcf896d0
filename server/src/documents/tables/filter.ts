import { DAY_MS } from "../../platform/time.ts";
import { fold } from "../fold.ts";
import { clip, invalid } from "../wording.ts";
import type { DataTable } from "./data-table.ts";
import { parseDate, parsePeriod } from "./dates.ts";
import { compareKeys, type Field, readerOf } from "./field.ts";
import { eitherOf, parseNumber } from "./numbers.ts";

export const OPERATORS = ["=", "!=", "<", "<=", ">", ">=", "contains", "empty", "not_empty"] as const;
export type Operator = (typeof OPERATORS)[number];
type Comparison = Exclude<Operator, "contains" | "empty" | "not_empty">;

export interface Test {
  passes(row: number): boolean;
  /** What the cells were compared as. */
  as: Field["type"];
}

/** `order` is below, at or above zero as the cell is below, at or above the value, and NaN if they cannot be compared. */
const HOLDS: Record<Comparison, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "!=": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** A day, month, quarter or year stands for all of itself, so `<= 2027-03-31` takes in that evening. */
function spanOf(value: string): [from: number, to: number] | undefined {
  const readings = parseDate(value);
  if (!readings) return parsePeriod(value);
  if (Math.abs(readings[0] - readings[1]) > 0 && !/^\d+\./.test(value))
    throw invalid(
      `The date ${JSON.stringify(value)} is ambiguous: its day or its month may come first. Write it as 2027-01-31.`,
    );
  const from = eitherOf(readings);
  return [from, from + (value.includes(":") ? 1000 : DAY_MS)];
}

export function testOf(table: DataTable, field: Field, op: Operator, given: string | undefined): Test {
  const { column } = field;
  const { texts } = column;
  const value = given?.trim() ?? "";
  const wanted = fold(value);
  if (op === "empty" || (op === "=" && given === "")) return { as: "text", passes: (row) => texts[row] === "" };
  if (op === "not_empty" || (op === "!=" && given === "")) return { as: "text", passes: (row) => texts[row] !== "" };
  if (value === "") throw invalid(`The condition on ${JSON.stringify(column.name)} needs a value for ${op}.`);
  if (op === "contains") return { as: "text", passes: (row) => fold(texts[row] as string).includes(wanted) };

  const holds = HOLDS[op];
  const isOrder = op !== "=" && op !== "!=";
  const number = parseNumber(value);
  if (number && (field.type === "number" || (field.type === "text" && isOrder && column.numbers))) {
    const read = readerOf(table, field, "number");
    const target = eitherOf(number.readings);
    return { as: "number", passes: (row) => holds(read(row) - target) };
  }
  const mayBeDate = field.type !== "text" || (isOrder && (!number || column.dates));
  const span = mayBeDate ? spanOf(value) : undefined;
  if (span) {
    const read = readerOf(table, field, "date");
    const [from, to] = span;
    return {
      as: "date",
      passes(row) {
        const time = read(row);
        return holds(time < from ? -1 : time >= to ? 1 : time - time);
      },
    };
  }
  // A cell such as "n/a" can be asked for by its text. Anything else would match nothing, and not say why.
  if (
    field.type !== "text" &&
    (isOrder || !texts.some((text) => text.length === value.length && fold(text) === wanted))
  ) {
    const example = field.type === "number" ? "1234.5" : "2027-01-31, 2027-01, 2027-Q1 or 2027";
    throw invalid(
      `${JSON.stringify(column.name)} holds ${field.type}s, and ${JSON.stringify(clip(value, 60))} is not one. Write it as ${example}.`,
    );
  }
  if (number && isOrder) readerOf(table, field, "number");
  if (!isOrder) return { as: "text", passes: (row) => (fold(texts[row] as string) === wanted) === (op === "=") };
  return { as: "text", passes: (row) => texts[row] !== "" && holds(compareKeys(fold(texts[row] as string), wanted)) };
}
