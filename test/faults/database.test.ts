import { execFileSync } from "node:child_process";
import { auditEvents, count, eq, writes } from "@picket/db";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDeployment, type Replica, type Site } from "../support/deployment.ts";
import { holdRequests } from "../support/hold.ts";
import { rawCall, readFile, readMetrics, startLoad, tally } from "../support/load.ts";
import { type Cluster, lacksPostgres, startCluster } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";
import { ANA, FILES, PATIENTLY, worldWith } from "./world.ts";

describe.skipIf(lacksPostgres("cluster"))("the database", () => {
  let postgres: Cluster;
  let site: Site;
  let replica: Replica;
  let metricsPort: number;
  beforeAll(async () => {
    postgres = await startCluster();
    site = await openDeployment(worldWith({ create: "allow", callsPerMinute: 100_000 }), { postgres });
    metricsPort = await freePort();
    replica = await site.serve({ METRICS_PORT: metricsPort });
  });
  afterAll(async () => {
    await site?.close();
    await postgres?.close();
  });

  const read = (id = FILES[0]) => readFile(replica, site.keys[ANA], id);
  const statusOf = async (path, headers) => (await fetch(replica.url + path, { headers })).status;
  const OUTAGE = { status: 503, message: expect.stringMatching(/^\[upstream_unavailable\] .*database.*not a refusal/) };

  test("while it is down nothing is released and each answer says why; the server recovers by itself", async () => {
    const answers = [];
    const load = startLoad(8, async (worker) => answers.push(await read(FILES[worker])));
    await expect.poll(() => answers.length, PATIENTLY).toBeGreaterThan(200);

    await postgres.stop();
    expect(await read()).toMatchObject(OUTAGE);
    expect(await statusOf("/healthz")).toBe(200);
    expect(await statusOf("/readyz")).toBe(503);
    expect(await statusOf("/trpc/directory.status", { authorization: `Bearer ${site.adminToken}` })).toBe(503);
    expect(await readMetrics(metricsPort)).toMatchObject({ picket_database_up: 0 });

    await postgres.start();
    await expect.poll(async () => (await read("unpicked")).outcome, PATIENTLY).toBe("not_picked");
    const before = tally(answers).allowed;
    await expect.poll(() => tally(answers).allowed, PATIENTLY).toBeGreaterThan(before + 50);
    await load.stop();
    expect(await statusOf("/readyz")).toBe(200);
    expect(await statusOf("/trpc/directory.status", { authorization: `Bearer ${site.adminToken}` })).toBe(200);

    // Never a 401, a policy's refusal or `internal`.
    const { allowed, ...failures } = tally(answers);
    expect(["http_503", "upstream_unavailable"]).toEqual(expect.arrayContaining(Object.keys(failures)));
    const [{ rows }] = await site.services.db
      .select({ rows: count() })
      .from(auditEvents)
      .where(eq(auditEvents.tool, "drive_read_picked_file"));
    expect(rows).toBeGreaterThanOrEqual(allowed);
  });

  test("a file that Drive has already sent is withheld if its audit row cannot be written", async () => {
    using drive = holdRequests(site.fake, /\/drive\//);
    const call = read();
    await drive.arrived();
    await postgres.stop();
    drive.release();
    const answer = await call;
    await postgres.start();
    expect(answer).toMatchObject({ outcome: "upstream_unavailable", message: expect.stringContaining("database") });
    await expect.poll(async () => (await read()).outcome, PATIENTLY).toBe("allowed");
  });

  test("when it hangs rather than stops, calls still get their answer, and it recovers", async () => {
    const children = execFileSync("pgrep", ["-P", String(postgres.pid)], { encoding: "utf8" })
      .trim()
      .split("\n");
    const signal = (name) => [postgres.pid, ...children].map((pid) => process.kill(Number(pid), name));
    signal("SIGSTOP");
    try {
      const [answer, ready] = await Promise.all([
        readFile(replica, site.keys[ANA], FILES[0], AbortSignal.timeout(30_000)),
        statusOf("/readyz"),
      ]);
      expect(answer).toMatchObject(OUTAGE);
      expect(ready).toBe(503);
    } finally {
      signal("SIGCONT");
    }
    await expect.poll(async () => (await read()).outcome, PATIENTLY).toBe("allowed");
  });

  test("through all that, the log holds no key and no content, and every line is JSON", () => {
    const lines = replica.output().trim().split("\n");
    expect(lines.map((line) => JSON.parse(line).level)).toContain("error");
    expect(lines.join()).not.toContain(site.keys[ANA]);
    expect(lines.join()).not.toMatch(/The secret of|ya29|params/);
  });

  test("when it stops while Drive is making a file, the agent hears that the write may have happened", async () => {
    using making = holdRequests(site.fake, /\/drive\/v3\/files\?/);
    const create = () => rawCall(replica.mcpUrl, site.keys[ANA], "drive_create_file", { name: "Minutes" });
    const answer = create();
    await making.arrived();
    await postgres.stop();
    making.release();
    expect(await answer).toMatchObject({
      outcome: "upstream_unavailable",
      message: expect.stringContaining("may have happened"),
    });
    const made = () => site.fake.files().filter(({ name }) => name === "Minutes");
    await expect.poll(() => replica.output(), PATIENTLY).toContain(made()[0].id);

    await postgres.start();
    await expect.poll(async () => (await read()).outcome, PATIENTLY).toBe("allowed");
    await site.services.db.update(writes).set({ startedAt: new Date(Date.now() - 60_000) });
    expect((await create()).message).toContain("may or may not");
    expect(made()).toHaveLength(1);
  });
});
