import { BadInput } from "../input/bad-input.ts";
import { failureText, showProgress } from "../report/terminal.ts";
import { count, seconds } from "../report/words.ts";
import { openScratchDatabase, type ScratchDatabase } from "../run/database.ts";
import { play } from "../run/play.ts";
import { type Checked, failed } from "../run/results.ts";
import { loadScenario } from "../scenario/load.ts";
import type { Upstream } from "../scenario/vocabulary.ts";
import { toYaml } from "../scenario/write.ts";
import type { WrittenScenario } from "../team/scenario-for-policy.ts";
import { shrink } from "../walk/shrink.ts";
import { scenarioOf, walkWorld } from "../walk/walk-world.ts";
import { writeOutput } from "./write-file.ts";

export interface WalkOptions {
  steps: number;
  seed: number;
  upstream: Upstream;
  out?: string;
}

const STEPS_PER_WORLD = 200;

/** Two failures are the same one if they find the same kind of fault in the same operation and outcome. */
const natureOf = (checked: Checked | undefined): string =>
  [checked?.findings[0]?.kind, checked?.operation, checked?.expected, checked?.actual].join();

async function reportFailure(
  scenario: WrittenScenario,
  failure: Checked,
  path: string,
  database: ScratchDatabase,
): Promise<void> {
  console.log(`${scenario.name} disagrees at step ${scenario.steps.length}. Shrinking…`);
  const smallest = await shrink(scenario, async (candidate) => {
    showProgress(`${count(candidate.steps.length, "step")}, ${count(candidate.world.files?.length ?? 0, "file")}`);
    // A cut can leave a name that leads nowhere.
    const valid = await scenarioOf(candidate).catch((error: unknown) =>
      error instanceof BadInput ? undefined : Promise.reject(error),
    );
    return (
      valid !== undefined &&
      natureOf((await play(valid, database, { bail: true })).cases.find(failed)) === natureOf(failure)
    );
  });
  showProgress("");
  await writeOutput(path, toYaml(smallest, failure.findings[0]?.message));
  for (const written of await loadScenario(path)) {
    const result = await play(written, database, { bail: true });
    const again = result.cases.find(failed);
    console.log(
      `\n${failureText(result, again ?? { ...failure, name: "This did not fail on a replay", step: 0, ms: 0 })}`,
    );
  }
  const flag = scenario.upstream ? ` --upstream ${scenario.upstream}` : "";
  console.log(
    `\nWrote ${path}, with ${count(smallest.steps.length, "step")}. Replay it: picket-harness run ${path}${flag}`,
  );
}

/** Whether the server and the model agreed throughout. World number n has the seed `seed + n`. */
export async function walk({ steps, seed, upstream, out }: WalkOptions): Promise<boolean> {
  console.log(`Walking ${count(steps, "step")} from seed ${seed}.`);
  const database = await openScratchDatabase();
  try {
    const worlds = Math.ceil(steps / STEPS_PER_WORLD);
    const outcomes = new Map<string, number>();
    for (let index = 0; index < worlds; index++) {
      showProgress(`World ${index + 1} of ${worlds}`);
      const { scenario, checks } = await walkWorld(
        seed + index,
        Math.min(STEPS_PER_WORLD, steps - index * STEPS_PER_WORLD),
        database,
        upstream,
      );
      showProgress("");
      const failure = checks.find(failed);
      if (failure) {
        await reportFailure(scenario, failure, out ?? `walk-${seed + index}.yaml`, database);
        return false;
      }
      for (const { actual = "", model } of checks) if (model) outcomes.set(actual, (outcomes.get(actual) ?? 0) + 1);
    }
    const tally = [...outcomes].sort(([, a], [, b]) => b - a).map((entry) => entry.join(" "));
    console.log(`Outcomes: ${tally.join(", ")}.`);
    console.log(
      `No disagreement in ${count(steps, "step")} over ${count(worlds, "world")} (${seconds(performance.now())}).`,
    );
    return true;
  } finally {
    await database.close();
  }
}
