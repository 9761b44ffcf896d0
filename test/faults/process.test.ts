import { auditEvents, eq } from "@picket/db";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { openDeployment, type Site } from "../support/deployment.ts";
import { holdRequests } from "../support/hold.ts";
import { readFile, startLoad, tally } from "../support/load.ts";
import { connectAgent } from "../support/mcp.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { ANA, BO, FILES, PATIENTLY, textOf, worldWith } from "./world.ts";

describe.skipIf(lacksPostgres())("the server's process", () => {
  let site: Site;
  beforeAll(async () => {
    site = await openDeployment(worldWith());
  });
  afterEach(() => site.fake.clearFaults());
  afterAll(() => site?.close());

  const callsOf = (email) =>
    site.services.db
      .select()
      .from(auditEvents)
      .where(eq(auditEvents.userEmail, email))
      .then((rows) => rows.filter(({ tool }) => tool));

  test("kill -9 under load leaves an audit row for every call that was answered", async () => {
    const answered = [];
    let cutOff = 0;
    for (const kill of [1, 2, 3]) {
      const replica = await site.serve();
      // Each worker has a file of its own and makes up ids, so a row cannot stand in for another call's.
      const load = startLoad(FILES.length, async (worker, round) => {
        const id = round % 2 === 0 ? FILES[worker] : `unpicked-${kill}-${worker}-${round}`;
        await readFile(replica, site.keys[ANA], id).then(
          ({ outcome }) => answered.push({ outcome: `${id} ${outcome}` }),
          () => cutOff++,
        );
      });
      await expect.poll(() => answered.length, PATIENTLY).toBeGreaterThan(kill * 400);
      const killed = replica.stop("SIGKILL");
      await load.stop();
      expect(await killed).toBe("SIGKILL");
    }

    const recorded = tally((await callsOf(ANA)).map(({ fileId, outcome }) => ({ outcome: `${fileId} ${outcome}` })));
    expect(Object.entries(tally(answered)).filter(([call, times]) => (recorded[call] ?? 0) < times)).toEqual([]);
    expect(new Set(answered.map(({ outcome }) => outcome.split(" ")[1]))).toEqual(new Set(["allowed", "not_picked"]));
    expect(cutOff).toBeGreaterThan(0);
  });

  test("SIGTERM lets the calls under way finish, takes no new ones, and exits with 0", async () => {
    const replica = await site.serve();
    using downloads = holdRequests(site.fake, /alt=media/);
    const calls = Promise.all(FILES.map((id) => readFile(replica, site.keys[BO], id)));
    await downloads.arrived(FILES.length);

    const exited = replica.stop("SIGTERM");
    await expect.poll(replica.output, PATIENTLY).toContain("Stopping");
    await expect(fetch(`${replica.url}/readyz`)).rejects.toThrow();
    downloads.release();
    expect((await calls).map(({ text }) => text)).toEqual(FILES.map(textOf));
    expect(await exited).toBe(0);
    expect(tally(await callsOf(BO))).toEqual({ allowed: FILES.length });
  });

  test("a client carries on after the server has restarted between two calls", async () => {
    const first = await site.serve({ PORT: site.port });
    await using agent = await connectAgent(first.mcpUrl, site.keys[ANA]);
    expect(await agent.call("drive_read_picked_file", { file_id: FILES[0] })).toMatchObject({ outcome: "allowed" });
    await first.stop("SIGKILL");
    await using _second = await site.serve({ PORT: site.port });
    expect(await agent.call("drive_read_picked_file", { file_id: FILES[0] })).toMatchObject({ text: textOf(FILES[0]) });
  });
});
