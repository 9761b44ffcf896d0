import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

function start(env) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "picket-heap-"));
  const script = join(folder.path, "main.mjs");
  writeFileSync(
    script,
    `import { restartWithLeanHeap } from ${JSON.stringify(new URL("heap.ts", import.meta.url))};
    restartWithLeanHeap();
    console.log(JSON.stringify({ pid: process.pid, flags: process.execArgv, given: process.argv.slice(2) }));`,
  );
  const { pid, stdout } = spawnSync(process.execPath, [script, "serve"], { env, encoding: "utf8" });
  return { started: pid, ...JSON.parse(stdout) };
}

test("starts over once, as the same process with the same arguments", () => {
  const { started, ...seen } = start({});
  const flags = expect.arrayContaining(["--max-semi-space-size=8", "--no-allocation-site-pretenuring"]);
  expect(seen).toEqual({ pid: started, flags, given: ["serve"] });
});

test("leaves alone a size that the operator has set", () => {
  expect(start({ NODE_OPTIONS: "--max-semi-space-size=32" }).flags).toEqual([]);
});
