import { readFileSync } from "node:fs";
import { html, raw } from "hono/html";
import {
  type CaseResult,
  casesOf,
  type Evidence,
  failed,
  type RunResult,
  type ScenarioResult,
} from "../run/results.ts";
import { OPERATIONS } from "../scenario/vocabulary.ts";
import { type GridCell, gridOf } from "./grid.ts";
import { count, countLeaks, coverageOf, FINDING_LABELS, failuresOf, opinionOf, placeOf, seconds } from "./words.ts";

type Markup = ReturnType<typeof html>;
type Anchors = Map<CaseResult, string>;

const TRACE_MARKS: Record<string, string> = { passed: "✓ ", failed: "✗ " };

const mark = (bad: boolean): Markup => (bad ? html`<span class="bad">✗</span>` : html`<span class="good">✓</span>`);
const entry = (label: string, body: unknown, tone = ""): Markup =>
  html`<dt class="${tone}">${label}</dt><dd>${body}</dd>`;

function gridCell({ cases, failures }: GridCell, anchors: Anchors): Markup {
  const [first] = failures;
  if (first) return html`<td class="bad"><a href="#${anchors.get(first)}">${failures.length} of ${cases} ✗</a></td>`;
  return cases > 0 ? html`<td class="good">${cases}</td>` : html`<td class="quiet">·</td>`;
}

function grid(cases: CaseResult[], anchors: Anchors): Markup {
  const rows = gridOf(cases).map(
    ({ rule, cells }) =>
      html`<tr><th scope="row"><code>${rule}</code></th>${cells.map((cell) => gridCell(cell, anchors))}</tr>`,
  );
  return html`<h2>Rules by operation</h2>
<p class="quiet">Cases for each pair. A list or a search counts under the rule that hides its file.</p>
<div class="card"><table class="grid">
<thead><tr><th scope="col">Rule</th>${OPERATIONS.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function evidence({ call, answer, trace, requests }: Evidence): Markup[] {
  const chips = trace.map(
    ({ check, title, result }) =>
      html`<code class="chip ${result}" title="${title}: ${result.replace("_", " ")}">${TRACE_MARKS[result]}${check}</code>`,
  );
  const asked = requests.map(({ method, url, status }) => `${status ?? "---"} ${method} ${url}`).join("\n");
  return [
    entry("Call", html`<code>${call}</code>`),
    entry("Reply", html`<pre>${answer}</pre>`),
    entry("Trace", chips.length > 0 ? chips : "The server recorded none."),
    entry("Drive", asked ? html`<pre>${asked}</pre>` : "Drive was not asked."),
  ];
}

function failure(scenario: ScenarioResult, result: CaseResult, anchors: Anchors): Markup {
  const { expected, actual, findings } = result;
  const opinion = opinionOf(result);
  const tone = expected === actual ? "" : "failed";
  return html`<article class="card failure" id="${anchors.get(result)}">
<h3>${result.name}</h3>
<span class="quiet">${scenario.name} · <code>${placeOf(scenario.file, result.line)}</code></span>
<dl>
${expected && entry("Expected", html`<code class="chip">${expected}</code>`)}
${actual && entry("Actual", html`<code class="chip ${tone}">${actual}</code>`)}
${findings.slice(tone ? 1 : 0).map(({ kind, message }) => entry(FINDING_LABELS[kind], message, kind === "leak" ? "bad" : ""))}
${opinion && entry("Why", opinion)}
${result.evidence && evidence(result.evidence)}
</dl></article>`;
}

function scenarioDetails({ name, description, file, cases, ms }: ScenarioResult, anchors: Anchors): Markup {
  const rows = cases.map((result) => {
    const title = failed(result) ? html`<a href="#${anchors.get(result)}">${result.name}</a>` : result.name;
    return html`<tr><td>${mark(failed(result))}</td><td>${title}</td><td><code>${result.actual}</code></td></tr>`;
  });
  return html`<details><summary>${mark(cases.some(failed))}<span>${name}</span>
<span class="quiet">${count(cases.length, "case")} · ${seconds(ms)}</span></summary>
<p class="quiet">${description} <code>${placeOf(file)}</code></p><table>${rows}</table></details>`;
}

function coverage(policy: NonNullable<RunResult["policy"]>): Markup {
  const rows = policy.unexercised.map(
    ({ unit, setting, line }) =>
      html`<tr><td>${unit}</td><td><code>${setting}</code></td><td class="quiet"><code>${placeOf(policy.file, line)}</code></td></tr>`,
  );
  return html`<h2>Policy coverage</h2><p class="quiet">${coverageOf(policy)}</p>
${rows.length > 0 && html`<div class="card"><table>${rows}</table></div>`}`;
}

/** One page with no script, which loads nothing. */
export function htmlReport(run: RunResult): string {
  const cases = casesOf(run.scenarios);
  const failures = failuresOf(run);
  const anchors: Anchors = new Map(failures.map(([, result], index) => [result, `failure-${index + 1}`]));
  const leaks = countLeaks(cases);
  const verdict =
    failures.length > 0 ? `${count(failures.length, "case")} failed` : "Every case passed, and nothing leaked";
  const figure = (label: string, value: number | string, tone = ""): Markup =>
    html`<div class="card"><b class="${tone}">${value.toLocaleString("en")}</b><span class="quiet">${label}</span></div>`;
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${verdict} · Picket harness</title>
<style>${raw(readFileSync(new URL("./report.css", import.meta.url), "utf8"))}</style></head>
<body><main>
<span class="quiet">Picket harness</span>
<h1>${mark(failures.length > 0)} ${verdict}</h1>
<div class="figures">
${figure("Cases", cases.length)}${figure("Failed", failures.length, failures.length > 0 ? "bad" : "good")}
${figure("Leaks", leaks, leaks > 0 ? "bad" : "good")}${figure("Scenarios", run.scenarios.length)}${figure("Time", seconds(run.ms))}
</div>
${grid(cases, anchors)}
${failures.length > 0 && html`<h2>Failures</h2>${failures.map(([scenario, result]) => failure(scenario, result, anchors))}`}
${run.policy && coverage(run.policy)}
<h2>Scenarios</h2><p class="quiet">Open one to see its cases.</p>
<div class="card">${run.scenarios.map((scenario) => scenarioDetails(scenario, anchors))}</div>
</main></body></html>
`);
}
