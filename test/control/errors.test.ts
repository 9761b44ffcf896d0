import { Writable } from "node:stream";
import { openDatabase, sql } from "@picket/db";
import { createLog } from "@picket/server/platform/log.ts";
import { afterAll, describe, expect, test } from "vitest";
import { bearer, controlClient, signedIn } from "../support/control.ts";
import { lacksPostgres, startCluster } from "../support/postgres.ts";
import { startTestStack } from "../support/stack.ts";

const WORLD = { users: [{ email: "ana@example.com" }] };
const logged = [];
const sink = new Writable({ write: (line, _, done) => done(void logged.push(String(line))) });
const stack = await startTestStack(WORLD, { log: createLog("error", sink), config: { banner: "Google is simulated" } });
afterAll(() => stack.close());
const admin = controlClient(stack);

async function post(path, body) {
  const headers = { ...bearer(stack.adminToken), "content-type": "application/json" };
  const response = await fetch(`${stack.url}/trpc/${path}`, { method: "POST", headers, body });
  return [response.status, await response.text()];
}

test("a visitor learns the banner and nothing about the Workspace", async () => {
  expect(await controlClient(stack, {}).session.query()).toMatchObject({
    user: null,
    role: null,
    banner: "Google is simulated",
  });
});

test.each([
  ["people.search", '{"limit": 0, "search": 5}', 400, /search: .*; limit: .*Correct that and try again/],
  ["people.search", '{"search": "a\\u0000"}', 400, /NUL character/],
  ["people.search", '{"cursor": "nonsense"}', 400, /cursor: Use the cursor/],
  ["audit.list", '{"filter": {"usr": "ana"}}', 400, /usr/],
  ["audit.get", '{"key": "99999999999999-999999999999999"}', 404, /no such audit row/],
  ["people.search", "{", 400, /JSON/],
  ["people.nope", "{}", 404, /No procedure/],
  [`${Array(31).fill("session")}?batch=1`, "{}", 400, /atch/],
])("bad input to %s is named: %s", async (path, body, status, message) => {
  const answer = await post(path, body);
  expect(answer).toEqual([status, expect.stringMatching(message)]);
  expect(answer[1]).not.toMatch(/stack|node_modules/);
});

test("a body past the limit is refused in words that the client shows", async () => {
  await expect(admin.sources.label.mutate({ link: "x".repeat(9 * 2 ** 20), label: "x" })).rejects.toThrow(
    "larger than 8 MB",
  );
});

test("an unknown fault gives a reference to the log, and neither holds the query's words", async () => {
  await stack.services.db.execute(sql`alter table groups rename to away`);
  const { message } = await admin.directory.groups.query({ search: "merger" }).catch((error) => error);
  const [reference] = /[\da-f-]{36}/.exec(message);
  expect(message).not.toMatch(/groups|select|merger/);
  expect(logged.filter((line) => line.includes(reference))).toHaveLength(1);
  expect(logged.join()).not.toContain("merger");
});

describe.skipIf(lacksPostgres("cluster"))("while the database is down", () => {
  test("it is an outage, and never a sign-in problem", async ({ onTestFinished }) => {
    const cluster = await startCluster({ fsync: "off" });
    onTestFinished(() => cluster.close());
    const database = await openDatabase(cluster.url);
    await using own = await startTestStack(WORLD, { database });
    const ana = await signedIn(own, "ana@example.com");
    await cluster.stop();
    const outage = {
      data: { code: "SERVICE_UNAVAILABLE" },
      message: expect.stringContaining("cannot reach its database"),
    };
    await expect(ana.session.query()).rejects.toMatchObject(outage);
    await expect(controlClient(own).people.search.query()).rejects.toMatchObject(outage);
    expect((await fetch(`${own.url}/api/audit/export`, { headers: bearer(own.adminToken) })).status).toBe(503);
    await cluster.start();
    await expect.poll(async () => (await ana.session.query()).user.email).toBe("ana@example.com");
  });
});
