import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const root = new URL("..", import.meta.url);

/** Each import of Picket's own code in these files. */
const importsIn = (...patterns) =>
  globSync(patterns, { cwd: root })
    .filter((file) => !file.endsWith("independence.test.ts"))
    .flatMap((file) => [
      ...readFileSync(new URL(file, root), "utf8").matchAll(
        /(?:from |import\()"(@picket\/[^"]+|[^"]*\/server\/src\/[^"]+)"/g,
      ),
    ])
    .map(([, path]) => path);

it("reaches the server through its one entry point", () => {
  expect(new Set(importsIn("**/*.ts"))).toEqual(new Set(["@picket/server", "@picket/db"]));
});

it("keeps the fake Google and its worlds free of the server's code", () => {
  expect(importsIn("{fake,world,input}/**/*.ts")).toEqual([]);
});

it("gives the model nothing of the server", () => {
  expect(importsIn("{model,leaks}/*.ts", "scenario/{vocabulary,steps,matrix-steps}.ts")).toEqual([]);
});
