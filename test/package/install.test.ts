import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../packaging/dependencies.ts";
import { environmentFor, startReplica } from "../support/deployment.ts";
import { connectAgent } from "../support/mcp.ts";
import { openPostgres } from "../support/postgres.ts";
import { waitForOutput } from "../support/process.ts";

const INSTALL_MS = 600_000;
const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** As in a user's shell: the machine's own Node, whatever its age, and nothing of the checkout's. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_|VITEST|PICKET_|p?npm_(?!config_registry))/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

const WORLD = {
  users: [{ email: "ana@example.com", admin: true }],
  files: [{ id: "plan", sheets: [{ name: "Q3", rows: [["Revenue", 1234]] }] }],
  picks: { "ana@example.com": ["plan"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
};

const TEAMS_OWN_TEST = `
import { createFakeGoogle, type FakeGoogle, parseWorld } from "picket/harness";
import { setupServer } from "msw/node";

const fake: FakeGoogle = createFakeGoogle(parseWorld({ users: [{ email: "ana@example.com" }], files: [{ id: "a" }] }));
// @ts-expect-error The types are real ones.
fake.requests().at(0)?.nothing;
setupServer(...fake.handlers).listen({ onUnhandledFrame: "error" });
const headers = { authorization: "Bearer " + fake.connect("ana@example.com", ["drive.readonly"]).accessToken };
console.log(await (await fetch("https://www.googleapis.com/drive/v3/files/a?fields=id", { headers })).text());
`;

async function pack(folder) {
  await promisify(execFile)("npx", ["--yes", packageManager, "pack", "--pack-destination", folder], { cwd: ROOT, env });
  return join(folder, globSync("*.tgz", { cwd: folder })[0]);
}

describe.each([
  ["the tarball of `pnpm pack`", pack],
  ["a git URL, which holds what is committed", () => `git+${pathToFileURL(ROOT)}`],
])("installed by npm from %s", (_, source) => {
  let cwd: string;
  const bin = (name) => join(cwd, "node_modules/.bin", name);
  const run = async (program, args, more = {}) =>
    (await promisify(execFile)(program, args, { cwd, env: { ...env, ...more } })).stdout;

  beforeAll(async () => {
    cwd = await mkdtemp(join(tmpdir(), "picket-install-"));
    await writeFile(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
    await run("npm", ["install", "--no-audit", "--no-fund", await source(cwd)]);
  }, INSTALL_MS);
  afterAll(() => rm(cwd, { recursive: true, force: true }));

  test("the demo serves the console and a spreadsheet's text, and `picket` reads its policy", async () => {
    await writeFile(join(cwd, "world.json"), JSON.stringify(WORLD));
    const demo = spawn(bin("picket-harness"), ["demo", "--json", "--port", "0", "--world", "world.json"], { cwd, env });
    const exited = once(demo, "close");
    onTestFinished(() => demo.kill() && exited);
    const { url, mcpUrl, keys, adminToken } = JSON.parse((await waitForOutput(demo, /^\{.*\}\n/m))[0]);

    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${url}/admin`)).text());
    expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
    await using agent = await connectAgent(mcpUrl, keys["ana@example.com"]);
    expect((await agent.call("drive_read_picked_file", { file_id: "plan" })).text).toMatch(/Revenue.*1234/);
    expect(await run(bin("picket"), ["policy", "get"], { PICKET_URL: url, PICKET_TOKEN: adminToken })).toContain(
      "apiKeys: on",
    );
  }, 180_000);

  test("`picket serve` migrates a Postgres, serves OAuth and stops on SIGTERM", async () => {
    const postgres = await openPostgres();
    onTestFinished(postgres.close);
    const variables = environmentFor({
      databaseUrl: postgres.url,
      url: "http://localhost",
      googleUrl: "http://127.0.0.1:1",
    });
    await using replica = await startReplica(variables, bin("picket"));
    for (const path of ["/readyz", "/sign-in", "/.well-known/oauth-authorization-server"]) {
      expect((await fetch(replica.url + path)).status, path).toBe(200);
    }
    expect(await replica.stop("SIGTERM")).toBe(0);
  });

  test("the built-in scenarios are there, a starter scenario passes, and bad usage exits with 2", async () => {
    const builtIn = await run(process.execPath, [join(ROOT, "harness/src/cli.ts"), "run", "--list"]);
    expect((await run(bin("picket-harness"), ["run", "--list"])).split("\n")).toHaveLength(builtIn.split("\n").length);
    await run(bin("picket-harness"), ["init"]);
    await run(bin("picket-harness"), ["run", "scenarios", "--html", "report.html"]);
    expect(readFileSync(join(cwd, "report.html"), "utf8")).toContain("</html>");
    await expect(run(bin("picket"), ["nonsense"])).rejects.toMatchObject({ code: 2 });
  }, 180_000);

  test("a team's own TypeScript can use the MSW handlers, with their types", async () => {
    await writeFile(join(cwd, "own.ts"), TEAMS_OWN_TEST);
    const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2024"];
    await run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, "own.ts"]);
    expect(JSON.parse(await run(process.execPath, ["own.ts"]))).toEqual({ id: "a" });
  });
});
