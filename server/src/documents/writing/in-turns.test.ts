import { setImmediate } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { giveWay } from "../../platform/turns.ts";
import { mayAddFormula, safeCsv } from "./formulas.ts";
import { safeMarkdown } from "./markdown.ts";

// The next turn must not stay due at a time of the false clock.
afterEach(async () => {
  vi.spyOn(performance, "now").mockReturnValueOnce(Number.POSITIVE_INFINITY).mockReturnValue(0);
  await giveWay();
  vi.restoreAllMocks();
});

let clock = 0;

test.each([
  ["unclosed pictures", () => safeMarkdown("![".repeat(5000))],
  ["code spans", () => safeMarkdown("`a`<".repeat(5000))],
  ["paragraphs", () => safeMarkdown("<\n\n".repeat(50))],
  ["fences", () => safeMarkdown("```\n<\n```\n".repeat(50))],
  ["rows", () => safeCsv("=\n".repeat(50))],
  ["cells in a row", () => safeCsv("=,".repeat(5000))],
  ["parts of a cell", () => safeCsv(";=".repeat(500))],
  ["changed cells", () => mayAddFormula({ before: "", after: "=,".repeat(5000) })],
])("other callers run while many %s are checked", async (_name, work) => {
  // Under this clock every turn has run its time.
  vi.spyOn(performance, "now").mockImplementation(() => (clock += 1e6));
  let [turns, isDone] = [0, false];
  const working = work().finally(() => (isDone = true));
  for (; !isDone; turns += 1) await setImmediate();
  await working;
  expect(turns).toBeGreaterThan(10);
});
