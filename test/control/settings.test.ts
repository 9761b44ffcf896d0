import { connectUser } from "@picket/harness/stack/seed.ts";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { startServer } from "@picket/server/commands/replica/start.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { SETTING_KEYS } from "@picket/server/rules/policy/settings.ts";
import { afterAll, describe, expect, test } from "vitest";
import { callOnce, consentedAgent, signedIn } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const PLACES = { parent: "/Sales", child: "/Sales/East", exempt: "/Sales/West", member: "/Sales/West", outsider: "/" };
const NAMES = Object.keys(PLACES);
const emailOf = (name) => `${name}@example.com`;
const BASE = { service: "on", apiKeys: "on" };

let time = Date.now();
const stack = await startTestStack(
  {
    orgUnits: Object.values(PLACES),
    groups: { "pilot@example.com": ["inner@example.com"], "inner@example.com": [emailOf("member")] },
    users: NAMES.map((name) => ({ email: emailOf(name), orgUnit: PLACES[name] })),
    files: NAMES.flatMap((name) => [
      {
        id: `${name}-values`,
        owner: emailOf(name),
        text: `AKIA${"Q7WX2RT5".repeat(2)}, 4111 1111 1111 1111, 536-90-4399`,
      },
      { id: `${name}-bytes`, owner: emailOf(name), mimeType: "application/zip", base64: "UEsDBAAA" },
      { id: `${name}-open`, owner: emailOf(name), text: "Net 30.", access: { anyone: "reader" } },
      ...["doc", "second", "unpicked", "spare"].map((kind) => ({
        id: `${name}-${kind}`,
        owner: emailOf(name),
        text: "Net 30.",
        labels: ["secret"],
      })),
    ]),
    picks: Object.fromEntries(
      NAMES.map((name) => [
        emailOf(name),
        ["doc", "second", "values", "bytes", "open"].map((kind) => `${name}-${kind}`),
      ]),
    ),
    policy: { version: 1, orgUnits: { "/": BASE } },
  },
  { now: () => new Date(time) },
);
afterAll(() => stack.close());
for (const name of NAMES) await connectUser(stack, emailOf(name), "sources");

const apply = (policy) =>
  applyPolicyFile(stack.services, { source: { version: 1, ...policy }, author: "test", overwrite: true });
const call = async (name, tool, args = { file_id: `${name}-doc` }, options = {}, server = stack) =>
  (await callOnce(server, stack.keys[emailOf(name)], tool, args, options)).outcome;
const read = (name) => call(name, "drive_read_picked_file");
const action = (key, tool, args) => ({
  loose: { [key]: "allow" },
  tight: { [key]: "deny" },
  reason: "action_disabled",
  probe: (name) => call(name, tool, args?.(name)),
});
const detector = (key) => ({
  loose: { [key]: "redact" },
  tight: { [key]: "block" },
  reason: "sensitive_content",
  probe: (name) => call(name, "drive_read_picked_file", { file_id: `${name}-values` }),
});
const append = (name) => ({ file_id: `${name}-second`, new_text: "Seen" });
const WIDE = { access: "sources", accessReason: "Research across the team's files" };

