import { userIdOf } from "@picket/harness/world/ids.ts";
import { quotaBudget } from "@picket/server/gate/limits/quota.ts";
import { DEFAULT_SETTINGS } from "@picket/server/rules/policy/settings.ts";
import { createKey } from "@picket/server/sign-in/keys.ts";
import { describe, expect, test } from "vitest";
import { openDeployment } from "../support/deployment.ts";
import { rawCall, readFile, readMetrics, startLoad, tally } from "../support/load.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { freePort } from "../support/process.ts";
import { ANA, BO, FILES, PATIENTLY, textOf, worldWith } from "./world.ts";

const MB = 1 << 20;

describe.skipIf(lacksPostgres())("too many calls", () => {
  test("under default limits, one user's flood over two replicas leaves others served and Drive's quota undrained", async () => {
    // Each list costs 100 metadata reads, so that the call limit alone would allow 300,000 units.
    const world = worldWith({});
    const more = Array.from({ length: 100 }, (_, index) => ({ id: `more-${index}`, text: "x", owner: ANA }));
    world.files.push(...more);
    world.picks[ANA] = more.map(({ id }) => id);
    const budget = quotaBudget(DEFAULT_SETTINGS);
    await using site = await openDeployment(world, { fake: { log: false, quota: { perProject: 1.5 * budget } } });
    const replicas = await Promise.all([site.serve(), site.serve()]);

    const [flood, other] = [[], []];
    const firstMinute = Math.floor(Date.now() / 60_000);
    const load = startLoad(32, async (worker) => {
      const { mcpUrl } = replicas[worker % 2];
      const sent = flood.push(await rawCall(mcpUrl, site.keys[ANA], "drive_list_picked_files", { page_size: 100 }));
      // Bo calls all through the flood, but seldom enough to stay within his own limit.
      if (sent % 25 === 1) other.push(await readFile(replicas[sent % 2], site.keys[BO], FILES[sent % FILES.length]));
    });
    await expect.poll(() => tally(flood).rate_limited, { timeout: 90_000 }).toBeGreaterThan(1000);
    const served = other.length;
    await expect.poll(() => other.length, PATIENTLY).toBeGreaterThan(served + 5);
    await load.stop();

    const minutes = Math.floor(Date.now() / 60_000) - firstMinute + 1;
    expect(Object.keys(tally(flood)).sort()).toEqual(["allowed", "rate_limited"]);
    expect(tally(other)).toEqual({ allowed: other.length });
    // A replica learns of the other's spending with each call, so they can overshoot by the calls under way.
    expect(site.fake.quotaUsed().byUser[ANA]).toBeLessThanOrEqual(minutes * (budget + 32 * 500));
    expect(site.fake.quotaUsed().byUser[ANA]).toBeGreaterThan(budget / 2);
  }, 150_000);

  test("more calls than the server has room for are shed at once, in bounded memory, and it recovers", async () => {
    const crowd = Array.from({ length: 12 }, (_, index) => `user${index}@example.com`);
    const world = worldWith();
    world.users.push(...crowd.map((email) => ({ email })));
    world.files[0].access = { "example.com": "reader" };
    for (const email of crowd) world.picks[email] = [FILES[0]];
    await using site = await openDeployment(world, { fake: { log: false } });
    const metricsPort = await freePort();
    const replica = await site.serve({ METRICS_PORT: metricsPort });
    const metric = async (name) => (await readMetrics(metricsPort))[name];
    await readFile(replica, site.keys[ANA], FILES[0]);
    const idle = await metric("process_resident_memory_bytes");

    const end = site.fake.fail({ effect: "stall" });
    const hangUp = new AbortController();
    const shed = [];
    const calls = [];
    const send = async (key, times) => {
      for (let time = 0; time < times; time++) {
        const signal = AbortSignal.any([hangUp.signal]);
        calls.push(
          readFile(replica, key, FILES[0], signal).then(
            (answer) => shed.push(answer),
            () => {},
          ),
        );
      }
      await expect
        .poll(async () => shed.length + (await metric("picket_calls_running")), PATIENTLY)
        .toBeGreaterThanOrEqual(calls.length);
    };

    // One user has a share of the room, however many keys they hold.
    const { key } = await createKey(site.services, { userId: userIdOf(ANA), name: "Second", sees: "all", days: 1 });
    await send(site.keys[ANA], 200);
    await send(key, 200);
    // A refused call counts as running until its audit row is in.
    await expect.poll(() => tally(shed), PATIENTLY).toEqual({ rate_limited: 400 - 256 });

    for (const email of crowd) await send(site.keys[email], 250);
    expect(await metric("picket_calls_running")).toBeLessThanOrEqual(2048);
    expect(shed.at(-1)).toMatchObject({ status: 503, message: expect.stringContaining("[upstream_unavailable]") });
    expect((await metric("process_resident_memory_bytes")) - idle).toBeLessThan(400 * MB);

    end();
    hangUp.abort();
    await Promise.all(calls);
    await expect.poll(() => metric("picket_calls_running"), PATIENTLY).toBe(0);
    expect(await readFile(replica, site.keys[BO], FILES[1])).toMatchObject({ text: textOf(FILES[1]) });
  }, 150_000);
});
