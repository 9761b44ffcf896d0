import { userIdOf } from "@picket/harness/world/ids.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { callOnce, codeOf, controlClient, signedIn } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const [ANA, BO, CY, DI] = ["ana", "bo", "cy", "di"].map((name) => `${name}@example.com`);
const NAMES = ["Budget", "budget", "100%_done", "a\\b", "Ünïcode", "תקציב", "<b>x</b>", "x".repeat(300)];
const MANY = Array.from({ length: 40 }, (_, index) => ({
  id: `many-${index}`,
  owner: DI,
  name: NAMES[index % NAMES.length],
}));
const stack = await startTestStack({
  orgUnits: ["/Asked"],
  users: [{ email: ANA }, { email: BO, orgUnit: "/Asked" }, { email: CY }, { email: DI }],
  files: [
    ...["msa", "plan", "spare", "target"].map((id) => ({ id, name: `The ${id}`, owner: ANA, text: id })),
    { id: "locked", owner: ANA, irm: "readers" },
    { id: "shortcut", owner: ANA, shortcutTo: "target" },
    { id: "notes", name: "Bo's notes", owner: BO, text: "Mine" },
    ...MANY,
  ],
  picks: { [ANA]: ["msa", "locked", "shortcut"], [BO]: ["notes"], [DI]: MANY.map(({ id }) => id) },
  policy: {
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on" }, "/Asked": { read: "ask" } },
    groups: [{ group: "keyless@example.com", settings: { apiKeys: "off" } }],
  },
  groups: { "keyless@example.com": [CY] },
});
afterAll(() => stack.close());
const me = async (email) => (await signedIn(stack, email)).me;
const [ana, bo, cy, di] = await Promise.all([ANA, BO, CY, DI].map(me));
const read = (key, file_id) => callOnce(stack, key, "drive_read_picked_file", { file_id });
const queryOf = ({ message }) => Object.fromEntries(new URL(/http\S+/.exec(message)[0]).searchParams);

