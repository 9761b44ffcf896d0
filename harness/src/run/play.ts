import { stringify } from "yaml";
import type { Scenario } from "../scenario/schema.ts";
import { asWritten, type CallStep, isCall, type Step } from "../scenario/steps.ts";
import { ERAS, type Era } from "../scenario/vocabulary.ts";
import type { ScratchDatabase } from "./database.ts";
import { type CaseResult, type Checked, failed, findingsOf, type ScenarioResult } from "./results.ts";
import { openStage, type Stage } from "./stage.ts";
import { takeCall, takeToolList } from "./take-call.ts";
import { takeChange, takePick } from "./take-change.ts";

export interface PlayOptions {
  /** Stop at the first failure. */
  bail?: boolean | undefined;
  onCase?(result: CaseResult): void;
  onCall?: Stage["onCall"];
}

const NEVER_IDS = [
  "as",
  "note",
  "text",
  "old_text",
  "new_text",
  "name",
  "description",
  "search",
  "find",
  "create",
  "verb",
  "expect",
];

/** With the scenario's defaults, and Drive's ids in place of the names that `as` gave. */
function complete({ scenario, made }: Stage, step: Step): Step {
  const given = JSON.parse(JSON.stringify(step), (key, value) =>
    NEVER_IDS.includes(key) ? value : (made.get(value) ?? value),
  );
  const { contains, lacks } = step as CallStep;
  return { ...scenario.defaults, ...given, contains, lacks };
}

/** Undefined for a step that only changes something. */
export async function takeStep(stage: Stage, given: Step, index: number): Promise<Checked | undefined> {
  const step = complete(stage, given);
  const era = ("client" in step && step.client) || (ERAS[index % ERAS.length] as Era);
  if (isCall(step)) {
    let checked = await takeCall(stage, step, era);
    for (let left = (step.times ?? 1) - 1; left > 0 && !failed(checked); left--)
      checked = await takeCall(stage, step, era);
    return checked;
  }
  if (step.verb === "tools") return takeToolList(stage, step, era);
  if (step.verb === "pick") return takePick(stage, step);
  await takeChange(stage, step);
  return undefined;
}

function nameOf(step: Step): string {
  const { expect: _, ...written } = asWritten(step);
  const text = stringify(written, { collectionStyle: "flow", lineWidth: 0 }).trim().slice(2, -2).replace(/\s+/g, " ");
  return step.note ?? (text.length > 140 ? `${text.slice(0, 140)}…` : text);
}

export const broke = (error: unknown): Checked => ({
  findings: findingsOf("error", [error instanceof Error ? error.message : String(error)]),
});

export async function play(
  scenario: Scenario,
  database: ScratchDatabase,
  options: PlayOptions = {},
): Promise<ScenarioResult> {
  const { name, file, description, tags } = scenario;
  const started = performance.now();
  const cases: CaseResult[] = [];
  const record = (
    checked: Checked,
    about: Pick<CaseResult, "name" | "step">,
    path: PropertyKey[],
    since: number,
  ): void => {
    const result = {
      ...about,
      ...checked,
      ms: performance.now() - since,
      ...(failed(checked) && { line: scenario.lineOf(path) }),
    };
    cases.push(result);
    options.onCase?.(result);
  };

  try {
    await using stage = await openStage(scenario, database);
    stage.onCall = options.onCall;
    for (const [index, { step, path, preparation }] of scenario.steps.entries()) {
      const since = performance.now();
      const checked = await takeStep(stage, step, index).catch(broke);
      if (!checked || (preparation && !failed(checked))) continue;
      record(checked, { name: nameOf(step), step: index + 1 }, path, since);
      // After a step that could not be taken, the rest would fail for that reason and not for their own.
      if (failed(checked) && (options.bail || checked.findings[0]?.kind === "error")) break;
    }
  } catch (error) {
    record(broke(error), { name: "Setting up the world", step: 0 }, ["world"], started);
  }
  return { name, file, description, tags, cases, ms: performance.now() - started };
}
