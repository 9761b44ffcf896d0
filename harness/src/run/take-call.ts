import { whyHidden } from "../leaks/find-leaks.ts";
import { findSightings } from "../leaks/sightings.ts";
import { askingOf, predictTools } from "../model/predict.ts";
import { accepts, type Prediction } from "../model/prediction.ts";
import type { CallStep, Step } from "../scenario/steps.ts";
import { toolCallOf } from "../scenario/tool-call.ts";
import { type Era, isListing, isReading, operationOf } from "../scenario/vocabulary.ts";
import { checkAnswer, checkListing } from "./check-answer.ts";
import { type Exchanged, exchange } from "./exchange.ts";
import { type Checked, findingsOf } from "./results.ts";
import type { Stage } from "./stage.ts";

const MAX_PAGES = 1000;

/** Holds an outcome against the scenario's expectation, or against the model's where the scenario has none. */
export function judge(expect: string | undefined, prediction: Prediction, actual: string): Checked {
  const agrees = accepts(prediction, actual);
  const expected = expect ?? (agrees ? actual : prediction.outcome);
  return {
    findings: findingsOf("outcome", [actual !== expected && `Expected ${expected}, but got ${actual}.`]),
    expected,
    actual,
    rules: [expected],
    model: { outcome: prediction.outcome, because: prediction.because, agrees },
  };
}

/** One call, or for a list as many as it has pages. */
export async function takeCall(stage: Stage, step: CallStep, era: Era): Promise<Checked> {
  const { model } = stage;
  const call = toolCallOf(model, step);
  const operation = operationOf(call.tool);
  if (step.page === "next") {
    if (!stage.cursor)
      throw new Error("No earlier step has received a cursor. Make the file longer, or the list's page_size smaller.");
    call.args = { ...call.args, cursor: stage.cursor };
  }
  let last = await exchange(stage, call, era);
  const pages: Exchanged[] = [last];
  const follows = isListing(operation) && !step.page;
  while (follows && last.answer.header.next_cursor && pages.length < MAX_PAGES) {
    last = await exchange(stage, { ...call, args: { ...call.args, cursor: last.answer.header.next_cursor } }, era);
    pages.push(last);
  }
  if (step.as && last.answer.header.file_id) stage.made.set(step.as, last.answer.header.file_id);

  const { prediction } = last;
  const verdict = judge(step.expect, prediction, last.answer.outcome);
  const shown = pages.flatMap(({ answer }) => answer.shown);
  const missing = (step.shows ?? []).filter((id) => !shown.includes(id));
  const present = (step.hides ?? []).filter((id) => shown.includes(id));
  const view = (id: string): string => {
    const hidden = whyHidden(prediction, id);
    return hidden ? `By the model it is hidden (${hidden}).` : "By the model no rule hides it.";
  };
  // Inside a header or a list, quotes and backslashes arrive escaped.
  const holds = (text: string): boolean =>
    pages.some(({ answer }) => answer.text.includes(text) || answer.text.includes(JSON.stringify(text).slice(1, -1)));
  const findings = [
    ...verdict.findings,
    ...findingsOf("outcome", [
      ...missing.map((id) => `Expected ${id} in the answer, but it is not there. ${view(id)}`),
      ...present.map((id) => `Expected ${id} to be hidden, but it is in the answer. ${view(id)}`),
      ...[step.contains ?? []]
        .flat()
        .map((text) => !holds(text) && `Expected the answer to contain ${JSON.stringify(text)}.`),
      ...[step.lacks ?? []]
        .flat()
        .map((text) => holds(text) && `Expected the answer not to contain ${JSON.stringify(text)}.`),
    ]),
    ...pages.flatMap((page) => [...page.findings, ...findingsOf("answer", checkAnswer(model, call, page))]),
    ...findingsOf("answer", checkListing(model, call, pages, follows && !call.args.cursor)),
  ];
  const hiddenBy = (step.hides ?? []).flatMap((id) => whyHidden(prediction, id)?.split(":")[0] ?? []);
  return {
    ...verdict,
    findings,
    operation,
    era,
    ...(hiddenBy.length > 0 && { rules: [...new Set(hiddenBy)] }),
    ...(findings.length > 0 && { evidence: (pages.find((page) => page.findings.length > 0) ?? last).evidence() }),
  };
}

/** A `tools` step counts find and query as part of read. */
const folded = (operations: (string | undefined)[] | undefined): (string | undefined)[] | undefined =>
  operations && [...new Set(operations.map((operation) => (isReading(operation) ? "read" : operation)))];

export async function takeToolList(stage: Stage, step: Step<"tools">, era: Era): Promise<Checked> {
  const { model } = stage;
  const { person, agent } = askingOf(model, step, "get");
  const { secret } = await stage.credentialOf(person, agent);
  const { result, error, bytes } = await stage.clients.exchange(
    { era, credential: secret, address: step.address },
    (session) => session.listTools(),
  );
  const worded = (names: (string | undefined)[] | undefined): string =>
    names ? `[${names.toSorted().join(", ")}]` : "unauthorized";
  const names = result?.tools.map(({ name }) => name);
  const [expected, actual] = step.tools
    ? [worded(folded(step.tools)), error ?? worded(folded(names?.map(operationOf)))]
    : [worded(predictTools(model, step)), error ?? worded(names)];
  const leaks = findSightings(bytes, [...model.files.values()]).map(
    ({ kind, where }) => `The list of tools holds a file's ${kind}, ${where}`,
  );
  const wrong = actual !== expected && `Expected the tools ${expected}, but got ${actual}.`;
  return { expected, actual, era, findings: [...findingsOf("outcome", [wrong]), ...findingsOf("leak", leaks)] };
}
