import { stripVTControlCharacters, styleText } from "node:util";
import { type CaseResult, casesOf, failed, type RunResult, type ScenarioResult } from "../run/results.ts";
import { OPERATIONS } from "../scenario/vocabulary.ts";
import { gridOf } from "./grid.ts";
import { count, coverageOf, explain, failuresOf, placeOf, seconds, summaryOf } from "./words.ts";

const MAX_FAILURES_SHOWN = 20;
const LABEL_WIDTH = 9;

/** Names and answers come from files and servers, and must not steer the terminal. */
const inert = (text: string): string => stripVTControlCharacters(text).replace(/[^\P{Cc}\n]/gu, " ");

/** One line that is rewritten as work goes on. A log gets none. */
export function showProgress(text: string): void {
  if (process.stdout.isTTY)
    process.stdout.write(`\r\x1b[K${styleText("dim", inert(text).slice(0, process.stdout.columns - 1))}`);
}

export function scenarioLine({ name, cases, ms }: ScenarioResult): string {
  const failures = cases.filter(failed).length;
  const tally =
    failures > 0
      ? styleText("red", `${failures} of ${count(cases.length, "case")} failed`)
      : styleText("dim", count(cases.length, "case"));
  return `${failures > 0 ? styleText("red", "✗") : styleText("green", "✓")} ${inert(name)}  ${tally} ${styleText("dim", seconds(ms))}`;
}

export function failureText(scenario: ScenarioResult, result: CaseResult): string {
  const lines = explain(result).map(([label, text]) => {
    const body = inert(text).replaceAll("\n", `\n  ${" ".repeat(LABEL_WIDTH)}`);
    return `  ${styleText(label === "LEAK" ? ["red", "bold"] : "dim", label.padEnd(LABEL_WIDTH))}${body}`;
  });
  const title = styleText(["red", "bold"], inert(`✗ ${scenario.name} › ${result.name}`));
  return [title, `  ${styleText("cyan", placeOf(scenario.file, result.line))}`, ...lines].join("\n");
}

function gridText(cases: CaseResult[]): string | false {
  const grid = gridOf(cases);
  const width = Math.max(...grid.map(({ rule }) => rule.length));
  const column = (text: string, index: number): string =>
    text.padStart(Math.max(OPERATIONS[index]?.length ?? 0, 5) + 2);
  const rows = grid.map(({ rule, cells }) => {
    const texts = cells.map(({ cases, failures }, index) => {
      if (failures.length > 0) return styleText(["red", "bold"], column(`✗ ${failures.length}`, index));
      return cases > 0 ? styleText("green", column(String(cases), index)) : styleText("dim", column("·", index));
    });
    return rule.padEnd(width) + texts.join("");
  });
  return grid.length > 0 && [styleText("dim", " ".repeat(width) + OPERATIONS.map(column).join("")), ...rows].join("\n");
}

/** What follows the scenarios' own lines: the grid, the failures, the policy's coverage and the sum. */
export function terminalReport(run: RunResult): string {
  const failures = failuresOf(run);
  const hidden = failures.length - MAX_FAILURES_SHOWN;
  const { policy } = run;
  const rules = policy?.unexercised.map(
    ({ unit, setting, line }) => `  ${styleText("cyan", placeOf(policy.file, line))}  ${inert(unit)}: ${setting}`,
  );
  return [
    gridText(casesOf(run.scenarios)),
    ...failures.slice(0, MAX_FAILURES_SHOWN).map((failure) => failureText(...failure)),
    hidden > 0 && `And ${count(hidden, "more failure")}. --html FILE shows them all.`,
    policy && [coverageOf(policy), ...(rules ?? [])].join("\n"),
    styleText([failures.length > 0 ? "red" : "green", "bold"], summaryOf(run)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
