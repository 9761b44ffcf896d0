import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../server/src");

/** From the top down. A folder imports only from the lines below its own. */
const LAYERS = [
  ["cli.ts", "index.ts"],
  ["commands"],
  ["agent", "admin"],
  ["sign-in"],
  ["gate"],
  ["records"],
  ["documents"],
  ["google"],
  ["rules"],
  ["platform"],
];

const sources = new Map(
  globSync("**/*.ts", { cwd: ROOT })
    .filter((file) => !file.endsWith(".test.ts"))
    .map((file) => [file, readFileSync(join(ROOT, file), "utf8")]),
);
const imports = [...sources].flatMap(([file, text]) =>
  [...text.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, path]) => [file, join(dirname(file), path)]),
);
const top = (file) => file.split("/")[0];
const depth = (file) => LAYERS.findIndex((line) => line.includes(top(file)));

/** One cycle among the groups that `groupOf` puts files in, if there is any. */
function cycleAmong(groupOf) {
  const edges = Map.groupBy(
    imports.map((pair) => pair.map(groupOf)).filter(([from, to]) => from !== to),
    ([from]) => from,
  );
  const finished = new Set();
  function walk(path) {
    const group = path.at(-1);
    if (path.indexOf(group) < path.length - 1) return path.slice(path.indexOf(group));
    if (finished.has(group)) return undefined;
    for (const [, next] of edges.get(group) ?? []) {
      const cycle = walk([...path, next]);
      if (cycle) return cycle;
    }
    finished.add(group);
  }
  return [...edges.keys()].map((group) => walk([group])).find(Boolean);
}

it("keeps every file in one of the layers", () => {
  expect([...sources.keys()].filter((file) => depth(file) < 0)).toEqual([]);
});

it("imports downwards only", () => {
  expect(imports.filter(([from, to]) => top(from) !== top(to) && depth(to) <= depth(from))).toEqual([]);
});

it("has no cycle among files", () => {
  expect(cycleAmong((file) => file)).toBeUndefined();
});

it("has no cycle among the folders of records", () => {
  expect(cycleAmong((file) => file.match(/^records\/[^/]+/)?.[0] ?? file)).toBeUndefined();
});

it("speaks tRPC's errors only at the edge of the API", () => {
  const edge = /^admin\/(routers\/.*|[^/]+|audit\/routes\.ts)$/;
  expect(
    [...sources].filter(([file, text]) => text.includes("TRPCError") && !edge.test(file)).map(([file]) => file),
  ).toEqual([]);
});
