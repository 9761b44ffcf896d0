// Some guards act only when things happen at once, and a scenario's steps come one at a time.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { ScratchDatabase } from "@picket/harness/run/database.ts";
import { OPEN_POLICY } from "@picket/harness/scenario/matrix.ts";
import { startStack } from "@picket/harness/stack/stack.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { createServices } from "@picket/server/commands/replica/start.ts";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { hashToken } from "@picket/server/platform/secrets/token.ts";
import { disconnect } from "@picket/server/records/connections/disconnect.ts";
import { MAX_CALLS_UNDER_WAY } from "@picket/server/rules/decision/checks.ts";
import { connectAgent } from "../support/mcp.ts";

const ANA = "ana@example.com";
const userId = userIdOf(ANA);
const NOW = new Date("2027-01-04T09:00:00Z");

const world = parseWorld({
  users: [{ email: ANA }],
  files: ["one", "two"].map((id) => ({ id, text: `The text of ${id}.` })),
  picks: { [ANA]: ["one", "two"] },
  policy: { version: 1, orgUnits: { "/": { ...OPEN_POLICY.orgUnits?.["/"], filesPerDay: 1 } } },
});

const race = (run) => async (database: ScratchDatabase, arm: () => void) => {
  await database.reset();
  await using cleanUp = new AsyncDisposableStack();
  const stack = cleanUp.adopt(await startStack({ world, database, now: () => NOW, deadlineMs: 8000 }), (it) =>
    it.close(),
  );
  const agent = cleanUp.use(await connectAgent(stack.mcpUrl, stack.keys[ANA]));
  const { fake } = stack;

  /** Starts something, and resolves once Drive is holding back its request of this kind. */
  async function heldAt(kind: string, start: () => Promise<unknown>) {
    fake.fail({ on: kind, effect: "stall", ms: 500, times: 1 });
    let over = false;
    const ending = start().finally(() => {
      over = true;
    });
    ending.catch(() => {});
    while (!over && !fake.requests().some((request) => request.kind === kind)) await sleep(2);
    return { ending };
  }
  arm();
  await run({ ...stack, ...agent, heldAt });
};

export const RACES = {
  "two reads want the day's last file": race(async ({ call, heldAt }) => {
    const { ending } = await heldAt("drive.files.media", () => call("drive_read_picked_file", { file_id: "one" }));
    const second = await call("drive_read_picked_file", { file_id: "two" });
    assert.deepEqual([(await ending).outcome, second.outcome].sort(), ["allowed", "rate_limited"]);
  }),

  "a file is restricted between its metadata and its content": race(async ({ call, fake, heldAt }) => {
    const { ending } = await heldAt("drive.files.media", () => call("drive_read_picked_file", { file_id: "one" }));
    fake.patchFile("one", { irm: "dlp" });
    assert.equal((await ending).outcome, "irm");
  }),

  "the same write comes three times at once": race(async ({ call, fake, services: { db } }) => {
    // PGlite answers at once, so each call would claim the write before the next had looked for one.
    const transaction = db.transaction.bind(db);
    db.transaction = (work) => sleep(100).then(() => transaction(work));
    const answers = await Promise.all([1, 2, 3].map(() => call("drive_create_file", { name: "Twin" }))).finally(() => {
      delete db.transaction;
    });
    const made = fake.files().filter(({ name }) => name === "Twin");
    assert.deepEqual(
      answers.map(({ json }) => json?.file_id),
      [1, 2, 3].map(() => made[0]?.id ?? "none"),
    );
    assert.equal(made.length, 1);
  }),

  "the user disconnects while picking": race(async ({ services, heldAt }) => {
    const { ending } = await heldAt("drive.files.get", () => pickFiles(services, userId, [{ id: "one" }]));
    await disconnect(services, { userId });
    assert.equal((await ending)[0].outcome, "reconnect_required");
  }),

  "the user has all the calls under way that they may": race(async ({ call, services }) => {
    const handBack = services.limits.running.take(userId, MAX_CALLS_UNDER_WAY);
    const { outcome } = await call("drive_get_picked_file", { file_id: "one" }).finally(handBack);
    assert.equal(outcome, "rate_limited");
  }),

  "other downloads hold all the room": race(async ({ call, services }) => {
    for (let bytes = 1 << 30; bytes > 0; bytes >>= 1) services.limits.downloads.take(userId, bytes);
    assert.equal((await call("drive_download_picked_file", { file_id: "one" })).outcome, "upstream_unavailable");
  }),

  "another replica has spent the user's share of Drive's quota": race(async ({ call, fake, keys, services }) => {
    const replica = createServices(services);
    replica.limits.quota.spend(userId, 1e9, Infinity);
    await replica.calls.admit({ hash: hashToken(keys[ANA]), file: undefined, counts: false }).finally(replica.close);
    assert.equal((await call("drive_get_picked_file", { file_id: "one" })).outcome, "rate_limited");
    assert.deepEqual(fake.requests(), []);
  }),
};
