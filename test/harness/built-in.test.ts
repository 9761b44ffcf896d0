import { openTestDatabase } from "@picket/db/testing";
import { openScratchDatabase, saveTables } from "@picket/harness/run/database.ts";
import { play } from "@picket/harness/run/play.ts";
import { BUILT_IN, findScenarios } from "@picket/harness/scenario/find.ts";
import { verbOf } from "@picket/harness/scenario/steps.ts";
import { EXPECTATIONS, givesContent, isWrite, MODES, OPERATIONS } from "@picket/harness/scenario/vocabulary.ts";
import { DEFAULT_READINGS, readingsSchema } from "@picket/harness/world/readings.ts";
import { OUTCOMES, REASONS } from "@picket/server/rules/decision/reasons.ts";
import { afterAll, expect, it } from "vitest";
import { OWN_TRIALS } from "../mutation/own-trials.ts";

const onPostgres = process.env.PICKET_TEST_DATABASE_URL && (await openTestDatabase());
const database = onPostgres ? { ...onPostgres, reset: await saveTables(onPostgres.db) } : await openScratchDatabase();
afterAll(() => database.close());
const scenarios = await findScenarios([BUILT_IN]);

it.each(scenarios.map((scenario) => [scenario.name, scenario]))(
  "%s passes, and the model agrees with each expectation",
  async (_, scenario) => {
    const { cases } = await play(scenario, database);
    expect(cases.length).toBeGreaterThan(0);
    expect(cases.filter(({ findings }) => findings.length > 0)).toEqual([]);
    // The model knows that Drive fails some requests, and not how.
    if (!scenario.tags.includes("faults")) expect(cases.filter(({ model }) => model?.agrees === false)).toEqual([]);
  },
);

it.each(OWN_TRIALS.map(({ name, run }) => [name, run]))("%s", (_, run) => run(database, () => {}));

it("knows every outcome that the server has", () => {
  expect(EXPECTATIONS).toEqual(expect.arrayContaining([...OUTCOMES]));
});

it("runs under each reading of the fake", () => {
  const tried = scenarios.flatMap(({ world }) =>
    Object.entries({ ...DEFAULT_READINGS, ...world.readings }).map(String),
  );
  const due = Object.entries(readingsSchema.shape).flatMap(([name, { options }]) =>
    options.map((value) => `${name},${value}`),
  );
  expect(due.filter((reading) => !tried.includes(reading))).toEqual([]);
});

it("puts every tool, in both modes, to every rule", () => {
  const tried = new Set();
  for (const { steps } of scenarios)
    for (const { step, cell } of steps) if (cell) tried.add(`${cell.state.expect} ${step.verb} ${cell.mode}`);

  // A rule that does not bind a tool is tried on it all the same, in a state that expects allowed.
  function binds(reason, operation, mode) {
    if (reason === "action_disabled") return operation !== "list" && operation !== "get";
    if (reason === "sensitive_content") return givesContent(operation) || operation === "edit";
    if (reason === "destination_not_approved") return isWrite(operation);
    return !["not_picked", "pick_expired"].includes(reason) || mode === "picked" || isWrite(operation);
  }
  const due = REASONS.flatMap((reason) =>
    OPERATIONS.flatMap((operation) =>
      MODES.filter((mode) => binds(reason, operation, mode)).map((mode) => `${reason} ${verbOf(operation)} ${mode}`),
    ),
  );
  expect(due.filter((pair) => !tried.has(pair))).toEqual([]);
});
