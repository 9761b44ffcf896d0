import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { batched } from "./batched.ts";

test("an item waits for the next batch instead of joining one that has begun, and a failure ends with its batch", async () => {
  const batches = [];
  const first = Promise.withResolvers();
  const double = batched(async (items) => {
    if (batches.push(items) === 1) await first.promise;
    return items.map((item) => item * 2);
  });
  const early = Promise.allSettled([double(1), double(2)]);
  await setImmediate();
  const late = Promise.all([double(3), double(4)]);
  first.reject(new Error("down"));
  expect((await early).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await late).toEqual([6, 8]);
  expect(batches).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
