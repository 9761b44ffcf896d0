import { openScratchDatabase } from "@picket/harness/run/database.ts";
import { play } from "@picket/harness/run/play.ts";
import { failed } from "@picket/harness/run/results.ts";
import { parseScenario } from "@picket/harness/scenario/load.ts";
import { toYaml } from "@picket/harness/scenario/write.ts";
import { fewest } from "@picket/harness/walk/shrink.ts";
import { walkWorld } from "@picket/harness/walk/walk-world.ts";
import { afterAll, expect, it } from "vitest";

const database = await openScratchDatabase();
afterAll(() => database.close());

it.each([1, 2, 3])("finds no disagreement from seed %i", async (seed) => {
  const { scenario, checks } = await walkWorld(seed, 200, database);
  expect(checks.filter(failed)).toEqual([]);
  expect(scenario.steps).toHaveLength(200);
});

it("takes the same steps from the same seed, and writes them as a scenario that replays alike", async () => {
  const { scenario, checks } = await walkWorld(4, 80, database);
  expect((await walkWorld(4, 80, database)).scenario).toEqual(scenario);
  const [written] = await parseScenario(toYaml(scenario), "walk.yaml");
  const { cases } = await play(written, database);
  expect(cases.map(({ actual }) => actual)).toEqual(checks.map(({ actual }) => actual));
});

it("shrinks to the items that matter", async () => {
  const items = Array.from({ length: 200 }, (_, index) => index);
  expect(await fewest(items, async (kept) => [3, 77, 199].every((item) => kept.includes(item)))).toEqual([3, 77, 199]);
});
