import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

it("takes nothing from the server but the names of the reasons", () => {
  const root = new URL("..", import.meta.url);
  const files = [
    ...globSync("{model,leaks}/*.ts", { cwd: root }),
    "scenario/vocabulary.ts",
    "scenario/steps.ts",
    "scenario/matrix-steps.ts",
  ];
  const imports = files.flatMap(
    (file) => readFileSync(new URL(file, root), "utf8").match(/(?<=from ")[^"]*server\/[^"]+/g) ?? [],
  );
  expect(imports).toEqual(["@picket/server/rules/decision/reasons.ts"]);
});
