import type { ScratchDatabase } from "../run/database.ts";
import { broke, takeStep } from "../run/play.ts";
import { type Checked, failed } from "../run/results.ts";
import { openStage } from "../run/stage.ts";
import { parseScenario } from "../scenario/load.ts";
import type { Scenario } from "../scenario/schema.ts";
import { isCall, stepSchema } from "../scenario/steps.ts";
import type { Upstream } from "../scenario/vocabulary.ts";
import type { WrittenScenario } from "../team/scenario-for-policy.ts";
import { seeded } from "./random.ts";
import { randomStep, type Walker } from "./random-step.ts";
import { randomWorld } from "./random-world.ts";

export interface Walked {
  /** As far as it went. */
  scenario: WrittenScenario;
  checks: Checked[];
}

export const scenarioOf = async (written: WrittenScenario): Promise<Scenario> =>
  (await parseScenario(JSON.stringify(written), "walk.json"))[0] as Scenario;

/** Walks the world of one seed until its steps run out or one fails. The same seed takes the same steps. */
export async function walkWorld(
  seed: number,
  length: number,
  database: ScratchDatabase,
  upstream?: Upstream,
): Promise<Walked> {
  const random = seeded(seed);
  const scenario: WrittenScenario = { name: `Random walk ${seed}`, ...randomWorld(random), steps: [] };
  if (upstream === "mcp") scenario.upstream = upstream;
  await using stage = await openStage(await scenarioOf({ ...scenario, steps: [{ tools: null }] }), database);
  const walker: Walker = {
    random,
    model: stage.model,
    fileIds: [...stage.model.files.keys()],
    made: [],
    lastCall: undefined,
  };
  const checks: Checked[] = [];
  while (scenario.steps.length < length && !checks.some(failed)) {
    const written = randomStep(walker);
    const step = stepSchema.parse(written);
    const checked = await takeStep(stage, step, scenario.steps.push(written)).catch(broke);
    if (checked) checks.push(checked);
    if (isCall(step)) walker.lastCall = written;
    walker.answered = step.verb === "approval";
    walker.made = [...stage.made.keys()];
  }
  return { scenario, checks };
}
