import { userIdOf } from "@picket/harness/world/ids.ts";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { watch } from "@picket/server/admin/alerts/watch.ts";
import { DAY_MS, MINUTE_MS } from "@picket/server/platform/time.ts";
import { DEFAULT_THRESHOLDS } from "@picket/server/records/alerts/thresholds.ts";
import { afterAll, describe, expect, test } from "vitest";
import { codeOf, controlClient, signedIn, withRole } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, CY, call, DEE, handOut, ROOT, read, WORLD } from "./handbook.ts";

describe("the watch", () => {
  const START = Date.UTC(2027, 0, 1, 9);
  /** Gives it rows, one at a time, and gives back the alerts. */
  function watcher() {
    const memory = { reads: new Map(), refusals: [], peaks: {}, raised: {} };
    const see = (at, row) =>
      watch(
        memory,
        { time: new Date(START + at), event: "call", outcome: "allowed", userId: "1", userEmail: ANA, ...row },
        DEFAULT_THRESHOLDS,
      );
    const repeat = (count, from, everyMs, rowOf) =>
      Array.from({ length: count }, (_, n) => see(from + n * everyMs, rowOf(n))).flat();
    return {
      see,
      repeat,
      reads: (count, from, everyMs = 25) => repeat(count, from, everyMs, (n) => ({ content: [`f${n}`] })),
    };
  }

  test("300 files in 8 seconds is one alert, and one file 300 times or 300 files over a day is none", () => {
    expect(watcher().reads(300, 0)).toMatchObject([{ kind: "bulk_read" }]);
    expect(watcher().repeat(300, 0, 25, () => ({ content: ["f"] }))).toEqual([]);
    expect(watcher().reads(300, 0, 4 * MINUTE_MS)).toEqual([]);
  });

  test("a nightly job becomes a habit after three nights, and five times the habit is an alert again", () => {
    const { reads } = watcher();
    expect([0, 1, 2, 3, 4].map((day) => reads(150, day * DAY_MS).length)).toEqual([1, 1, 1, 0, 0]);
    expect(reads(750, 5 * DAY_MS)).toMatchObject([{ text: expect.stringContaining("usually read up to 150 files") }]);
    expect(reads(150, 60 * DAY_MS)).toHaveLength(1);
  });

  test("refusals count only in a burst, and not while an agent waits for a yes", () => {
    const refused = (outcome, everyMs) => watcher().repeat(100, 0, everyMs, () => ({ outcome }));
    expect([
      refused("not_picked", 100),
      refused("not_picked", 20_000),
      refused("approval_required", 100),
    ]).toMatchObject([[{ kind: "refusals" }], [], []]);
  });

  test("a failing sync is one alert until a sync has succeeded", () => {
    const outcomes = ["upstream_unavailable", "upstream_unavailable", "allowed", "upstream_unavailable"];
    expect(watcher().repeat(4, 0, DAY_MS, (n) => ({ event: "directory_sync", outcome: outcomes[n] }))).toHaveLength(2);
  });

  test("no text that a user chose reaches an alert", () => {
    const chosen = "<users/all> <!channel> @here https://evil.example";
    const row = { event: "freeze", actor: `token:${chosen}`, agent: chosen, userEmail: `${chosen}@example.com` };
    const texts = ["user", "agent"]
      .flatMap((kind) => watcher().see(0, { ...row, detail: { kind } }))
      .map(({ text }) => text);
    expect(texts).toEqual(["someone was frozen by an admin token.", "An agent product was frozen by an admin token."]);
  });
});

const stack = await startTestStack({
  ...WORLD,
  files: [
    ...WORLD.files,
    { id: "card", owner: CY, text: "Pay with card 4111 1111 1111 1111 today." },
    {
      id: "partners",
      owner: DEE,
      mimeType: "application/vnd.google-apps.folder",
      access: { "pat@partner.example": "reader" },
    },
  ],
  picks: { ...WORLD.picks, [CY]: ["handbook", "link", "card"], [DEE]: ["handbook", "partners"] },
  policy: { version: 1, orgUnits: { "/": { ...WORLD.policy.orgUnits["/"], paymentData: "block", writeTo: "any" } } },
});
afterAll(() => stack.close());

test("real calls and changes raise each kind once, with the rows behind it, until it is acknowledged", async () => {
  const root = await signedIn(stack, ROOT);
  const open = async () => {
    await Promise.all([raiseAlerts(stack.services), raiseAlerts(stack.services)]);
    return (await root.alerts.list.query()).alerts;
  };
  await handOut(stack);
  expect(await open()).toEqual([]);

  await root.alerts.setThresholds.mutate({ bulkFiles: 2, bulkTimesHabit: 5, refusals: 3 });
  for (const id of ["handbook", "memo"]) await read(stack, ANA, id);
  for (let n = 0; n < 4; n++) await read(stack, BO, "memo");
  await read(stack, CY, "card");
  await call(stack, DEE, "drive_create_file", { name: "Offer.txt", text: "Hello", folder_id: "partners" });
  await root.roles.grant.mutate({ userId: userIdOf(DEE), role: "auditor" });
  await root.policy.pause.mutate();

  await expect.poll(open, { timeout: 30_000 }).toHaveLength(6);
  const alerts = await open();
  const found = {};
  for (const { kind, filter, text } of alerts)
    found[kind] = [/\S+@example\.com/.exec(text)[0], (await root.audit.total.query({ filter })).rows];
  expect(found).toEqual({
    bulk_read: [ANA, 2],
    refusals: [BO, 4],
    blocked_content: [CY, 1],
    outside_write: [DEE, 1],
    new_admin: [DEE, 1],
    pause: [ROOT, 1],
  });
  expect((await root.audit.total.query({ filter: { event: "alert" } })).rows).toBe(6);

  const ids = alerts.map(({ id }) => id);
  const zurich = controlClient(stack, await withRole(stack, ANA, "ou_admin", "/Zürich"));
  expect((await zurich.alerts.list.query()).total).toBe(2);
  expect(await codeOf(zurich.alerts.acknowledge.mutate({ ids }))).toBe("FORBIDDEN");
  expect(await root.alerts.acknowledge.mutate({ ids })).toEqual({ acknowledged: 6 });
  expect(await open()).toEqual([]);
});
