import { invalid } from "../wording.ts";
import type { DataTable } from "./data-table.ts";
import { compareKeys, type Field, keyReaderOf, readerOf, type Scalar, writerOf } from "./field.ts";
import { addTo, averageOf, emptySum, totalOf } from "./sum.ts";

export const FUNCTIONS = ["count", "sum", "avg", "min", "max", "count_distinct"] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

/** One aggregate of one group. */
export interface Accumulator {
  add(row: number): void;
  /** `exact` is the whole of a sum that has more digits than a JSON number holds. */
  result(): { key: Scalar; value: Scalar; exact?: string };
}

const plain = (value: Scalar): { key: Scalar; value: Scalar } => ({ key: value, value });

/** Gives a function that begins this aggregate for a new group. Without a field it counts rows. */
export function aggregatorOf(table: DataTable, fn: FunctionName, field: Field | undefined): () => Accumulator {
  if (fn === "count") return () => counter(field?.column.texts);
  if (!field) throw invalid(`The aggregate ${fn} needs a column.`);
  if (fn === "sum" || fn === "avg") {
    const read = readerOf(table, field, "number");
    return () => adder(read, fn);
  }
  const keyOf = keyReaderOf(table, field);
  if (fn === "count_distinct") return () => distinctCounter(keyOf);
  const write = writerOf(table, field);
  const kind = field.type === "text" ? "string" : "number";
  return () => {
    let best: { key: Scalar; row: number } | undefined;
    return {
      add(row) {
        const key = keyOf(row);
        if (typeof key === kind && (!best || compareKeys(key, best.key, fn === "min" ? 1 : -1) < 0))
          best = { key, row };
      },
      result: () => (best ? { key: best.key, value: write(best.row) } : plain(null)),
    };
  };
}

function counter(texts: string[] | undefined): Accumulator {
  let count = 0;
  return {
    add(row) {
      if (texts?.[row] !== "") count += 1;
    },
    result: () => plain(count),
  };
}

function adder(read: (row: number) => number, fn: "sum" | "avg"): Accumulator {
  const sum = emptySum();
  return {
    add(row) {
      const value = read(row);
      if (!Number.isNaN(value)) addTo(sum, value);
    },
    result() {
      if (sum.count === 0) return plain(null);
      if (fn === "avg") return plain(averageOf(sum));
      const total = totalOf(sum);
      const value = total.toNumber();
      if (!Number.isFinite(value)) return { key: value, value: total.toString() };
      return Math.abs(value) < 1e12 || total.eq(value) ? plain(value) : { ...plain(value), exact: total.toString() };
    },
  };
}

function distinctCounter(keyOf: (row: number) => Scalar): Accumulator {
  const seen = new Set<Scalar>();
  return {
    add(row) {
      const key = keyOf(row);
      // Two redacted cells read alike whatever they held.
      if (key !== null && !(typeof key === "string" && key.startsWith("[redacted:"))) seen.add(key);
    },
    result: () => plain(seen.size),
  };
}
