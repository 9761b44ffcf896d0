import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JOBS } from "@picket/server/commands/replica/jobs.ts";
import { directoryStatus } from "@picket/server/records/directory/status.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { ANA, BO, FILES, PATIENTLY, textOf, worldWith } from "../faults/world.ts";
import { environmentFor, newEncryptionKey, openDeployment, runPicket } from "../support/deployment.ts";
import { readFile, readMetrics } from "../support/load.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";
import { createVisitor, signIn } from "../support/sign-in.ts";

const NOWHERE = environmentFor({
  databaseUrl: "postgres://picket:hunter2@127.0.0.1:1/picket",
  url: "http://127.0.0.1:1",
  googleUrl: "http://127.0.0.1:1",
});

test.each([
  [["--help"], 0, /serve.*doctor.*stdio.*audit/s],
  [[], 2, /Usage/],
  [["sevre"], 2, /Did you mean serve/],
  [["serve", "--nope"], 2, /unknown option/],
  [["serve", "--env", "missing.env"], 2, /no such file/],
  [["doctor", "--user", ANA], 2, /together/],
  [["serve"], 2, /DATABASE_URL is not set.*GOOGLE_PROJECT_NUMBER is not set/s],
])("picket %j exits with %i", async (args, code, words) => {
  const run = await runPicket(args, {});
  expect([run.code, run.stdout + run.stderr]).toEqual([code, expect.stringMatching(words)]);
});

test("a file of variables as Windows saves it is read, and a database that is down gets its remedy", async () => {
  const folder = await mkdtemp(join(tmpdir(), "picket-env-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const lines = Object.entries(NOWHERE).map(([name, value]) => `${name}="${value}"\r\n`);
  await writeFile(join(folder, ".env"), `\uFEFF${lines.join("")}`);
  const { code, stderr } = await runPicket(["serve", "--env", join(folder, ".env")], {});
  expect([code, stderr]).toEqual([1, expect.stringMatching(/ECONNREFUSED.*Check the host and port in DATABASE_URL/)]);
  expect(stderr).not.toContain("hunter2");
});

describe.skipIf(lacksPostgres())("picket serve", () => {
  test("takes the first admin from an empty database to an agent's first read", async () => {
    await using site = await openDeployment(worldWith(), { seed: () => ({}) });
    const replica = await site.serve({ PORT: site.port });
    expect((await createVisitor(site).signIn(BO)).search).toContain("not_set_up");
    const before = await runPicket(["doctor"], site.env);
    expect([before.code, before.stdout]).toEqual([
      1,
      expect.stringMatching(/FAIL +Directory .*not connected.*Sign in at/s),
    ]);

    const ana = await signIn(site, ANA);
    await ana.open("/auth/directory");
    await expect
      .poll(async () => (await directoryStatus(site.services)).lastSuccess, PATIENTLY)
      .toMatchObject({ users: 2 });
    const { policy, me } = ana.api;
    await policy.applyFile.mutate({ text: JSON.stringify(site.world.policy) });
    await ana.open("/auth/drive?access=picked");
    site.fake.grant(ANA, [FILES[0]]);
    await me.files.pick.mutate({ files: [{ id: FILES[0] }] });
    const { key } = await me.agents.createKey.mutate({ name: "Script", sees: "all" });

    expect(await readFile(replica, key, FILES[0])).toMatchObject({ text: textOf(FILES[0]) });
    expect(await runPicket(["doctor"], site.env)).toMatchObject({ code: 0 });
    expect(replica.output()).not.toMatch(/"level":"error"|redacted/);
  });

  test("runs every job, logs no line for a call, and keeps metrics off the public port", async () => {
    await using site = await openDeployment(worldWith());
    const port = await freePort();
    const replica = await site.serve({ METRICS_PORT: port });
    const jobsDone = async () =>
      Object.keys(await readMetrics(port))
        .flatMap((name) => /job="(\w+)",result="succeeded"/.exec(name)?.[1] ?? [])
        .sort();
    await expect.poll(jobsDone, PATIENTLY).toEqual(Object.keys(JOBS).sort());

    const logged = replica.output();
    for (const id of [FILES[0], FILES[1], "unpicked"]) await readFile(replica, site.keys[ANA], id);
    expect(await readMetrics(port)).toMatchObject({
      'picket_calls_total{tool="drive_read_picked_file",outcome="allowed"}': 2,
      'picket_calls_total{tool="drive_read_picked_file",outcome="not_picked"}': 1,
      'picket_call_duration_seconds_count{tool="drive_read_picked_file"}': 3,
      picket_database_up: 1,
      picket_directory_sync_failing: 0,
    });
    expect((await fetch(`${replica.url}/metrics`)).status).toBe(404);
    expect(replica.output()).toBe(logged);

    const taken = await runPicket(["serve"], { ...site.env, PORT: port });
    expect([taken.code, taken.stderr]).toEqual([1, expect.stringMatching(/EADDRINUSE.*Choose another/)]);
  });

  test("moves to a new encryption key without anyone noticing", async () => {
    await using site = await openDeployment(worldWith());
    const fresh = newEncryptionKey();
    const keysFinding = async (PICKET_ENCRYPTION_KEYS) => {
      const { stdout } = await runPicket(["doctor", "--json"], { ...site.env, PICKET_ENCRYPTION_KEYS });
      return JSON.parse(stdout).find(({ check }) => check === "Encryption");
    };
    const both = `${fresh},${site.env.PICKET_ENCRYPTION_KEYS}`;
    expect(await Promise.all([fresh, both].map(keysFinding))).toMatchObject([
      { status: "failed" },
      { status: "warning" },
    ]);

    const between = await site.serve({ PICKET_ENCRYPTION_KEYS: both });
    await expect
      .poll(() => keysFinding(both), PATIENTLY)
      .toMatchObject({ message: expect.stringContaining("can be dropped") });
    await between.stop();
    const after = await site.serve({ PICKET_ENCRYPTION_KEYS: fresh });
    expect(await readFile(after, site.keys[BO], FILES[0])).toMatchObject({ outcome: "allowed" });
  });
});
