import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "./lock-folder.ts";
import { openDatabase } from "./open.ts";

test("a second process is refused a PGlite folder, until the first is killed", async () => {
  const folder = mkdtempSync(join(tmpdir(), "picket-lock-"));
  const script = `const { lockFolder } = await import(${JSON.stringify(new URL("./lock-folder.ts", import.meta.url))});
    globalThis.unlock = lockFolder(process.argv[1]); console.log("held"); process.stdin.resume();`;
  const first = spawn(process.execPath, ["--input-type=module", "-e", script, folder]);
  onTestFinished(() => {
    first.kill();
    rmSync(folder, { recursive: true });
  });
  await once(first.stdout, "data");
  await expect(openDatabase(`pglite:${folder}`)).rejects.toThrow(/Another Picket process is using/);

  first.kill("SIGKILL");
  await once(first, "exit");
  lockFolder(folder)();
});
