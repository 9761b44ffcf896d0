import { type CaseResult, failed } from "../run/results.ts";
import { EXPECTATIONS, OPERATIONS } from "../scenario/vocabulary.ts";

export interface GridCell {
  cases: number;
  failures: CaseResult[];
}

/** Rules down, operations across. A rule that no case put to the test has no row. */
export function gridOf(cases: CaseResult[]): { rule: string; cells: GridCell[] }[] {
  return EXPECTATIONS.map((rule) => {
    const about = cases.filter(({ rules }) => rules?.includes(rule));
    const cells = OPERATIONS.map((operation) => about.filter((result) => result.operation === operation));
    return { rule, cells: cells.map((inside) => ({ cases: inside.length, failures: inside.filter(failed) })) };
  }).filter(({ cells }) => cells.some((cell) => cell.cases > 0));
}
