import { countInTurns } from "../../platform/turns.ts";
import type { Column } from "./column.ts";
import { isTotalLabel, mentionsTotal } from "./total-words.ts";

const OTHER_SUMMARY = /^(average|avg|mean|median|count|min(imum)?|max(imum)?)[\s:]*$/i;
const LONGEST_LABEL = 60;
/** A subtotal is looked for among this many rows above it. */
const LOOK_BACK = 5000;
/** A table in which more rows than this look like totals is checked by its labels alone from then on. */
const MAX_SUMS_CHECKED = 500;
const MAX_COLUMNS_CHECKED = 24;

export interface Totals {
  /** The rows of data. */
  rows: number[];
  totals: number[];
  /** Rows that are labelled like a total, but are counted because nothing else shows that they are one. */
  doubtful: number[];
}

/** Tells the rows that add up other rows from the data. A company that is called Total is data. */
export async function separateTotals(columns: Column[], candidates: number[]): Promise<Totals> {
  const found: Totals = { rows: [], totals: [], doubtful: [] };
  const amounts = columns.filter(({ type }) => type === "number").slice(0, MAX_COLUMNS_CHECKED);
  const labels = columns.filter(({ type }) => type !== "number");
  const holdsAmount = (row: number): boolean => amounts.some(({ numbers }) => !Number.isNaN(numbers?.values[row]));
  const lastRows = new Set(candidates.slice(-3));
  let checked = 0;

  /** In some column it is the sum of at least `least` rows just above it, or of all of them. */
  function addsUp(row: number, least: number, onlyAll = false): boolean {
    checked += 1;
    if (checked > MAX_SUMS_CHECKED && !lastRows.has(row)) return false;
    const above = lastRows.has(row) ? found.rows : found.rows.slice(-LOOK_BACK);
    return amounts.some(({ numbers }) => {
      const stated = numbers?.values[row];
      let sum = 0;
      for (let taken = 1; stated && taken <= above.length; taken += 1) {
        sum += numbers?.values[above[above.length - taken] as number] || 0;
        const agrees = Math.abs(sum - stated) <= Math.abs(stated) * 1e-9;
        if (agrees && taken >= least && (!onlyAll || taken === above.length)) return true;
      }
      return false;
    });
  }

  function kindOf(row: number): keyof Totals {
    const label = labelOf(columns, row);
    const hasFormula = amounts.some(({ sums }) => sums.has(row));
    if (!label && !hasFormula && !lastRows.has(row)) return "rows";
    const others = labels.filter((column) => column !== label?.column);
    const filled = others.filter(({ texts }) => texts[row] !== "").length;
    const isBare = filled * 2 <= others.length && (filled < others.length || others.length === 0);
    // A running total has such a formula in every row.
    const sumsAlone = amounts.some(({ sums }) => sums.has(row) && sums.size * 2 < candidates.length + 1);
    if (sumsAlone) return "totals";
    if (!label) return filled === 0 && others.length > 0 && addsUp(row, 2, true) ? "totals" : "rows";
    if (label.kind === "summary") return filled === 0 && others.length > 0 ? "totals" : "rows";
    if (label.kind === "total" && isBare) return "totals";
    if (filled === 0 && others.length > 0 && holdsAmount(row) && label.column.type === "date") return "totals";
    if (addsUp(row, isBare ? 1 : 2)) return "totals";
    return holdsAmount(row) && (isBare || label.kind === "total") ? "doubtful" : "rows";
  }

  await countInTurns(candidates.length, (index) => {
    const row = candidates[index] as number;
    const kind = amounts.length > 0 ? kindOf(row) : "rows";
    found[kind].push(row);
    if (kind === "doubtful") found.rows.push(row);
  });
  return found;
}

/** The label is among the row's first two cells of words. */
function labelOf(
  columns: Column[],
  row: number,
): { column: Column; kind: "total" | "mention" | "summary" } | undefined {
  let seen = 0;
  for (const column of columns) {
    const text = column.texts[row] as string;
    const value = column.type === "date" ? column.dates : column.numbers;
    if (text === "" || !Number.isNaN(value?.values[row] ?? Number.NaN)) continue;
    if (text.length <= LONGEST_LABEL) {
      if (isTotalLabel(text)) return { column, kind: "total" };
      if (mentionsTotal(text)) return { column, kind: "mention" };
      if (OTHER_SUMMARY.test(text)) return { column, kind: "summary" };
    }
    seen += 1;
    if (seen === 2) break;
  }
  return undefined;
}
