import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { batched } from "./batched.ts";

test("an item waits for the next batch instead of joining one that has begun, and a failure ends with its batch", async () => {
  const batches = [];
  const begun = Promise.withResolvers();
  const first = Promise.withResolvers();
  const double = batched(async (items) => {
    begun.resolve();
    if (batches.push(items) === 1) await first.promise;
    return items.map((item) => item * 2);
  });
  const early = Promise.allSettled([double(1), double(2)]);
  await begun.promise;
  const late = Promise.all([double(3), double(4)]);
  first.reject(new Error("down"));
  expect((await early).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await late).toEqual([6, 8]);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

/** The batches that twelve items make when one arrives in each turn of the event loop, and a turn takes `turnMs`. */
async function trickle(turnMs) {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const batches = [];
  const echo = batched(async (items) => {
    batches.push(items);
    return items;
  });
  const items = [...Array(12).keys()];
  const answers = [];
  for (const item of items) {
    answers.push(echo(item));
    vi.advanceTimersByTime(turnMs);
    await setImmediate();
  }
  expect(await Promise.all(answers)).toEqual(items);
  return batches;
}

test("a burst that arrives over several turns shares one batch", async () => {
  expect(await trickle(0)).toHaveLength(1);
});

test("a steady stream holds an item for a few milliseconds at most", async () => {
  const sizes = (await trickle(2)).map((batch) => batch.length);
  expect(Math.max(...sizes)).toBeGreaterThan(1);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(4);
});

test("when each turn is slow, an item waits for only one", async () => {
  expect((await trickle(20))[0]).toEqual([0]);
});
