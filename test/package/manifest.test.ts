import { expect, test } from "vitest";
import { manifestOf, shippedDependencies } from "../../packaging/dependencies.ts";

test("the root manifest lists what the shipped packages need (`pnpm run deps` rewrites it)", () => {
  expect(manifestOf(".").dependencies).toEqual(shippedDependencies());
});
