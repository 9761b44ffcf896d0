import { change } from "../model/change.ts";
import { askingOf, follow, predict } from "../model/predict.ts";
import { callsThisMinute } from "../model/rules.ts";
import { guardedAmong, valuesOf } from "../model/sensitive.ts";
import { createModel } from "../model/state.ts";
import { type CallStep, type Step, stepSchema } from "../scenario/steps.ts";
import { toolCallOf } from "../scenario/tool-call.ts";
import { KEY } from "../scenario/vocabulary.ts";
import { parseWorld } from "../world/load.ts";
import { ONE_TOO_MANY, type WrittenStep } from "./probes.ts";
import type { WrittenScenario } from "./scenario-for-policy.ts";

/** Writes the model's outcome into each call, so that a later change of policy shows as a failure. */
export function withExpectations(scenario: WrittenScenario): WrittenScenario {
  const agents = Object.entries(scenario.agents ?? {}).map(([name, { client = KEY }]) => [
    name,
    { client, sees: "all" },
  ]);
  const model = createModel({ world: parseWorld(scenario.world), agents: Object.fromEntries(agents) });
  const steps: WrittenStep[] = [];

  function wait(step: WrittenStep): void {
    change(model, stepSchema.parse(step) as Step<"advance">);
    steps.push(step);
  }

  function makeCall(written: WrittenStep): void {
    const step = stepSchema.parse(written) as CallStep;
    const asking = askingOf(model, step, "get");
    const made = callsThisMinute(asking);
    // Otherwise the limit would refuse a call that is there to test another rule.
    if (made > 0 && made >= asking.settings.callsPerMinute && step.note !== ONE_TOO_MANY) wait({ advance: "1m" });

    const call = toolCallOf(model, step);
    const { outcome, gives: [id = ""] = [] } = predict(model, call);
    const file = outcome === "allowed" && step.verb === "read" ? model.files.get(id) : undefined;
    const [value] = file ? valuesOf(file, asking.settings).content : [];
    const shown = value && { [guardedAmong([value], asking.settings).length > 0 ? "lacks" : "contains"]: value.text };
    for (let left = step.times ?? 1; left > 0; left--) {
      const prediction = predict(model, call);
      const isNew = step.verb === "create" || step.verb === "copy";
      follow(model, call, prediction, {
        outcome,
        fileId: isNew ? `made-${model.files.size}` : prediction.fileId,
        gaveCursor: false,
      });
    }
    steps.push({ ...written, expect: outcome, ...shown });
  }

  for (const step of scenario.steps) (step.advance ? wait : makeCall)(step);
  return { ...scenario, steps };
}
