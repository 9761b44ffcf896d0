// Some guards act only when things happen at once, and a scenario's steps come one at a time.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { writes } from "@picket/db";
import { createServices } from "@picket/server/commands/replica/start.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { hashToken } from "@picket/server/platform/secrets/token.ts";
import { disconnect } from "@picket/server/records/connections/disconnect.ts";
import { MAX_CALLS_UNDER_WAY } from "@picket/server/rules/decision/checks.ts";
import { ANA, holdingTransactions, kinds, trial, userId, worldOf } from "./trial.ts";

export default {
  "two reads want the day's last file": trial(async ({ call, heldAt }) => {
    const { ending } = await heldAt("drive.files.media", () => call("drive_read_picked_file", { file_id: "one" }));
    const second = await call("drive_read_picked_file", { file_id: "two" });
    assert.deepEqual([(await ending).outcome, second.outcome].sort(), ["allowed", "rate_limited"]);
  }),

  "a file is restricted between its metadata and its content": trial(async ({ call, fake, heldAt }) => {
    const { ending } = await heldAt("drive.files.media", () => call("drive_read_picked_file", { file_id: "one" }));
    fake.patchFile("one", { irm: "dlp" });
    assert.equal((await ending).outcome, "irm");
  }),

  "the same write comes three times at once": trial(async ({ call, fake, services }) => {
    // PGlite answers at once, so each call would claim the write before the next had looked for one.
    const answers = await holdingTransactions(
      services,
      () => sleep(100),
      () => Promise.all([1, 2, 3].map(() => call("drive_create_file", { name: "Twin" }))),
    );
    const made = fake.files().filter(({ name }) => name === "Twin");
    assert.deepEqual(
      answers.map(({ json }) => json?.file_id),
      [1, 2, 3].map(() => made[0]?.id ?? "none"),
    );
    assert.equal(made.length, 1);
  }),

  "the user disconnects while picking": trial(async ({ services, heldAt }) => {
    const { ending } = await heldAt("drive.files.get", () => pickFiles(services, userId, [{ id: "one" }]));
    await disconnect(services, { userId });
    assert.equal((await ending)[0].outcome, "reconnect_required");
  }),

  "the user has all the calls under way that they may": trial(async ({ call, services }) => {
    const handBack = services.limits.running.take(userId, MAX_CALLS_UNDER_WAY);
    const { outcome } = await call("drive_get_picked_file", { file_id: "one" }).finally(handBack);
    assert.equal(outcome, "rate_limited");
  }),

  "other downloads hold all the room": trial(async ({ call, services }) => {
    for (let bytes = 1 << 30; bytes > 0; bytes >>= 1) services.limits.downloads.take(userId, bytes);
    assert.equal((await call("drive_download_picked_file", { file_id: "one" })).outcome, "upstream_unavailable");
  }),

  "another replica has spent the user's share of Drive's quota": trial(
    async ({ call, clock, fake, keys, services }) => {
      const replica = createServices(services);
      replica.limits.quota.spend(userId, 1e9, Infinity);
      await replica.calls.admit({ hash: hashToken(keys[ANA]), file: undefined, counts: false }).finally(replica.close);
      assert.equal((await call("drive_get_picked_file", { file_id: "one" })).outcome, "rate_limited");
      assert.deepEqual(fake.requests(), []);
      clock.now = new Date(clock.now.getTime() + 60_000);
      assert.equal((await call("drive_get_picked_file", { file_id: "one" })).outcome, "allowed");
    },
  ),

  "two new files want the last place among the picks": trial(
    async ({ call, services }) => {
      const both = Promise.withResolvers();
      let arrived = 0;
      const meet = () => {
        if (++arrived === 2) both.resolve();
        return Promise.race([both.promise, sleep(2000)]);
      };
      const answers = await holdingTransactions(services, meet, () =>
        Promise.all(["One", "Two"].map((name) => call("drive_create_file", { name }))),
      );
      assert.deepEqual(answers.map(({ outcome }) => outcome).sort(), ["allowed", "rate_limited"]);
    },
    worldOf([], { maxPicks: 1 }),
  ),

  "a write loses its claim before it is sent": trial(async ({ call, fake, services }) => {
    const create = () => call("drive_create_file", { name: "Late" });
    const { outcome } = await holdingTransactions(services, () => services.db.delete(writes), create);
    assert.equal(outcome, "upstream_unavailable");
    assert.deepEqual(kinds(fake), []);
  }),

  "a write runs out of time before it is sent, so it may be tried again": trial(async ({ call, services }) => {
    const create = () => call("drive_create_file", { name: "Late" });
    const { deadlineMs } = services.limits;
    services.limits.deadlineMs = 100;
    assert.equal((await holdingTransactions(services, () => sleep(110), create)).outcome, "upstream_unavailable");
    services.limits.deadlineMs = deadlineMs;
    assert.equal((await create()).outcome, "allowed");
  }),

  "large answers take turns, and need room": trial(
    async ({ call, services: { limits } }) => {
      const paced = [];
      limits.pace = async (_, bytes) => paced.push(bytes);
      const download = () => call("drive_download_picked_file", { file_id: "large" });
      await call("drive_get_picked_file", { file_id: "large" });
      assert.equal(paced.length, 0);
      assert.equal((await download()).outcome, "allowed");
      assert.equal(paced.length, 2, "One turn is for fetching the bytes, and one for sending them.");
      while (limits.answers.take(crypto.randomUUID(), 1 << 16));
      assert.equal((await download()).outcome, "upstream_unavailable");
    },
    worldOf([{ id: "large", text: "Some words. ".repeat(20_000) }]),
  ),
};
