import { auditEvents, connections, groups, orgUnits, rowsOf, sql, users } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { DIRECTORY_SCOPES } from "@picket/server/google/directory.ts";
import { disconnectDeletedUsers } from "@picket/server/records/connections/disconnect.ts";
import { LEASE_MS } from "@picket/server/records/directory/lease.ts";
import { linkDirectory } from "@picket/server/records/directory/link.ts";
import { directoryStatus } from "@picket/server/records/directory/status.ts";
import {
  RETRY_AFTER_MS,
  SYNC_EVERY_MS,
  startSync,
  syncDirectory,
  syncIfDue,
} from "@picket/server/records/directory/sync.ts";
import { createSession, sessionOf } from "@picket/server/sign-in/sessions.ts";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ANA, BO, type Company, CY, DI, useCompany } from "./company.ts";

const USERS = /\/users\?/;
const MEMBERS = /\/members/;

const startCompany = useCompany();
let company: Company;
let fake: Company["fake"];
let services: Company["services"];
beforeEach(async () => {
  company = await startCompany();
  ({ fake, services } = company);
});
afterEach(() => company.close());

const sync = () => syncDirectory(services);
const outcomes = () => Promise.all([BO, CY, DI].map(company.outcome));
const AS_AT_FIRST = ["allowed", "service_off", "allowed"];

