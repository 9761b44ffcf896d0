import { userIdOf } from "@picket/harness/world/ids.ts";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { ask } from "@picket/server/admin/requests/ask.ts";
import { appRouter } from "@picket/server/admin/router.ts";
import { countDemand } from "@picket/server/records/refusal-counts.ts";
import { afterAll, describe, expect, test, vi } from "vitest";
import { callOnce, controlClient, orgUnitId, signedIn } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const [ROOT, ANA, BO, CY] = ["root", "ana", "bo", "cy"].map((name) => `${name}@example.com`);
const everyone = { [ANA]: "reader", [BO]: "reader", [CY]: "reader" };
const stack = await startTestStack({
  orgUnits: ["/Finance/Audit", "/Sales"],
  groups: { "pilot@example.com": [CY] },
  users: [
    { email: ROOT, admin: true },
    { email: ANA, name: "Ana María Núñez", orgUnit: "/Finance" },
    { email: BO, orgUnit: "/Finance/Audit" },
    { email: CY, orgUnit: "/Sales" },
  ],
  sharedDrives: [{ id: "0AFin", members: everyone }],
  files: [
    { id: "ledger", drive: "0AFin", text: "1" },
    { id: "quote", owner: "sam@partner.example", access: everyone },
    { id: "own", owner: ANA, text: "2" },
  ],
  picks: { [ANA]: ["ledger", "quote", "own"], [BO]: ["ledger"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
});
afterAll(() => stack.close());
const root = await signedIn(stack, ROOT);
const read = async (email, file_id) =>
  (await callOnce(stack, stack.keys[email], "drive_read_picked_file", { file_id })).outcome;
const finance = { kind: "orgUnit", id: await orgUnitId(stack, "/Finance") };
const ana = { userId: userIdOf(ANA) };

describe("sources", () => {
  test("are ranked by who was refused, at pick time too, until they are approved for those people", async () => {
    for (const [email, file] of [
      [ANA, "quote"],
      [ANA, "quote"],
      [ANA, "quote"],
      [ANA, "quote"],
      [ANA, "ledger"],
      [BO, "ledger"],
    ])
      await read(email, file);
    stack.fake.grant(CY, ["ledger"]);
    await (await signedIn(stack, CY)).me.files.pick.mutate({ files: [{ id: "ledger" }] });
    expect((await root.sources.list.query()).requests).toMatchObject([
      {
        entry: "shared-drive:0AFin",
        label: null,
        people: 3,
        refusals: 3,
        askers: [{ email: ANA }, { email: BO }, { email: CY }],
      },
      { entry: "domain:partner.example", label: "partner.example", people: 1, refusals: 4 },
    ]);

    await root.policy.approve.mutate({ kind: "source", value: "shared-drive:0AFin", target: finance });
    expect(await read(BO, "ledger")).toBe("allowed");
    const { approved, requests } = await root.sources.list.query();
    expect(approved).toContainEqual({
      entry: "shared-drive:0AFin",
      label: null,
      places: [{ ...finance, name: "/Finance", deleted: false }],
      withdrawal: [{ kind: "entry", target: finance, key: "sources", entry: "shared-drive:0AFin", state: "inherit" }],
    });
    expect(requests[1]).toMatchObject({
      entry: "shared-drive:0AFin",
      askers: [{ email: CY }],
      orgUnits: [{ path: "/Sales" }],
    });

    const [{ id }] = await root.directory.groups.query({ search: "PILOT" });
    await root.policy.approve.mutate({ kind: "source", value: "any-shared-drive", target: { kind: "group", id } });
    expect((await root.sources.list.query()).requests.map(({ entry }) => entry)).toEqual(["domain:partner.example"]);
  });

  test.each([
    "https://drive.google.com/drive/folders/0AFin",
    " https://drive.google.com/drive/u/1/folders/0AFin?usp=sharing\n",
    "drive.google.com/drive/u/0/folders/0AFin/",
    "shared-drive:0AFin",
    "0AFin",
  ])("a shared drive is labelled from %j, for admins and users alike", async (link) => {
    const label = `Finance ${link.length}`;
    expect(await root.sources.label.mutate({ link, label })).toEqual({ entry: "shared-drive:0AFin", label });
    expect((await root.people.picks.query({ ...ana, search: "ledger" })).picks[0].sourceLabel).toBe(label);
  });

  test.each([
    "https://drive.google.com/drive/folders/1Folder",
    "https://docs.google.com/document/d/0Adoc/edit",
    "Team drive",
    "",
  ])("%j is not taken for a shared drive", (link) =>
    expect(root.sources.label.mutate({ link, label: "Finance" })).rejects.toThrow("not a shared drive's link"),
  );
});

test("a requested client is listed until it or its preset is approved", async () => {
  const edit = async (value) =>
    root.policy.save.mutate({
      baseRevision: (await root.policy.current.query()).revision,
      edits: [{ kind: "setting", target: finance, key: "agents", value }],
    });
  await edit([]);
  await countDemand(stack.services.db, {
    ...ana,
    kind: "client",
    value: "c1",
    label: "Claude (claude.ai)",
    presets: ["claude"],
    lastAt: new Date(),
  });
  expect((await root.agents.list.query()).requests).toMatchObject([{ entry: "c1", label: "Claude (claude.ai)" }]);
  await edit(["claude"]);
  expect((await root.agents.list.query()).requests).toEqual([]);
  await edit([]);
});

describe("people", () => {
  const found = async (query) => (await root.people.search.query(query)).people.map(({ email }) => email);

  test("are found by any part of a name or address, and by OU", async () => {
    for (const search of ["ANA@", "Núñez ana", "maría"]) expect(await found({ search })).toEqual([ANA]);
    for (const search of ["%", "_", "'"]) expect(await found({ search })).toEqual([]);
    expect(await found({ orgUnitId: finance.id })).toEqual([ANA, BO]);
  });

  test("come in pages", async () => {
    const { nextCursor: cursor } = await root.people.search.query({ limit: 3 });
    expect(await root.people.search.query({ limit: 3, cursor })).toMatchObject({
      people: [{ email: ROOT, role: "super_admin" }],
      nextCursor: null,
    });
  });

  test("lose a pick, a connection or a key on the very next call", async () => {
    expect(await root.people.get.query(ana)).toMatchObject({
      orgUnitPath: "/Finance",
      picks: 3,
      agents: 1,
      connected: true,
    });
    expect(await read(ANA, "own")).toBe("allowed");
    await root.people.removePicks.mutate({ ...ana, fileIds: ["own"] });
    expect(await read(ANA, "own")).toBe("not_picked");
    await root.people.disconnect.mutate(ana);
    expect(await read(ANA, "ledger")).toBe("not_picked");
    const [{ id: agentId }] = await root.people.agents.query(ana);
    await root.people.revokeAgent.mutate({ ...ana, agentId });
    await expect(read(ANA, "ledger")).rejects.toThrow();
    expect(await root.people.get.query(ana)).toMatchObject({ picks: 0, agents: 0, connected: false });
  });
});

test("the overview's checklist and the directory's health follow the Workspace", async () => {
  expect(await root.overview.health.query()).toMatchObject({
    directory: { linked: true, stale: false, lastError: null },
    checklist: { directorySynced: true, serviceOn: true, sharedDrivesApproved: true, agentConnected: true },
  });
  stack.fake.revoke(ROOT);
  expect(await root.directory.sync.mutate()).toEqual({ started: true });
  await vi.waitFor(async () => expect((await root.overview.health.query()).directory.lastError).not.toBeNull(), 30_000);
});

describe("every admin action", () => {
  const bo = { userId: userIdOf(BO) };
  const baseRevision = async () => (await root.policy.current.query()).revision;
  async function request(entry = "shared-drive:0AGranted") {
    await countDemand(stack.services.db, { kind: "source", value: entry, ...bo, lastAt: new Date() });
    return (await ask(stack.services, bo.userId, { key: "sources", entry, reason: "For the audit" })).id;
  }
  const INPUTS = {
    "people.removePicks": () => ({ ...bo, fileIds: ["ledger"] }),
    "people.revokeAgent": async () => ({ ...bo, agentId: (await root.people.agents.query(bo))[0].id }),
    "people.disconnect": () => bo,
    "sources.label": () => ({ link: "0AFin", label: "Finance" }),
    "sources.dismiss": () => ({ entry: "domain:partner.example" }),
    "agents.dismiss": () => ({ entry: "c1" }),
    "freezes.freeze": () => ({ file: "ledger" }),
    "freezes.unfreeze": () => ({ file: "ledger" }),
    async "alerts.acknowledge"() {
      await raiseAlerts(stack.services, { since: new Date(0) });
      return { ids: (await root.alerts.list.query()).alerts.map(({ id }) => id) };
    },
    "alerts.setThresholds": () => ({ bulkFiles: 50, bulkTimesHabit: 5, refusals: 30 }),
    "incidents.revokeAgents": async () => ({
      agentIds: [(await root.incidents.agents.query({ search: CY })).agents[0].id],
    }),
    "incidents.revokeUser": () => ({ user: CY }),
    "roles.grant": () => ({ ...bo, role: "auditor" }),
    "roles.remove": () => bo,
    "tokens.create": () => ({ name: "SIEM", role: "auditor", days: 1 }),
    "tokens.revoke": async () => ({ id: (await root.tokens.list.query())[0].id }),
    "audit.setRetention": () => ({ days: 30 }),
    "clients.register": () => ({ name: "Tool", redirectUris: ["https://tool.example/back"], confidential: false }),
    "clients.remove": async () => ({ clientId: (await root.clients.list.query())[0].clientId }),
    "policy.save": async () => ({
      baseRevision: await baseRevision(),
      edits: [{ kind: "setting", target: finance, key: "read", value: "ask" }],
    }),
    "policy.restore": async () => ({ baseRevision: await baseRevision(), revision: 1 }),
    "policy.approve": () => ({ kind: "client", value: "c2", target: finance }),
    "requests.grant": async () => ({ id: await request(), target: { kind: "user", id: bo.userId } }),
    "requests.decline": async () => ({ id: await request("shared-drive:0ADeclined") }),
    "policy.applyFile": () => ({ text: "version: 1\n", overwrite: true }),
    "policy.pause": () => undefined,
    "policy.resume": () => undefined,
    "directory.sync": () => undefined,
  };

  test("is tried here", () => {
    const actions = Object.entries(appRouter._def.procedures).filter(
      ([, { _def }]) => _def.type === "mutation" && _def.meta.rule.roles,
    );
    expect(actions.map(([name]) => name).sort()).toEqual(Object.keys(INPUTS).sort());
  });

  test.each(Object.keys(INPUTS))("leaves a row that names the admin: %s", async (name) => {
    const latest = async () => (await controlClient(stack).audit.list.query({ filter: { actor: ROOT } })).rows[0].id;
    const [before, input] = [await latest(), await INPUTS[name]()];
    const [group, procedure] = name.split(".");
    await root[group][procedure].mutate(input);
    expect(await latest()).toBeGreaterThan(before);
  });
});
