import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const root = new URL("..", import.meta.url);

/** Each import of Picket's own code in these files, as `names from path`. */
const importsIn = (...patterns) =>
  globSync(patterns, { cwd: root })
    .filter((file) => !file.endsWith("independence.test.ts"))
    .flatMap((file) => [
      ...readFileSync(new URL(file, root), "utf8").matchAll(
        /(?:\{([^{}]*)\} from |from |import\()"(@picket\/[^"]+|[^"]*\/server\/src\/[^"]+)"/g,
      ),
    ])
    .map(([, names = "", path]) => ({ names: names.trim(), path }));

it("reaches the server through its one entry point", () => {
  expect(new Set(importsIn("**/*.ts").map(({ path }) => path))).toEqual(new Set(["@picket/server", "@picket/db"]));
});

it("keeps the fake Google and its worlds free of the server's code", () => {
  expect(importsIn("{fake,world,input}/**/*.ts")).toEqual([]);
});

it("gives the model nothing of the server but the names of the outcomes", () => {
  expect(importsIn("{model,leaks}/*.ts", "scenario/{vocabulary,steps,matrix-steps}.ts")).toEqual([
    { names: "OUTCOMES", path: "@picket/server" },
  ]);
});