test("it copies domains, units and nested groups, with cycles and whole-organisation members", async () => {
  expect(await directoryStatus(services)).toMatchObject({
    link: { email: ANA },
    running: null,
    lastSuccess: { users: 4, orgUnits: 5, groups: 4 },
    lastError: null,
    stale: false,
    domains: ["example.com", "example.org"],
  });
  expect(await company.groupsOf(DI)).toEqual(["all", "news", "pilot", "team"]);
  expect(await company.groupsOf(BO)).toEqual(["all", "news"]);
  expect(await outcomes()).toEqual(AS_AT_FIRST);
  expect((await company.link()).refreshToken).not.toMatch(/^1\/\//);
});

test("it writes only the rows that differ", async () => {
  const versions = () =>
    rowsOf(
      services.db,
      sql`select id, xmin::text from users union all select id, xmin::text from org_units union all select id, xmin::text from groups`,
    );
  const before = new Set((await versions()).map((row) => JSON.stringify(row)));
  fake.patchUser(CY, { orgUnit: "/On" });
  expect(await sync()).toMatchObject({ outcome: "synced", changed: 1 });
  expect((await versions()).filter((row) => !before.has(JSON.stringify(row))).map(({ id }) => id)).toEqual([
    userIdOf(CY),
  ]);
  expect(await company.outcome(CY)).toBe("allowed");
});

test("renamed units and groups keep their rules, and a moved unit takes its new parent's", async () => {
  company.swapUnits();
  fake.patchGroup("pilot@example.com", { email: "renamed@example.com" });
  await sync();
  expect(await outcomes()).toEqual(AS_AT_FIRST);

  fake.patchOrgUnit("/Off", { path: "/On/Was on" });
  await sync();
  expect(await company.outcome(BO)).toBe("service_off");
});

test("a deleted unit stays, flagged; a deleted group keeps its members for as long as it has a rule", async () => {
  fake.patchOrgUnit("/Empty", { deleted: true });
  for (const name of ["pilot", "news"]) fake.patchGroup(`${name}@example.com`, { deleted: true });
  await sync();
  await sync();
  const flagged = async (table) =>
    (await company.rows(table))
      .filter(({ deletedAt }) => deletedAt)
      .map((row) => row.path ?? row.email)
      .sort();
  expect(await flagged(orgUnits)).toEqual(["/Empty"]);
  expect(await flagged(groups)).toEqual(["news@example.com", "pilot@example.com"]);
  expect(await company.groupsOf(DI)).toEqual(["all", "pilot", "team"]);
  expect(await company.outcome(DI)).toBe("allowed");

  await applyPolicyFile(services, { source: { ...company.world.policy, groups: [] }, author: ANA, overwrite: true });
  await sync();
  expect(await company.groupsOf(DI)).toEqual(["all", "team"]);
});

test.each([
  ["suspended", "user_suspended"],
  ["archived", "user_suspended"],
  ["deleted", "user_deleted"],
])("a user who is %s stops, and what they held stays dead", async (state, event) => {
  const { cookie } = await createSession(services, userIdOf(BO));
  const session = () => sessionOf(services, new Request(company.url, { headers: { cookie } }));
  expect(await session()).toBeDefined();
  fake.patchUser(BO, { [state]: true });
  await sync();
  await sync();
  expect(await company.outcome(BO)).toBe("http_401");
  expect((await company.rows(auditEvents)).filter((row) => row.event === event)).toMatchObject([{ userEmail: BO }]);

  await disconnectDeletedUsers(services);
  const connected = (await services.db.select().from(connections)).map(({ userId }) => userId);
  expect(connected.includes(userIdOf(BO))).toBe(state !== "deleted");

  // After a deletion this is a new account with the old address.
  fake.patchUser(BO, { [state]: false });
  await sync();
  expect((await company.rows(users)).filter(({ email, status }) => email === BO && status === "active")).toHaveLength(
    1,
  );
  expect(await company.outcome(BO)).toBe("http_401");
  expect(await session()).toBeUndefined();
});

test("someone whom the list skips is asked about singly, and keeps their agents", async () => {
  company.intercept(USERS, async (answer) => {
    const reply = await answer();
    const users = JSON.parse(reply.body).users.filter(({ primaryEmail }) => primaryEmail !== BO);
    return { ...reply, body: JSON.stringify({ users }) };
  });
  expect(await sync()).toMatchObject({ outcome: "synced", users: 4, changed: 0 });
  expect(await company.outcome(BO)).toBe("allowed");
});

test.each([
  [{ on: "directory.members", skip: 2, status: 503 }, "error 503"],
  [{ on: "directory.users", effect: "malformed" }, "Try again later"],
  [{ on: "directory.groups", status: 403, reason: "forbidden" }, "must be a Google admin"],
  [{ on: "directory", status: 403, reason: "accessNotConfigured" }, "Admin SDK API is not enabled"],
  [{ on: "oauth.token", reason: "invalid_grant" }, "reconnect the directory"],
])("a sync that meets %j changes nothing and says why, until one succeeds", async (fault, words) => {
  const before = await company.copy();
  fake.patchUser(BO, { suspended: true });
  fake.patchOrgUnit("/Off", { path: "/Renamed" });
  const end = fake.fail(fault);
  expect(await sync()).toEqual({ outcome: "failed", message: expect.stringContaining(words) });
  expect(await company.copy()).toEqual(before);
  expect(await directoryStatus(services)).toMatchObject({
    running: null,
    lastError: { message: expect.stringContaining(words) },
  });
  expect((await company.rows(auditEvents)).at(-1)).toMatchObject({
    event: "directory_sync",
    outcome: "upstream_unavailable",
  });

  end();
  expect(await sync()).toMatchObject({ outcome: "synced", changed: 2 });
  expect((await directoryStatus(services)).lastError).toBeNull();
});

test("a database fault at the very end changes nothing either", async () => {
  await services.db.execute(
    sql`alter table workspace add constraint fault check (cardinality(domains) > 99) not valid`,
  );
  await using _ = {
    [Symbol.asyncDispose]: () => services.db.execute(sql`alter table workspace drop constraint fault`),
  };
  const before = await company.copy();
  fake.patchUser(BO, { suspended: true });
  fake.patchOrgUnit("/Off", { path: "/Renamed" });
  expect(await sync()).toMatchObject({ outcome: "failed" });
  expect(await company.copy()).toEqual(before);
  expect(await company.outcome(BO)).toBe("allowed");
});

test("a rate limit is waited out", async () => {
  fake.fail({ on: "directory.members", status: 403, reason: "userRateLimitExceeded", times: 10 });
  expect(await sync()).toMatchObject({ outcome: "synced", changed: 0 });
});

test("any super admin can reconnect a directory whose consent has ended", async () => {
  fake.revoke(ANA);
  expect(await sync()).toMatchObject({ outcome: "failed" });
  fake.patchUser(BO, { admin: true });
  const { sub: userId, refreshToken } = fake.connect(BO, DIRECTORY_SCOPES);
  await linkDirectory(services, { userId, email: BO, refreshToken });
  expect(await sync()).toMatchObject({ outcome: "synced" });
});

test("one sync runs at a time, shows its progress and lets calls through", async () => {
  const hold = Promise.withResolvers();
  company.intercept(MEMBERS, (answer) => hold.promise.then(answer));
  expect(await startSync(services)).toEqual({ started: true });
  await expect
    .poll(async () => (await directoryStatus(services)).running, { timeout: 20_000 })
    .toMatchObject({ stage: "groups", done: 3, total: 4 });
  expect(await sync()).toEqual({ outcome: "already_running" });
  expect(await outcomes()).toEqual(AS_AT_FIRST);
  hold.resolve();
  await expect
    .poll(() => directoryStatus(services), { timeout: 20_000 })
    .toMatchObject({ running: null, lastError: null });
});

test("a sync that has lost its lease cannot overwrite its successor", async () => {
  company.intercept(MEMBERS, async (answer) => {
    company.advance(LEASE_MS + 1);
    fake.patchUser(CY, { orgUnit: "/Empty" });
    expect(await sync()).toMatchObject({ outcome: "synced" });
    return answer();
  });
  fake.patchUser(CY, { orgUnit: "/On" });
  expect(await sync()).toMatchObject({ outcome: "failed" });
  const empty = (await company.rows(orgUnits)).find(({ path }) => path === "/Empty");
  expect(await company.user(CY)).toMatchObject({ orgUnitId: empty.id });
  expect((await directoryStatus(services)).lastError).toBeNull();
});

test("the schedule syncs hourly, and sooner after a failure", async () => {
  expect(await syncIfDue(services)).toBeUndefined();
  company.advance(SYNC_EVERY_MS);
  fake.fail({ on: "directory", status: 403, reason: "forbidden" });
  expect(await syncIfDue(services)).toMatchObject({ outcome: "failed" });
  fake.clearFaults();
  expect(await syncIfDue(services)).toBeUndefined();
  company.advance(RETRY_AFTER_MS);
  expect(await syncIfDue(services)).toMatchObject({ outcome: "synced" });
  expect(await syncIfDue(services)).toBeUndefined();
});

test.each(["before", "after"])(
  "units that swap names just %s the users are listed give nobody the other's policy",
  async (when) => {
    company.intercept(USERS, async (answer) => {
      if (when === "before") company.swapUnits();
      const reply = await answer();
      if (when === "after") company.swapUnits();
      return reply;
    });
    expect(await sync()).toMatchObject({ outcome: "synced" });
    expect(await outcomes()).toEqual(AS_AT_FIRST);
  },
);

test("if they never stop swapping, their people are left unplaced and looked up live", async () => {
  company.intercept(USERS, (answer) => answer().finally(company.swapUnits), 3);
  expect(await sync()).toMatchObject({ outcome: "synced" });
  expect(await company.user(CY)).toMatchObject({ orgUnitId: null });
  expect(await company.user(ANA)).toMatchObject({ orgUnitId: "root" });
  expect(await outcomes()).toEqual(AS_AT_FIRST);
});

test("it does not undo a newer live lookup, or delete a user or unit that appeared meanwhile", async () => {
  company.intercept(MEMBERS, async (answer) => {
    company.advance(10);
    fake.patchOrgUnit("/Off/New", {});
    fake.patchUser(BO, { orgUnit: "/Off/New" });
    fake.patchUser("new@example.com", {});
    for (const email of [BO, "new@example.com"]) await services.directory.lookUp(userIdOf(email));
    return answer();
  });
  expect(await sync()).toMatchObject({ outcome: "synced" });
  expect((await company.rows(orgUnits)).filter(({ deletedAt }) => deletedAt)).toEqual([]);
  expect(await company.user("new@example.com")).toMatchObject({ status: "active" });
  expect(await company.outcome(BO)).toBe("service_off");
});
