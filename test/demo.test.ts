import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { connectAgent } from "./support/mcp.ts";
import { lacksPostgres, openPostgres } from "./support/postgres.ts";
import { SHORT_RUN, waitForOutput } from "./support/process.ts";

const CLI = join(import.meta.dirname, "../harness/src/cli.ts");
const SLOW = { timeout: 240_000 };
const ANA = "ana@example.com";

const folder = mkdtempSync(join(tmpdir(), "picket-demo-"));
afterAll(() => rmSync(folder, { recursive: true }));

function worldFile(name, rest = "") {
  const text = `users: [{ email: ${ANA} }]
files: [{ id: msa, text: Net 30. }]
picks: { ${ANA}: [msa] }
policy:
  version: 1
  orgUnits:
    /: { service: on, apiKeys: on, create: allow }
${rest}`;
  writeFileSync(join(folder, name), text);
  return name;
}

/** Runs a command until it is ready or has ended. */
async function launch(...args) {
  // Only the built-in company, with its month of calls, has much work to do.
  const flags = args.includes("--world") ? [SHORT_RUN] : [];
  const child = spawn(process.execPath, [...flags, CLI, ...args], { cwd: folder });
  const ended = once(child, "close").then(([code]) => code);
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  const ready = Promise.withResolvers();
  child.stderr.on("data", (chunk) => {
    output.stderr += chunk;
  });
  child.stdout.on("data", (chunk) => {
    output.stdout += chunk;
    if (/(^\{.*\}|Ctrl\+C.*)\n$/.test(output.stdout)) ready.resolve();
  });
  const code = await Promise.race([ready.promise, ended]);
  return { ...output, code, stop };
}

async function demo(...args) {
  const started = await launch("demo", "--port", "0", "--json", ...args);
  expect(started.code, started.stderr).toBeUndefined();
  return { ...started, ...JSON.parse(started.stdout) };
}

async function call({ mcpUrl, keys }, tool, input) {
  await using agent = await connectAgent(mcpUrl, keys[ANA]);
  return await agent.call(tool, input);
}

const read = (running, id) => call(running, "drive_read_picked_file", { file_id: id });

async function auditOf({ url, adminToken }, wanted = (row) => row.tool) {
  const response = await fetch(`${url}/api/audit/export?format=jsonl`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
  const rows = (await response.text())
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return rows.filter(wanted);
}

async function survivesKill(...place) {
  const args = ["--world", worldFile("world.yaml"), ...place];
  const first = await demo(...args);
  expect(Object.keys(JSON.parse(first.stdout))).toEqual(["url", "mcpUrl", "googleUrl", "adminToken", "keys"]);
  expect(await auditOf(first)).toEqual([]);
  expect(await (await fetch(`${first.googleUrl}/_fake/requests`)).json()).toEqual([]);
  expect((await read(first, "msa")).text).toBe("Net 30.");
  const created = await call(first, "drive_create_file", { name: "Notes", text: "Made before the kill" });
  await fetch(`${first.googleUrl}/_fake/files/msa`, { method: "PATCH", body: '{"text": "Net 60."}' });
  await first.stop("SIGKILL");

  const second = await demo(...args);
  expect(second.keys).toEqual(first.keys);
  expect(await auditOf(second)).toHaveLength(2);
  expect((await read(second, "msa")).text).toBe("Net 60.");
  expect((await read(second, created.json.file_id)).text).toContain("Made before the kill");
  return second;
}

describe("a world of one's own", SLOW, () => {
  test("keeps its data through kill -9, for one process and one world only", async () => {
    const running = await survivesKill("--data", "data");
    const beside = await launch("demo", "--port", "0", "--world", "world.yaml", "--data", "data");
    expect(beside).toMatchObject({ code: 2, stderr: expect.stringContaining("Another Picket process") });
    expect(await running.stop("SIGTERM")).toBe(0);
    const other = await launch("demo", "--port", "0", "--data", "data");
    expect(other).toMatchObject({ code: 2, stderr: expect.stringContaining("another world") });
  });

  test.skipIf(lacksPostgres())("does so on Postgres too", async () => {
    const postgres = await openPostgres();
    onTestFinished(() => postgres.close());
    await survivesKill("--database-url", postgres.url);
  });

  test("runs under a team's policy, whatever that names, and keeps people connected through a reset of Google", async () => {
    const policy = `version: 1
orgUnits:
  /: { service: on, apiKeys: on, access: sources, accessReason: A trial, download: allow }
  /Sales/East: { service: off }
groups: [{ group: pilot@example.com, settings: { create: ask } }]`;
    writeFileSync(join(folder, "policy.yaml"), policy);
    const running = await demo("--world", worldFile("world.yaml"), "--policy", "policy.yaml");
    expect((await call(running, "drive_read_file", { file_id: "msa" })).text).toBe("Net 30.");
    expect((await call(running, "drive_create_file", { name: "Notes" })).outcome).toBe("action_disabled");

    const world = { users: [{ email: ANA }], files: [{ id: "msa", text: "Net 45." }] };
    await fetch(`${running.googleUrl}/_fake/reset`, { method: "POST", body: JSON.stringify(world) });
    expect((await call(running, "drive_read_file", { file_id: "msa" })).text).toBe("Net 45.");
  });

  test("exits with 2 on a mistake, and says where it is", async () => {
    const bad = await launch("demo", "--world", worldFile("bad.yaml", "    /Sales: { service: maybe }"));
    expect(bad).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(/bad\.yaml:8:\d+: policy/) });
    expect((await launch("demo", "--port", "http")).code).toBe(2);
  });
});

