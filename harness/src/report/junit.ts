import { html } from "hono/html";
import { type CaseResult, casesOf, failed, type RunResult, type ScenarioResult } from "../run/results.ts";
import { explain, placeOf } from "./words.ts";

/** The same escaping serves XML. */
const xml = html;
const time = (ms: number): string => (ms / 1000).toFixed(3);

function testCase(scenario: ScenarioResult, result: CaseResult): unknown {
  const [first] = result.findings;
  const lines = [placeOf(scenario.file, result.line), ...explain(result).map(([label, text]) => `${label}: ${text}`)];
  const failure = first && xml`<failure type="${first.kind}" message="${first.message}">${lines.join("\n")}</failure>`;
  return xml`    <testcase classname="${scenario.name}" name="${result.step}. ${result.name}" file="${placeOf(scenario.file)}" time="${time(result.ms)}">${failure}</testcase>\n`;
}

export function junitReport({ scenarios, ms }: RunResult): string {
  const totals = (cases: CaseResult[], took: number): unknown =>
    xml`tests="${cases.length}" failures="${cases.filter(failed).length}" errors="0" time="${time(took)}"`;
  const suites = scenarios.map(
    (scenario) =>
      xml`  <testsuite name="${scenario.name}" ${totals(scenario.cases, scenario.ms)}>\n${scenario.cases.map((result) => testCase(scenario, result))}  </testsuite>\n`,
  );
  const text = xml`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="picket-harness" ${totals(casesOf(scenarios), ms)}>\n${suites}</testsuites>\n`;
  // XML has no way to write these, not even escaped.
  return String(text)
    .replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, "\ufffd")
    .toWellFormed();
}
