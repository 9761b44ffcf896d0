import { casesOf, failed, type RunResult } from "../run/results.ts";
import { countLeaks } from "./words.ts";

export function jsonReport(run: RunResult): string {
  const cases = casesOf(run.scenarios);
  const failures = cases.filter(failed).length;
  const report = {
    version: 1,
    passed: failures === 0,
    cases: cases.length,
    failures,
    leaks: countLeaks(cases),
    ...run,
  };
  return `${JSON.stringify(report, (key, value) => (key === "ms" ? Math.round(value) : value), 2)}\n`;
}
