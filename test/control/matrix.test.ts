import { appRouter } from "@picket/server/admin/router.ts";
import { enforce } from "@picket/server/admin/rules.ts";
import { createAdminToken } from "@picket/server/records/roles/admin-tokens.ts";
import { afterAll, expect, test } from "vitest";
import { bearer, consentedAgent, orgUnitId, sessionHeaders, withRole } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const STRANGERS = ["anonymous", "agent key", "agent's OAuth token"];
const PEOPLE = ["user", "auditor", "OU admin", "super admin"];
const withTokens = (...roles) => roles.flatMap((role) => [role, `${role} token`]);
const EVERY_ROLE = withTokens("auditor", "OU admin", "super admin");
const CI = "policy editor token";

/** Who may call what, written apart from the routers so that the two must agree. */
const TABLE = [
  [[...STRANGERS, "user", ...EVERY_ROLE, CI], "session"],
  [
    PEOPLE,
    `me.get me.disconnect me.files.list me.files.picker me.files.pick me.files.renew me.files.remove me.files.assign
    me.files.request me.agents.list me.agents.reads me.agents.createKey me.agents.revoke me.agents.setSees
    me.agents.revoked me.approvals.list
    me.approvals.get me.approvals.answer me.approvals.withdraw requests.mine requests.ask
    consent.get consent.allow consent.deny`,
  ],
  [
    EVERY_ROLE,
    `overview.activity overview.health people.search people.get people.picks people.agents people.reads sources.list
    agents.list clients.list directory.orgUnits audit.list audit.get audit.retention /api/audit/export
    policy.settings policy.current policy.tree policy.rule policy.effective policy.preview policy.history policy.diff
    policy.previewRestore policy.labels requests.list explain.file audit.total audit.unknown alerts.list freezes.list
    incidents.exposure incidents.agents`,
  ],
  [[...EVERY_ROLE, CI], "policy.get policy.plan"],
  [[...withTokens("OU admin", "super admin"), CI], "policy.applyFile"],
  [
    withTokens("OU admin", "super admin"),
    `people.removePicks people.revokeAgent people.disconnect sources.label sources.dismiss agents.dismiss
    policy.save policy.restore requests.grant requests.decline policy.approve policy.tryPattern freezes.freeze
    freezes.unfreeze incidents.revokeAgents incidents.revokeUser`,
  ],
  [
    withTokens("auditor", "super admin"),
    "directory.groups directory.status roles.list tokens.list alerts.thresholds incidents.sinks /api/audit/feed",
  ],
  [
    withTokens("super admin"),
    "directory.sync tokens.revoke clients.register clients.remove policy.pause policy.resume alerts.acknowledge",
  ],
  [["super admin"], "roles.grant roles.remove tokens.create audit.setRetention alerts.setThresholds"],
];
const ALLOWED = new Map(TABLE.flatMap(([who, names]) => names.split(/\s+/).map((name) => [name, who])));
const PROCEDURES = appRouter._def.procedures;
const NAMES = [...Object.keys(PROCEDURES), "/api/audit/export", "/api/audit/feed"];

const stack = await startTestStack({
  orgUnits: ["/Finance"],
  users: ["root", "user", "auditor", "ou"].map((name) => ({ email: `${name}@example.com`, admin: name === "root" })),
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
});
afterAll(() => stack.close());

const token = async (role, orgUnitId) =>
  bearer((await createAdminToken(stack.services, { name: role, role, orgUnitId, days: 1 })).token);
const CALLERS = {
  anonymous: {},
  // The super admin's own, so that nothing but their kind keeps them out.
  "agent key": bearer(stack.keys["root@example.com"]),
  "agent's OAuth token": bearer((await consentedAgent(stack, "root@example.com", "a-client")).token),
  user: await sessionHeaders(stack, "user@example.com"),
  auditor: await withRole(stack, "auditor@example.com", "auditor"),
  "OU admin": await withRole(stack, "ou@example.com", "ou_admin", "/Finance"),
  "super admin": await sessionHeaders(stack, "root@example.com"),
  [CI]: await token("policy_editor"),
  "auditor token": await token("auditor"),
  "OU admin token": await token("ou_admin", await orgUnitId(stack, "/Finance")),
  "super admin token": await token("super_admin"),
};

/** The rule is applied before the input is read, so no input is needed to see who gets past it. */
async function statusOf(name, headers, init = { method: "POST", body: "{}" }) {
  const response = name.startsWith("/")
    ? await fetch(stack.url + name, { headers })
    : await fetch(`${stack.url}/trpc/${name}`, {
        ...init,
        headers: { ...headers, "content-type": "application/json" },
      });
  await response.text();
  expect(response.headers.get("cache-control")).toBe("no-store");
  return response.status;
}

test("the table and the router name the same procedures", () => {
  expect([...ALLOWED.keys()].sort()).toEqual(NAMES.toSorted());
});

test("every procedure carries a rule, and one without would refuse even a super admin", () => {
  expect(Object.keys(PROCEDURES).filter((name) => !PROCEDURES[name]._def.meta?.rule)).toEqual([]);
  expect(() => enforce(undefined, { user: {}, admin: { role: "super_admin" } })).toThrow("names no role");
});

test.each(NAMES)("%s admits exactly its callers", async (name) => {
  const [actual, expected] = [{}, {}];
  for (const [caller, headers] of Object.entries(CALLERS)) {
    const status = await statusOf(name, headers);
    actual[caller] = [200, 400, 404, 412].includes(status) ? "admitted" : status;
    const refusal = STRANGERS.includes(caller) ? 401 : 403;
    expected[caller] = ALLOWED.get(name)?.includes(caller) ? "admitted" : refusal;
  }
  expect(actual).toEqual(expected);
});

const MUTATIONS = Object.keys(PROCEDURES).filter((name) => PROCEDURES[name]._def.type === "mutation");

test("an auditor's token can call no mutation", () => {
  expect(MUTATIONS.filter((name) => ALLOWED.get(name).includes("auditor token"))).toEqual([]);
});

test("no mutation runs from another site, or by GET", async () => {
  const { cookie } = CALLERS["super admin"];
  for (const name of MUTATIONS) {
    expect(await statusOf(name, { cookie, origin: "https://other.example" }), name).toBe(403);
    expect(await statusOf(name, { cookie }), name).toBe(403);
    expect(await statusOf(name, CALLERS["super admin"], { method: "GET" }), name).toBe(405);
  }
});

test("a bad bearer does not fall back to the session beside it", async () => {
  expect(await statusOf("roles.list", { ...CALLERS["super admin"], ...bearer("picket_admin_old") })).toBe(401);
});