describe("my files", () => {
  test("each has the verdict that a call gets, with its cause and remedy", async () => {
    const { picks } = await ana.files.list.query();
    for (const { fileId, status } of picks) expect(status.outcome).toBe((await read(stack.keys[ANA], fileId)).outcome);
    expect(picks).toMatchObject([
      {
        fileId: "locked",
        status: { usable: false, cause: expect.stringContaining("restricted"), remedy: expect.any(String) },
      },
      { fileId: "msa", sourceLabel: "My Drive", expiry: "live", status: { usable: true } },
      { fileId: "shortcut", status: { outcome: "not_picked", viaShortcut: true } },
    ]);
  });

  test("are still listed while Drive is down, as an outage and not a refusal", async () => {
    const mend = stack.fake.fail({ on: "drive" });
    const { picks } = await ana.files.list.query().finally(mend);
    expect(picks.map(({ status }) => status.outcome)).toEqual(Array(3).fill("upstream_unavailable"));
  });

  test("pages join to the whole list, in either order and under any search", async () => {
    const search = fc.constantFrom("", "BUDGET", "%", "_", "\\", "תקציב", "done 100", "absent");
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("newest", "name"),
        search,
        fc.integer({ min: 3, max: 41 }),
        async (order, search, limit) => {
          const ids = [];
          let cursor = null;
          do {
            const page = await di.files.list.query({ order, search, limit, cursor, live: false });
            ids.push(...page.picks.map(({ fileId }) => fileId));
            cursor = page.nextCursor;
          } while (cursor);
          const words = search.toLowerCase().split(" ");
          const expected = MANY.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
          expect(ids.sort()).toEqual(expected.map(({ id }) => id).sort());
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });

  test("the Picker gets a token for drive.file, which opens nothing unpicked", async () => {
    const { token, appId } = await ana.files.picker.mutate();
    expect(appId).toBe(stack.services.config.google.appId);
    const get = async (id) =>
      (await fetch(`${stack.googleUrl}/drive/v3/files/${id}`, { headers: { authorization: `Bearer ${token}` } }))
        .status;
    expect([await get("msa"), await get("spare")]).toEqual([200, 404]);
  });

  test("a pick link leads to one confirmation that picks and assigns, and removal stops the next call", async () => {
    const { key, agentId } = await ana.agents.createKey.mutate({ name: "Narrow", sees: "assigned" });
    const link = queryOf(await read(key, "plan"));
    expect(await ana.files.request.query(link)).toMatchObject({
      agent: { name: "Narrow" },
      fileId: "plan",
      pick: null,
    });
    expect(await codeOf(bo.files.request.query(link))).toBe("NOT_FOUND");

    stack.fake.grant(ANA, ["plan"]);
    expect(await ana.files.pick.mutate({ files: [{ id: "plan" }], agentId })).toMatchObject([{ outcome: "allowed" }]);
    expect((await read(key, "plan")).text).toBe("plan");
    expect((await ana.files.list.query({ agentId })).picks).toMatchObject([{ fileId: "plan", agentIds: [agentId] }]);
    expect((await ana.agents.reads.query({ agentId })).files).toMatchObject([{ name: "The plan", reads: 1 }]);

    for (const [assigned, outcome] of [
      [false, "not_picked"],
      [true, "allowed"],
    ]) {
      await ana.files.assign.mutate({ fileIds: ["plan", "plan"], agentId, assigned });
      expect((await read(key, "plan")).outcome).toBe(outcome);
    }
    expect(await ana.files.remove.mutate({ fileIds: ["plan"] })).toEqual({ removed: 1 });
    expect((await read(key, "plan")).outcome).toBe("not_picked");
    expect((await ana.agents.reads.query({ agentId })).files).toMatchObject([{ fileId: "plan", name: null, reads: 2 }]);
  });

  test("a shortcut's link opens its target for its own user alone", async () => {
    const link = queryOf(await read(stack.keys[ANA], "shortcut"));
    expect(await ana.files.request.query(link)).toMatchObject({ fileId: "target", viaShortcut: true });
    const [{ id: agent }] = await bo.agents.list.query();
    expect(await codeOf(bo.files.request.query({ ...link, agent }))).toBe("NOT_FOUND");
  });

  test("renewing or assigning never picks", async () => {
    stack.fake.grant(ANA, ["spare"]);
    const [{ id: agentId }] = await ana.agents.list.query();
    const fileIds = ["msa", "spare"];
    expect(await codeOf(ana.files.renew.mutate({ fileIds }))).toBe("NOT_FOUND");
    expect(await codeOf(ana.files.assign.mutate({ fileIds, agentId, assigned: true }))).toBe("NOT_FOUND");
    expect((await read(stack.keys[ANA], "spare")).outcome).toBe("not_picked");
  });
});

describe("my agents", () => {
  test("a key works until it is revoked, and shows its last use", async () => {
    const { key, agentId, expiresAt } = await ana.agents.createKey.mutate({ name: " CI ", sees: "all", days: 7 });
    expect((await read(key, "msa")).outcome).toBe("allowed");
    expect((await ana.agents.list.query())[0]).toMatchObject({
      name: "CI",
      kind: "key",
      approved: true,
      expiresAt,
      lastUsedAt: expect.any(String),
    });
    await ana.agents.revoke.mutate({ agentId });
    await expect(read(key, "msa")).rejects.toThrow();
    expect((await ana.agents.list.query()).map(({ id }) => id)).not.toContain(agentId);
  });

  test("no key is made while keys are off, and old ones show as not approved", async () => {
    await expect(cy.agents.createKey.mutate({ name: "CI", sees: "all" })).rejects.toThrow("Keys are off");
    expect(await cy.agents.list.query()).toMatchObject([{ approved: false }]);
  });
});

describe("my approvals", () => {
  async function ask() {
    expect((await read(stack.keys[BO], "notes")).outcome).toBe("approval_required");
    return (await bo.approvals.list.query()).find(({ state }) => state === "pending");
  }

  test("are mine alone to see, answer and withdraw, even against a super admin", async () => {
    const { id } = await ask();
    expect(await ana.approvals.list.query()).toEqual([]);
    expect(await codeOf(ana.approvals.get.query({ id }))).toBe("NOT_FOUND");
    expect(await codeOf(ana.approvals.answer.mutate({ id, answer: "once" }))).toBe("BAD_REQUEST");
    await bo.approvals.answer.mutate({ id, answer: "always" });
    await ana.approvals.withdraw.mutate({ id });
    expect((await read(stack.keys[BO], "notes")).text).toBe("Mine");
    await bo.approvals.withdraw.mutate({ id });
    expect((await bo.approvals.get.query({ id })).state).toBe("withdrawn");
  });

  test("do not come back when a file is picked again", async () => {
    await bo.approvals.answer.mutate({ id: (await ask()).id, answer: "always" });
    await bo.files.remove.mutate({ fileIds: ["notes"] });
    await bo.files.pick.mutate({ files: [{ id: "notes" }] });
    await ask();
  });
});

test("another person's agents and picks are out of reach", async () => {
  const [{ id: agentId }] = await ana.agents.list.query().then((agents) => agents.slice(-1));
  const attempts = [
    bo.agents.revoke.mutate({ agentId }),
    bo.files.assign.mutate({ fileIds: ["notes"], agentId, assigned: true }),
    bo.files.assign.mutate({ fileIds: ["msa"], agentId, assigned: false }),
    bo.files.pick.mutate({ files: [{ id: "notes" }], agentId }),
    bo.files.renew.mutate({ fileIds: ["msa"] }),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual([
    "NOT_FOUND",
    "NOT_FOUND",
    "NOT_FOUND",
    "BAD_REQUEST",
    "NOT_FOUND",
  ]);
  expect(await bo.files.remove.mutate({ fileIds: ["msa"] })).toEqual({ removed: 0 });
  expect(await codeOf(bo.files.remove.mutate({ fileIds: ["msa"], userId: userIdOf(ANA) }))).toBe("BAD_REQUEST");
  expect((await bo.agents.reads.query({ agentId })).files).toEqual([]);
  expect((await bo.files.list.query({ agentId })).picks).toEqual([]);
  expect((await read(stack.keys[ANA], "msa")).outcome).toBe("allowed");
});

test("a connection shows as connected, ended and gone", async () => {
  expect(await di.get.query()).toMatchObject({
    grants: { picked: "connected", sources: "none" },
    settings: { access: "picked" },
  });
  stack.fake.revoke(DI);
  expect((await di.files.list.query({ limit: 1 })).picks[0].status.outcome).toBe("reconnect_required");
  expect((await di.get.query()).grants.picked).toBe("ended");
  expect(await codeOf(di.files.picker.mutate())).toBe("PRECONDITION_FAILED");
  await di.disconnect.mutate();
  expect(await di.get.query()).toMatchObject({ connectedAt: null, grants: { picked: "none" } });
  expect((await controlClient(stack).people.picks.query({ userId: userIdOf(DI) })).counts.total).toBe(0);
});

test("a pick warns 14 days before it expires, expires as the gate says, and can be renewed", async () => {
  const msa = async (query) => (await (await me(ANA)).files.list.query({ search: "msa", ...query })).picks[0];
  stack.advance(75 * DAY_MS);
  expect(await msa({ expiring: true })).toBeUndefined();
  stack.advance(DAY_MS);
  expect(await msa({ expiring: true })).toMatchObject({ expiry: "soon", status: { usable: true } });
  stack.advance(14 * DAY_MS);
  expect(await msa()).toMatchObject({ expiry: "expired", status: { outcome: "pick_expired" } });
  await (await me(ANA)).files.renew.mutate({ fileIds: ["msa"] });
  expect(await msa()).toMatchObject({ expiry: "live", status: { usable: true } });
});
