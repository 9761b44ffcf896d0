import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const LIST_LOADED = `import { registerHooks } from "node:module";
  registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) });`;

test("picket serve loads the settings before zod and anything that makes a schema", () => {
  const cli = fileURLToPath(new URL("../cli.ts", import.meta.url));
  const args = ["--import", `data:text/javascript,${encodeURIComponent(LIST_LOADED)}`, cli, "serve"];
  const { stdout } = spawnSync(process.execPath, args, { env: {}, encoding: "utf8" });
  expect(stdout.match(/quick-schemas|\/zod\//)?.[0]).toBe("quick-schemas");
});
