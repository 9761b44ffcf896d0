import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync } from "node:fs";
import { copyFile, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { manifestOf, ROOT } from "../../packaging/dependencies.ts";
import { connectAgent } from "../support/mcp.ts";
import { waitForOutput } from "../support/process.ts";
import { useServer } from "./use-server.ts";

const INSTALL_MS = 600_000;
const MAX_INSTALLED_MB = 320;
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

/** The room that a folder takes on disk. */
async function megabytesOf(folder) {
  const { stdout } = await promisify(execFile)("du", ["-sk", folder]);
  return Math.ceil(Number.parseInt(stdout, 10) / 1024);
}

describe.each([
  ["the tarball of `pnpm pack`", pack],
  ["a git URL, which holds what is committed", () => `git+${pathToFileURL(ROOT)}`],
])("installed by npm from %s", (from, source) => {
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

  test(`it takes at most ${MAX_INSTALLED_MB} MB, with all that it depends on`, async () => {
    const size = await megabytesOf(join(cwd, "node_modules"));
    process.stdout.write(`Installed from ${from}: ${size} MB\n`);
    expect(size).toBeLessThanOrEqual(MAX_INSTALLED_MB);
  });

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

  test("`picket serve` runs on Postgres with all of its parts", () => useServer(bin("picket")), 180_000);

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

  test("the example of testing an agent passes", async () => {
    await copyFile(join(ROOT, "harness/examples/agent-test.mjs"), join(cwd, "agent-test.mjs"));
    const report = await run(process.execPath, ["--test", "--test-reporter", "tap", "agent-test.mjs"]);
    expect(report).toMatch(/^# pass [1-9]/m);
  }, 180_000);
});

describe("the files of the server's image, put together as the Dockerfile does", () => {
  let image: string;

  beforeAll(async () => {
    image = await mkdtemp(join(tmpdir(), "picket-image-"));
    for (const args of [["packaging/build.ts"], ["packaging/image.ts", image]]) {
      await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
    }
  }, INSTALL_MS);
  afterAll(() => rm(image, { recursive: true, force: true }));

  test("hold no fake Google, and no package that only the harness needs", async () => {
    process.stdout.write(`The image's files: ${await megabytesOf(image)} MB\n`);
    expect(globSync("{dist,packaging/bin,node_modules/@picket}/*harness*", { cwd: image })).toEqual([]);

    // A package is the server's too if the server, or any package in the image, depends on it.
    const installed = globSync("node_modules/{*,@*/*}/package.json", { cwd: image });
    const manifests = installed.map((path) => JSON.parse(readFileSync(join(image, path), "utf8")));
    const needed = [manifestOf("server"), ...manifests].flatMap(({ dependencies = {} }) => Object.keys(dependencies));
    const harnessOnly = Object.keys(manifestOf("harness").dependencies).filter((name) => !needed.includes(name));
    expect(harnessOnly).toContain("msw");
    expect(harnessOnly.filter((name) => existsSync(join(image, "node_modules", name)))).toEqual([]);
  });

  test("run `picket serve` with all of its parts", () => useServer(join(image, "packaging/bin/picket.js")), 180_000);
});