/** For each setting: a value that lets the probe through, one that stops it, and the reason that it then gives. */
const CASES = {
  service: { loose: { service: "on" }, tight: { service: "off" }, reason: "service_off" },
  access: {
    loose: WIDE,
    tight: { access: "picked" },
    reason: "action_disabled",
    probe: (name) => call(name, "drive_read_file", { file_id: `${name}-unpicked` }),
  },
  sources: { loose: { sources: ["my-drive"] }, tight: { sources: ["shared-internal"] }, reason: "source_not_approved" },
  agents: {
    loose: { agents: ["claude"] },
    tight: { agents: ["cursor"] },
    reason: "agent_not_approved",
    async probe(name) {
      const { token } = await consentedAgent(stack, emailOf(name), "a-client", ["claude"]);
      return (await callOnce(stack, token, "drive_list_picked_files")).outcome;
    },
  },
  apiKeys: { loose: { apiKeys: "on" }, tight: { apiKeys: "off" }, reason: "agent_not_approved" },
  networks: {
    loose: { networks: ["127.0.0.0/8"] },
    tight: { networks: ["203.0.113.0/24"] },
    reason: "context_blocked",
  },
  read: action("read", "drive_read_picked_file"),
  download: action("download", "drive_download_picked_file"),
  permissions: action("permissions", "drive_get_picked_permissions"),
  create: action("create", "drive_create_file", () => ({ name: "Notes", text: "Hello" })),
  update: action("update", "drive_update_picked_file", (name) => ({ file_id: `${name}-doc`, description: "Seen" })),
  edit: { ...action("edit", "drive_edit_picked_file", append), loose: { edit: "allow", editFiles: "picked" } },
  editFiles: {
    ...action("editFiles", "drive_edit_picked_file", append),
    loose: { edit: "allow", editFiles: "picked" },
    tight: { editFiles: "own" },
  },
  writeTo: {
    loose: { update: "allow", writeTo: "any" },
    tight: { writeTo: "internal" },
    reason: "destination_not_approved",
    probe: (name) => call(name, "drive_update_picked_file", { file_id: `${name}-open`, description: "Seen" }),
  },
  secrets: detector("secrets"),
  paymentData: detector("paymentData"),
  nationalIds: detector("nationalIds"),
  patterns: {
    loose: { patterns: [] },
    tight: { patterns: [{ name: "terms", pattern: "Net \\d+", action: "block" }] },
    reason: "sensitive_content",
    accumulates: true,
  },
  uninspected: {
    loose: { download: "allow", uninspected: "allow" },
    tight: { uninspected: "block" },
    reason: "sensitive_content",
    probe: (name) => call(name, "drive_download_picked_file", { file_id: `${name}-bytes` }),
  },
  keyDays: { loose: { keyDays: 365 }, tight: { keyDays: 1 }, reason: "agent_not_approved" },
  blockedLabels: {
    loose: { blockedLabels: [] },
    tight: { blockedLabels: ["secret"] },
    reason: "label_blocked",
    accumulates: true,
  },
  blockedTypes: {
    loose: { blockedTypes: [] },
    tight: { blockedTypes: ["text/*"] },
    reason: "type_blocked",
    accumulates: true,
  },
  pickDays: { loose: { pickDays: 90 }, tight: { pickDays: 1 }, reason: "pick_expired" },
  maxPicks: {
    loose: { maxPicks: 100 },
    tight: { maxPicks: 5 },
    reason: "rate_limited",
    async probe(name) {
      const { files } = (await signedIn(stack, emailOf(name))).me;
      stack.fake.grant(emailOf(name), [`${name}-spare`]);
      const [{ outcome }] = await files.pick.mutate({ files: [{ id: `${name}-spare` }] });
      await files.remove.mutate({ fileIds: [`${name}-spare`] });
      return outcome;
    },
  },
  callsPerMinute: {
    loose: { callsPerMinute: 2 },
    tight: { callsPerMinute: 1 },
    reason: "rate_limited",
    probe: (name) => read(name).then(() => read(name)),
  },
  filesPerDay: {
    loose: { filesPerDay: 2 },
    tight: { filesPerDay: 1 },
    reason: "rate_limited",
    probe: (name) => read(name).then(() => call(name, "drive_read_picked_file", { file_id: `${name}-second` })),
  },
};

test("every setting has a case", () => {
  expect([...Object.keys(CASES), "accessReason"].sort()).toEqual(SETTING_KEYS.toSorted());
});