test("the built-in company has pages, a month of calls, and commands that work as printed", SLOW, async () => {
  // Killed once its history has begun, the first start is finished by the next.
  const killed = spawn(process.execPath, [CLI, "demo", "--port", "0"], { cwd: folder });
  await waitForOutput(killed, /Playing/);
  const log = watch(join(folder, ".picket/demo/pgdata/pg_wal"));
  for (let writes = 0; writes < 50; writes++) await once(log, "change");
  log.close();
  killed.kill("SIGKILL");
  await once(killed, "close");

  const first = await launch("demo", "--port", "0");
  expect(first.stderr).toContain("Playing");
  const answers = [];
  for (const [, url, options, body] of first.stdout.matchAll(/curl -s (\S+) (.*) -d '(.*)'/g)) {
    const headers = [...options.matchAll(/-H '(.*?): (.*?)'/g)].map(([, name, value]) => [name, value]);
    answers.push(await (await fetch(url, { method: "POST", headers, body })).text());
  }
  expect(answers, first.stderr).toEqual([expect.stringContaining("net 30"), expect.stringContaining("[irm]")]);
  await first.stop("SIGINT");

  const second = await demo();
  expect(await (await fetch(`${second.url}/admin`)).text()).toContain("<script");
  const rows = await auditOf(second);
  const distinct = (of) => [...new Set(rows.map(of))];
  expect(distinct((row) => row.time.slice(0, 10)).length).toBeGreaterThan(25);
  const alerts = await auditOf(second, (row) => row.event === "alert");
  // A day that was interrupted is played again, so an admin may be made twice.
  expect(alerts.map((row) => row.detail.kind).filter((kind) => kind !== "new_admin")).toEqual(["bulk_read"]);
  expect(distinct((row) => row.agent).length).toBeGreaterThan(3);
  expect(distinct((row) => row.outcome)).toEqual(
    expect.arrayContaining(["allowed", "not_picked", "irm", "approval_required"]),
  );
  expect(distinct((row) => row.outcome).filter((outcome) => /internal|unavailable|invalid/.test(outcome))).toEqual([]);
});

test("the fake serves alone, and a port in use is bad input", SLOW, async () => {
  const { googleUrl } = JSON.parse(
    (await launch("fake", "--port", "0", "--json", "--world", worldFile("alone.yaml"))).stdout,
  );
  const { accessToken } = await (await fetch(`${googleUrl}/_fake/users/${ANA}/connect`, { method: "POST" })).json();
  const content = await fetch(`${googleUrl}/drive/v3/files/msa?alt=media`, {
    headers: { authorization: `Bearer ${accessToken}` },
  });
  expect(await content.text()).toBe("Net 30.");
  const clash = await launch("fake", "--port", new URL(googleUrl).port);
  expect(clash).toMatchObject({ code: 2, stderr: expect.stringContaining("--port") });
});
