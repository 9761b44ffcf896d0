import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { auditEvents, sql } from "@picket/db";
import { EVENTS } from "@picket/server/records/audit/events.ts";
import { CHECK_NAMES } from "@picket/server/rules/decision/checks.ts";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { bearer, callOnce, consentedAgent, controlClient } from "../support/control.ts";
import { freePort, QUICK_START } from "../support/process.ts";
import { startTestStack } from "../support/stack.ts";

const [ANA, BO, CY] = ["ana", "bo", "cy"].map((name) => `${name}@example.com`);
const stack = await startTestStack({
  orgUnits: ["/Contractors"],
  users: [{ email: ANA }, { email: BO }, { email: CY, orgUnit: "/Contractors" }],
  files: [
    { id: "ana", name: "Merger plan", owner: ANA, text: "Buy Initech" },
    { id: "bo", owner: BO, text: "2" },
  ],
  picks: { [ANA]: ["ana"], [BO]: ["bo"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" }, "/Contractors": { service: "off" } } },
});
afterAll(() => stack.close());
const { audit } = controlClient(stack);
const { db } = stack.services;
const get = (path) => fetch(`${stack.url}/api/audit/${path}`, { headers: bearer(stack.adminToken) });

function picket(args, env = {}) {
  const cli = fileURLToPath(new URL("../../server/src/cli.ts", import.meta.url));
  const options = {
    env: { ...QUICK_START, PICKET_URL: `${stack.url}/`, PICKET_TOKEN: `${stack.adminToken}\n`, ...env },
    maxBuffer: 2 ** 28,
  };
  const { promise, resolve } = Promise.withResolvers();
  const child = execFile(process.execPath, [cli, "audit", "export", ...args], options, (error, stdout, stderr) =>
    resolve({ code: error?.code ?? 0, stdout, stderr }),
  );
  return Object.assign(promise, { child });
}

test("a call from an OU that is off leaves one row, with the reason and every check", async () => {
  await callOnce(stack, stack.keys[CY], "drive_read_picked_file", { file_id: "ana" });
  const { rows } = await audit.list.query({ filter: { user: CY, event: "call" } });
  expect(rows).toMatchObject([{ outcome: "service_off", orgUnitPath: "/Contractors", agentName: "Command line" }]);
  const { steps, wording } = await audit.get.query({ key: rows[0].key });
  expect(steps.map(({ result }) => result)).toEqual([
    "passed",
    "failed",
    ...CHECK_NAMES.slice(2).map(() => "not_evaluated"),
  ]);
  expect(wording.remedy).toContain("switch it on");
});

test("two users at once through the same client each get rows that name them", async () => {
  await Promise.all(
    ["ana", "bo"].map(async (name) => {
      const { token } = await consentedAgent(stack, `${name}@example.com`, "shared-client", ["claude"]);
      await Promise.all(
        Array.from({ length: 10 }, () => callOnce(stack, token, "drive_read_picked_file", { file_id: name })),
      );
    }),
  );
  const { rows } = await audit.list.query({ filter: { agent: "shared-client", outcome: "allowed" } });
  expect(rows).toHaveLength(20);
  expect((await audit.list.query({ filter: { agent: "claude" } })).rows).toEqual(rows);
  expect((await controlClient(stack).overview.activity.query()).agents[0]).toEqual({
    agent: "claude",
    name: "Claude",
    calls: 20,
    refused: 0,
  });
  for (const { userEmail, fileId } of rows) expect(userEmail).toBe(`${fileId}@example.com`);
});

test("the command exports the same calls in both formats, with no name, content, search word or secret", async () => {
  await callOnce(stack, stack.keys[ANA], "drive_search_picked_files", { query: "Initech" });
  const [jsonl, csv] = await Promise.all([
    picket([]),
    picket(["--format", "csv", "--event", "call", "--org-unit", "/"]),
  ]);
  expect([jsonl.code, csv.code]).toEqual([0, 0]);
  const calls = jsonl.stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ tool }) => tool);
  expect(calls).toHaveLength(22);
  expect(calls[1]).toMatchObject({
    outcome: "allowed",
    result_bytes: expect.any(Number),
    policy_revision: 1,
    approval_id: null,
  });
  expect(parse(csv.stdout, { columns: true }).map(({ call_id }) => call_id)).toEqual(
    calls.map(({ call_id }) => call_id),
  );
  expect(jsonl.stdout).not.toMatch(/Merger|Initech|picket_(key|admin|access)/);
  expect((await audit.list.query({ filter: { event: "audit_exported" } })).rows[0].actor).toBe("token:Harness");
});

