import { syncNow } from "@picket/harness/stack/seed.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { ask as askAdmin } from "@picket/server/admin/requests/ask.ts";
import { appRouter } from "@picket/server/admin/router.ts";
import { rollUpAudit } from "@picket/server/records/audit/roll-up.ts";
import { countDemand } from "@picket/server/records/refusal-counts.ts";
import { afterAll, expect, test } from "vitest";
import { callOnce, codeOf, consentedAgent, controlClient, orgUnitId, withRole } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

// Everything outside /Finance has "zebra" in its name, so one search of an answer finds any leak.
const [ROOT, BOSS, IN, OUT] = ["root", "boss", "ana", "zebra"].map((name) => `${name}@example.com`);
const PEER = "frozen-zebra@example.com";
const stack = await startTestStack({
  orgUnits: ["/Finance/Audit", "/Finance Zebra"],
  groups: { "zebras@example.com": [OUT] },
  users: [
    { email: ROOT, admin: true },
    { email: BOSS, orgUnit: "/Finance" },
    { email: IN, orgUnit: "/Finance/Audit" },
    { email: OUT, orgUnit: "/Finance Zebra" },
    { email: PEER, orgUnit: "/Finance Zebra" },
  ],
  files: [
    { id: "ledger", owner: IN, text: "1" },
    { id: "shared", owner: OUT, text: "3" },
    { id: "zebra-file", owner: OUT, text: "2" },
  ],
  picks: { [IN]: ["ledger"], [OUT]: ["zebra-file", "shared"] },
  policy: {
    version: 1,
    orgUnits: {
      "/": { service: "on", apiKeys: "on" },
      "/Finance Zebra": { sources: ["my-drive", "shared-drive:0AZebra"], agents: ["zebra-client"] },
    },
    groups: [{ group: "zebras@example.com", settings: { sources: ["my-drive", "domain:zebra.example"] } }],
  },
});
afterAll(() => stack.close());

const root = controlClient(stack);
const headers = await withRole(stack, BOSS, "ou_admin", "/Finance");
const boss = controlClient(stack, headers);
const [inside, outside] = [{ userId: userIdOf(IN) }, { userId: userIdOf(OUT) }];
const [finance, zebra] = [await orgUnitId(stack, "/Finance"), await orgUnitId(stack, "/Finance Zebra")];
const zebraAgent = await consentedAgent(stack, OUT, "zebra-client");
const readBoth = () =>
  Promise.all([
    callOnce(stack, stack.keys[IN], "drive_read_picked_file", { file_id: "ledger" }),
    callOnce(stack, zebraAgent.token, "drive_read_picked_file", { file_id: "zebra-file" }),
  ]);
await readBoth();
await rollUpAudit(stack.services);
await readBoth();
for (const [kind, value, { userId }] of [
  ["source", "shared-drive:0AZebraToo", outside],
  ["client", "zebra-wanted", outside],
  ["source", "shared-drive:0ABoth", outside],
  ["source", "shared-drive:0ABoth", inside],
])
  await countDemand(stack.services.db, { kind, value, userId, lastAt: new Date() });
await countDemand(stack.services.db, {
  kind: "source",
  value: "shared-drive:0AZebraAsked",
  ...outside,
  lastAt: new Date(),
});
await askAdmin(stack.services, outside.userId, {
  key: "sources",
  entry: "shared-drive:0AZebraAsked",
  reason: "Stripes",
});
await root.freezes.freeze.mutate({ user: PEER });
await raiseAlerts(stack.services, { since: new Date(0) });
const [zebraRow] = (await root.audit.list.query({ filter: { user: OUT } })).rows;

const ask = (client, name, input) =>
  name
    .split(".")
    .reduce((at, key) => at[key], client)
    .query(input);
const unit = (id) => ({ kind: "orgUnit", id });
const turnOff = (id) => [{ kind: "setting", target: unit(id), key: "service", value: "off" }];
const filters = [
  {},
  { user: OUT },
  { orgUnit: "/" },
  { orgUnit: zebra },
  { orgUnitOnly: zebra },
  { file: "zebra-file" },
  { agent: "zebra-client" },
  { agentId: zebraAgent.id },
];

/** Questions that show a super admin something outside /Finance. */
const REVEALING = {
  "overview.activity": [{ range: "24h" }, { range: "30d" }],
  "people.search": [{}, { search: "zebra" }, { orgUnitId: zebra }, { orgUnitId: "root" }],
  "people.get": [outside],
  "people.picks": [outside],
  "people.agents": [outside],
  "people.reads": [{ ...outside, agentId: zebraAgent.id }],
  "sources.list": [undefined],
  "agents.list": [undefined],
  "requests.list": [undefined],
  "directory.orgUnits": [{}, { search: "zebra" }],
  "audit.list": filters.map((filter) => ({ filter })),
  "alerts.list": [undefined],
  "freezes.list": [undefined],
  "incidents.exposure": [{ file: "shared" }],
  "incidents.agents": [{}, { search: "zebra" }],
  "audit.get": [{ key: zebraRow.key }],
  "policy.current": [undefined],
  "policy.tree": [undefined],
  "policy.rule": [{ target: unit(zebra) }],
  "policy.effective": [outside],
  "policy.preview": [
    { baseRevision: 1, edits: turnOff("root") },
    { baseRevision: 1, edits: turnOff(zebra) },
  ],
  "policy.history": [{}],
  "policy.diff": [{ from: 0, to: 1 }],
  "policy.previewRestore": [{ revision: 0 }],
  "policy.get": [undefined],
  "policy.plan": [{ text: "version: 1\norgUnits: {}\n" }],
  "explain.file": [{ user: OUT, file: "zebra-file" }],
};
const ABOUT_NO_OU = [
  "overview.health",
  "audit.retention",
  "audit.unknown",
  "clients.list",
  "policy.settings",
  "policy.labels",
  "policy.tryPattern",
];
const COUNTED_BELOW = ["audit.total"];