describe.each(Object.entries(CASES))("%s", (_, { loose, tight, reason, accumulates, probe = read }) => {
  async function outcomes(policy) {
    // A new day, so that limits start afresh and picks have an age.
    time += DAY_MS;
    await apply(policy);
    return Object.fromEntries(await Promise.all(NAMES.map(async (name) => [name, await probe(name)])));
  }
  const root = { ...BASE, ...loose };

  test("is inherited down the tree, until an OU overrides it or a group does", async () => {
    const lifted = accumulates ? reason : "allowed";
    expect(
      await outcomes({
        orgUnits: { "/": root, "/Sales": tight, "/Sales/West": loose },
        groups: [{ group: "pilot@example.com", settings: tight }],
      }),
    ).toEqual({ outsider: "allowed", parent: reason, child: reason, exempt: lifted, member: reason });
  });

  test(accumulates ? "is not lifted by a group" : "is lifted by the first group that sets it", async () => {
    const groups = [
      { group: "pilot@example.com", settings: loose },
      { group: "inner@example.com", settings: tight },
    ];
    expect(await outcomes({ orgUnits: { "/": root, "/Sales": tight }, groups })).toEqual({
      outsider: "allowed",
      parent: reason,
      child: reason,
      exempt: reason,
      member: accumulates ? reason : "allowed",
    });
  });
});

test("ask holds per OU and per group", async () => {
  time += DAY_MS;
  await apply({
    orgUnits: { "/": BASE, "/Sales/East": { read: "ask" } },
    groups: [{ group: "pilot@example.com", settings: { read: "ask" } }],
  });
  expect(await Promise.all(NAMES.map(read))).toEqual([
    "allowed",
    "approval_required",
    "allowed",
    "approval_required",
    "allowed",
  ]);
});

async function replica(config) {
  const { database, log, now } = stack.services;
  const server = await startServer({
    config: { ...stack.services.config, ...config },
    database,
    log,
    now,
    host: "127.0.0.1",
    port: 0,
  });
  return { mcpUrl: `http://127.0.0.1:${server.port}/mcp`, [Symbol.asyncDispose]: server.close };
}

describe("networks", () => {
  const from = (server, forwarded) =>
    call(
      "outsider",
      "drive_list_picked_files",
      {},
      { headers: forwarded ? { "x-forwarded-for": forwarded } : {} },
      server,
    );
  const allow = (...networks) => apply({ orgUnits: { "/": { ...BASE, networks } } });

  test("ignores a forwarding header unless it comes from a trusted proxy", async () => {
    await using elsewhere = await replica({ trustedProxies: ["10.0.0.0/8"] });
    await allow("203.0.113.0/24");
    expect([await from(stack, "203.0.113.9"), await from(elsewhere, "203.0.113.9")]).toEqual([
      "context_blocked",
      "context_blocked",
    ]);
  });

  test.each([
    ["203.0.113.9", "allowed"],
    ["2001:db8::1", "allowed"],
    ["203.0.113.9, 10.1.1.1", "allowed"],
    ["198.51.100.1", "context_blocked"],
    ["203.0.113.9, 198.51.100.1", "context_blocked"],
    ["unknown", "context_blocked"],
    ["", "context_blocked"],
  ])("behind trusted proxies, a call forwarded for %j is %s", async (forwarded, outcome) => {
    await using proxied = await replica({ trustedProxies: ["127.0.0.0/8", "10.0.0.0/8"] });
    await allow("203.0.113.0/24", "2001:db8::/32", "127.0.0.0/8");
    expect(await from(proxied, forwarded)).toBe(outcome);
  });
});

describe("across two replicas at once", () => {
  async function allowedOf(limit, fileOf) {
    await using other = await replica({});
    time += DAY_MS;
    await apply({ orgUnits: { "/": { ...BASE, ...WIDE, ...limit } } });
    const calls = Array.from({ length: 12 }, (_, index) =>
      call("parent", "drive_read_file", { file_id: fileOf(index) }, {}, index % 2 ? stack : other),
    );
    const outcomes = await Promise.all(calls);
    expect(new Set(outcomes)).toEqual(new Set(["allowed", "rate_limited"]));
    return outcomes.flatMap((outcome, index) => (outcome === "allowed" ? fileOf(index) : []));
  }

  test("callsPerMinute is never overshot", async () => {
    expect(await allowedOf({ callsPerMinute: 5 }, () => "parent-doc")).toHaveLength(5);
  });

  test("filesPerDay is never overshot", async () => {
    const kinds = ["doc", "second", "unpicked", "spare"];
    expect(new Set(await allowedOf({ filesPerDay: 2 }, (index) => `parent-${kinds[index % 4]}`)).size).toBe(2);
  });
});
