import { relative } from "node:path";
import { type CaseResult, casesOf, failed, type RunResult, type ScenarioResult } from "../run/results.ts";

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export function placeOf(file: string, line?: number): string {
  const near = relative(process.cwd(), file);
  return `${near.startsWith("..") ? file : near}${line ? `:${line}` : ""}`;
}

export const failuresOf = ({ scenarios }: Pick<RunResult, "scenarios">): [ScenarioResult, CaseResult][] =>
  scenarios.flatMap((scenario) =>
    scenario.cases.filter(failed).map((result): [ScenarioResult, CaseResult] => [scenario, result]),
  );

export const countLeaks = (cases: CaseResult[]): number =>
  cases.filter(({ findings }) => findings.some(({ kind }) => kind === "leak")).length;

export function summaryOf({ scenarios, ms }: RunResult): string {
  const cases = casesOf(scenarios);
  const [failures, leaks] = [cases.filter(failed).length, countLeaks(cases)];
  const result =
    failures > 0
      ? `${failures.toLocaleString("en")} of ${count(cases.length, "case")} failed`
      : `${count(cases.length, "case")} passed`;
  return `${result} in ${count(scenarios.length, "scenario")}, with ${leaks > 0 ? count(leaks, "leak") : "no leak"} (${seconds(ms)}).`;
}

/** The model's view, and whom it points at: it is the third voice when a scenario and the server differ. */
export function opinionOf({ model, expected, actual }: CaseResult): string | undefined {
  if (!model || expected === actual) return undefined;
  const view = `The model gives ${model.outcome}: ${model.because}.`;
  if (model.agrees)
    return `${view} It agrees with the server, so check the step's expectation, the world and the policy.`;
  return model.outcome === expected ? `${view} So the server is likely at fault.` : view;
}

export const FINDING_LABELS = {
  outcome: "Outcome",
  leak: "LEAK",
  request: "Request",
  audit: "Audit",
  answer: "Answer",
  error: "Error",
};

/** A failure as labelled lines, for the terminal and for JUnit. */
export function explain(result: CaseResult): [label: string, text: string][] {
  const lines = result.findings.map(({ kind, message }): [string, string | undefined] => [
    FINDING_LABELS[kind],
    message,
  ]);
  lines.push(["Why", opinionOf(result)]);
  if (result.evidence) {
    const { call, answer, trace, requests } = result.evidence;
    const checks = (wanted: string): string[] =>
      trace.filter(({ result }) => result === wanted).map(({ check }) => check);
    const refusal = trace.find((step) => step.result === "failed");
    const stop = refusal ? `stopped by ${refusal.check}, which needs: ${refusal.title}` : "not stopped";
    lines.push(
      ["Call", call],
      ["Reply", answer],
      ["Trace", trace.length > 0 ? `${stop}\nclear of ${checks("passed").join(", ") || "no earlier rule"}` : undefined],
      [
        "Drive",
        requests.map(({ method, url, status }) => `${status ?? "---"} ${method} ${url}`).join("\n") || "was not asked",
      ],
    );
  }
  return lines.filter((line): line is [string, string] => line[1] !== undefined);
}

export function coverageOf({ file, rules, unexercised }: NonNullable<RunResult["policy"]>): string {
  if (unexercised.length === 0) return `The scenarios exercised all ${count(rules, "rule")} of ${placeOf(file)}.`;
  return `No scenario exercised ${unexercised.length} of the ${count(rules, "rule")} of ${placeOf(file)}: no call would end otherwise without ${unexercised.length === 1 ? "it" : "them"}.`;
}