test.each([
  [["--format", "xml"], {}, 2, "jsonl, csv"],
  [["--from", "yesterday"], {}, 2, "from: Give a time such as"],
  [["--tool", "drive_raed"], {}, 2, "Give a tool's name"],
  [["--event", "login"], {}, 2, "sign_in"],
  [["--outcome", "denied"], {}, 2, "outcome: "],
  [["--user", "anna@example.com"], {}, 2, "no such person"],
  [["--org-unit", "/Contracters"], {}, 2, "no such OU"],
  [[], { PICKET_URL: "" }, 2, "Set PICKET_URL"],
  [[], { PICKET_TOKEN: "" }, 2, "Set PICKET_TOKEN"],
  [[], { PICKET_TOKEN: stack.keys[ANA] }, 2, "not a live admin token"],
  [[], { PICKET_URL: `http://127.0.0.1:${await freePort()}` }, 1, "No answer from Picket"],
])("the command with %j says what is wrong (%#)", async (args, env, code, message) => {
  expect(await picket(args, env)).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
});

test.each(["export?usr=ana", "export?user=ana&user=bo", "feed?cursor=abc", "feed?limit=0", "export?agent=%00"])(
  "%s is refused",
  async (path) => {
    const response = await get(path);
    expect([response.status, (await response.json()).error.code]).toEqual([400, "BAD_REQUEST"]);
  },
);

test("a SIEM that follows the feed gets every row once", async () => {
  const ids = [];
  let cursor = "";
  await vi.waitFor(
    async () => {
      const answer = await (await get(`feed?limit=9&cursor=${cursor}`)).json();
      ids.push(...answer.rows.map(({ id }) => id));
      cursor = answer.cursor;
      expect(new Set(ids).size).toBe(await db.$count(auditEvents));
    },
    { timeout: 50_000, interval: 10 },
  );
  expect(ids).toHaveLength(new Set(ids).size);
});

test("the manual lists every event", async () => {
  const manual = await readFile(new URL("../../docs/audit.md", import.meta.url), "utf8");
  expect(EVENTS.filter((event) => !manual.includes(`\`${event}\``))).toEqual([]);
});

describe("when the database fails midway", () => {
  const rename = (from, to) => db.execute(sql.raw(`alter table ${from} rename to ${to}`));

  beforeAll(() =>
    db.execute(sql`insert into audit_events (time, event, outcome, agent)
      select '2027-01-01', 'filler', 'allowed', repeat('x', 1500) from generate_series(1, 30000)`),
  );

  // Read off the socket, since an HTTP client drops what it has buffered when the connection breaks.
  test("the server writes a line that says so, and leaves the answer unfinished", async () => {
    const { host, port } = new URL(stack.url);
    const socket = connect(port, "127.0.0.1");
    socket.write(
      `GET /api/audit/export HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${stack.adminToken}\r\n\r\n`,
    );
    await once(socket, "readable");
    await rename("audit_events", "away");
    const answer = await text(socket).finally(() => rename("away", "audit_events"));
    expect(answer.slice(-200)).toMatch(/INCOMPLETE EXPORT[^\n]*\n\r\n$/);
  });

  test("the command's output ends with such a line, and it fails", async () => {
    const run = picket([]);
    await new Promise((resolve) => run.child.stdout.once("data", resolve));
    run.child.stdout.pause();
    await rename("audit_events", "away");
    run.child.stdout.resume();
    const { code, stdout, stderr } = await run.finally(() => rename("away", "audit_events"));
    expect([code, stderr]).toEqual([1, expect.stringContaining("The output is incomplete")]);
    expect(stdout.slice(-200)).toContain("INCOMPLETE EXPORT");
  });
});
