import { auditEvents, eq } from "@picket/db";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { openDeployment, type Replica, type Site } from "../support/deployment.ts";
import { rawCall, readFile, readMetrics, tally } from "../support/load.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, FILES, PATIENTLY, textOf, worldWith } from "./world.ts";

describe.skipIf(lacksPostgres())("Drive in trouble", () => {
  let site: Site;
  let replica: Replica;
  let metricsPort: number;
  beforeAll(async () => {
    site = await openDeployment(worldWith());
    metricsPort = await freePort();
    replica = await site.serve({ METRICS_PORT: metricsPort });
  });
  afterEach(() => {
    site.fake.clearFaults();
    site.fake.clearRequests();
  });
  afterAll(() => site?.close());

  // Each test reads a file that the server has not cached.
  const unread = [...FILES];
  const read = (id, signal) => readFile(replica, site.keys[ANA], id, signal);
  const outcomesOf = async (id) =>
    (await site.services.db.select().from(auditEvents).where(eq(auditEvents.fileId, id)).orderBy(auditEvents.id)).map(
      ({ outcome }) => outcome,
    );

  test.each([
    ["a rate-limit 403", { status: 403, reason: "userRateLimitExceeded" }],
    ["a 429", { status: 429 }],
    ["a 503", { status: 503 }],
    ["metadata that dies mid-body", { on: "drive.files.get", effect: "die" }],
    ["content that dies mid-body", { on: "drive.files.media", effect: "die" }],
  ])("%s is an outage while it lasts, with few retries, and unseen if it happens once", async (_, fault) => {
    const id = unread.pop();
    const end = site.fake.fail(fault);
    const answer = await read(id);
    expect(answer).toMatchObject({
      outcome: "upstream_unavailable",
      message: expect.stringContaining("not a refusal"),
    });
    expect(JSON.stringify(answer)).not.toContain("The secret of");
    expect(site.fake.requests().length).toBeLessThanOrEqual(5);

    end();
    site.fake.fail({ ...fault, times: 1 });
    expect(await read(id)).toMatchObject({ text: textOf(id) });
    expect(await outcomesOf(id)).toEqual(["upstream_unavailable", "allowed"]);
  });

  test("a rate-limited list is an outage, not an empty list", async () => {
    site.fake.fail({ on: "drive.files", status: 403 });
    expect(await rawCall(replica.mcpUrl, site.keys[ANA], "drive_list_picked_files")).toMatchObject({
      outcome: "upstream_unavailable",
    });
  });

  test("one user's slow Drive keeps nobody else waiting", async () => {
    const id = unread.pop();
    site.fake.fail({ user: ANA, effect: "stall" });
    const hangUp = new AbortController();
    const settled = [];
    const slow = Array.from({ length: 200 }, () =>
      read(id, hangUp.signal).then(
        (answer) => settled.push(answer),
        () => {},
      ),
    );
    await expect.poll(async () => (await readMetrics(metricsPort)).picket_calls_running, PATIENTLY).toBe(200);

    expect(await readFile(replica, site.keys[BO], id)).toMatchObject({ text: textOf(id) });
    expect(settled).toEqual([]);
    hangUp.abort();
    await Promise.all(slow);
    await expect.poll(async () => (await readMetrics(metricsPort)).picket_calls_running, PATIENTLY).toBe(0);
  });

  test.each(["drive.files.get", "drive.files.media"])(
    "a client that hangs up has its %s cancelled, and still an audit row",
    async (kind) => {
      const id = unread.pop();
      site.fake.fail({ on: kind, effect: "stall" });
      const stalled = () => site.fake.requests().filter((request) => request.kind === kind);
      const hangUp = new AbortController();
      const call = read(id, hangUp.signal).catch((error) => error.name);
      await expect.poll(stalled, PATIENTLY).toHaveLength(1);
      hangUp.abort();
      expect(await call).toBe("AbortError");

      // A stalled request gets a status only once its connection closes. Picket's own timeout would take 15 s.
      await expect.poll(() => stalled()[0].status, { timeout: 5000 }).toBeDefined();
      await expect.poll(() => outcomesOf(id), PATIENTLY).toEqual(["upstream_unavailable"]);
      expect(stalled()).toHaveLength(1);
    },
  );
});

test("a Drive that never answers ends each call at its deadline", async () => {
  await using stack = await startTestStack(worldWith(), { deadlineMs: 1500 });
  const end = stack.fake.fail({ effect: "stall" });
  const answers = await Promise.all(FILES.map((id) => readFile(stack, stack.keys[ANA], id)));
  expect(tally(answers)).toEqual({ upstream_unavailable: FILES.length });
  end();
  expect(await readFile(stack, stack.keys[ANA], FILES[0])).toMatchObject({ outcome: "allowed" });
});