test("every query that an OU admin may ask is tried here", () => {
  const open = Object.entries(appRouter._def.procedures).filter(
    ([, { _def }]) => _def.type === "query" && _def.meta.rule.roles?.includes("ou_admin"),
  );
  expect(open.map(([name]) => name).sort()).toEqual(
    [...Object.keys(REVEALING), ...ABOUT_NO_OU, ...COUNTED_BELOW].sort(),
  );
});

test.each(Object.entries(REVEALING))("%s shows an OU admin nothing beyond the subtree", async (name, inputs) => {
  for (const input of inputs) {
    expect(JSON.stringify(await ask(root, name, input))).toMatch(/zebra/i);
    const answer = await ask(boss, name, input).catch((error) => {
      expect(["NOT_FOUND", "FORBIDDEN"]).toContain(error.data.code);
      return error.message;
    });
    expect(JSON.stringify(answer)).not.toMatch(/zebra/i);
  }
});

test("the subtree itself is all there, and counted alone", async () => {
  expect((await boss.people.search.query()).people.map(({ email }) => email)).toEqual([IN, BOSS]);
  expect((await boss.directory.orgUnits.query()).map(({ path, people }) => [path, people])).toEqual([
    ["/Finance", 1],
    ["/Finance/Audit", 1],
  ]);
  expect((await boss.overview.activity.query()).totals.calls).toBe(2);
  const total = async (client) => (await client.audit.total.query({ filter: { event: "call" } })).rows;
  expect([await total(boss), await total(root)]).toEqual([2, 4]);
  const { approved, requests } = await boss.sources.list.query();
  expect(approved.map(({ entry }) => entry)).toEqual(["my-drive", "shared-internal"]);
  expect(requests).toMatchObject([{ entry: "shared-drive:0ABoth", people: 1, askers: [{ email: IN }] }]);
});

test("a person outside gets the same answer as nobody", async () => {
  const [hidden, missing] = await Promise.allSettled([
    boss.people.get.query(outside),
    boss.people.get.query({ userId: "1" }),
  ]);
  expect(hidden.reason.message).toBe(missing.reason.message);
});

test("the export holds the subtree alone", async () => {
  const text = await (await fetch(`${stack.url}/api/audit/export`, { headers })).text();
  expect(text).toContain("ledger");
  expect(text).not.toMatch(/zebra/i);
});

test("nothing outside can be revoked, even through a person inside", async () => {
  const agentId = zebraAgent.id;
  const attempts = [
    boss.people.removePicks.mutate({ ...outside, fileIds: ["zebra-file"] }),
    boss.people.revokeAgent.mutate({ ...outside, agentId }),
    boss.people.revokeAgent.mutate({ ...inside, agentId }),
    boss.people.disconnect.mutate(outside),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(Array(4).fill("NOT_FOUND"));
  expect(await boss.people.removePicks.mutate({ ...inside, fileIds: ["zebra-file"] })).toEqual({ removed: 0 });
  expect((await boss.people.reads.query({ ...inside, agentId })).files).toEqual([]);
  expect((await readBoth()).map(({ outcome }) => outcome)).toEqual(["allowed", "allowed"]);
});

test("dismissing a request leaves those who asked elsewhere", async () => {
  await boss.sources.dismiss.mutate({ entry: "shared-drive:0ABoth" });
  expect((await boss.sources.list.query()).requests).toEqual([]);
  const { requests } = await root.sources.list.query();
  expect(requests.find(({ entry }) => entry === "shared-drive:0ABoth").askers).toMatchObject([{ email: OUT }]);
});

test("another admin's label cannot be changed, and their own can", async () => {
  await root.sources.label.mutate({ link: "0ABoard", label: "Board" });
  expect(await codeOf(boss.sources.label.mutate({ link: "0ABoard", label: "Harmless" }))).toBe("FORBIDDEN");
  for (const label of ["Acounts", "Accounts"]) await boss.sources.label.mutate({ link: "0AAccounts", label });
});

test("after a move, a person is out of reach and their earlier rows stay", async () => {
  const before = (await boss.audit.list.query({ filter: { user: IN } })).rows;
  stack.fake.patchUser(IN, { orgUnit: "/Finance Zebra" });
  await syncNow(stack.services);
  await readBoth();
  expect(await codeOf(boss.people.picks.query(inside))).toBe("NOT_FOUND");
  expect((await boss.audit.list.query({ filter: { user: IN, orgUnit: finance } })).rows).toEqual(before);
});
