import { syncNow } from "@picket/harness/stack/seed.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { removeRole } from "@picket/server/records/roles/grant.ts";
import { afterAll, expect, test } from "vitest";
import { bearer, codeOf, controlClient, orgUnitId, signedIn, withRole } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const [ROOT, BO, CY, DI, ED] = ["root", "bo", "cy", "di", "ed"].map((name) => `${name}@example.com`);
const stack = await startTestStack({
  orgUnits: ["/Finance"],
  users: [{ email: ROOT, admin: true }, { email: BO }, { email: CY }, { email: DI }, { email: ED, suspended: true }],
});
afterAll(() => stack.close());
const root = await signedIn(stack, ROOT);
const who = (email) => ({ userId: userIdOf(email) });
const superAdmins = async () =>
  (await controlClient(stack).roles.list.query()).filter(({ role }) => role === "super_admin");

test("a role is gained and lost on the very next request, and both are audited", async () => {
  const bo = await signedIn(stack, BO);
  expect(await codeOf(bo.audit.list.query())).toBe("FORBIDDEN");
  await root.roles.grant.mutate({ ...who(BO), role: "ou_admin", orgUnitId: await orgUnitId(stack, "/Finance") });
  expect(await bo.session.query()).toMatchObject({
    user: { email: BO },
    role: "ou_admin",
    orgUnit: { path: "/Finance" },
  });
  await root.roles.remove.mutate(who(BO));
  expect(await codeOf(bo.audit.list.query())).toBe("FORBIDDEN");
  const { rows } = await root.audit.list.query({ filter: { user: BO, actor: ROOT } });
  expect(rows.map(({ event }) => event)).toEqual(["role_removed", "role_granted"]);
});

test.each([
  [{ ...who(BO), role: "ou_admin" }, "needs an OU"],
  [{ ...who(BO), role: "ou_admin", orgUnitId: "nowhere" }, "not in the directory"],
  [{ ...who(BO), role: "auditor", orgUnitId: "root" }, "Only an OU admin is confined"],
  [{ ...who(ED), role: "auditor" }, "not an active user"],
  [{ ...who(BO), role: "owner" }, /^role: .*super_admin.*try again/],
])("granting %j is refused", async (input, message) => {
  await expect(root.roles.grant.mutate(input)).rejects.toThrow(message);
});

test("the last super admin can be neither removed nor demoted", async () => {
  await expect(root.roles.remove.mutate(who(ROOT))).rejects.toThrow("last super admin");
  await expect(root.roles.grant.mutate({ ...who(ROOT), role: "auditor" })).rejects.toThrow("last super admin");
});

test("of super admins who remove one another at once, one remains", async () => {
  for (let round = 0; round < 10; round++) {
    for (const email of [ROOT, BO, CY]) await withRole(stack, email, "super_admin");
    await Promise.allSettled([ROOT, BO, CY].map((email) => removeRole(stack.services, userIdOf(email), "test")));
    expect(await superAdmins()).toHaveLength(1);
  }
  await withRole(stack, ROOT, "super_admin");
  for (const email of [BO, CY]) await root.roles.remove.mutate(who(email));
});

async function tokenOf(creator, days = 30) {
  const { id, token } = await creator.tokens.create.mutate({
    name: `CI ${crypto.randomUUID()}`,
    role: "super_admin",
    days,
  });
  return { id, token, works: () => codeOf(controlClient(stack, bearer(token)).roles.list.query()) };
}

test("a token shows its last use and never itself, is no agent's credential, and stops when revoked", async () => {
  const { id, token, works } = await tokenOf(root);
  expect(await works()).toBe("OK");
  const listed = await root.tokens.list.query();
  expect(listed.find((row) => row.id === id)).toMatchObject({
    createdBy: ROOT,
    state: "live",
    lastUsedAt: expect.any(String),
  });
  expect(JSON.stringify([listed, await root.audit.list.query()])).not.toContain(token);
  expect((await fetch(stack.mcpUrl, { method: "POST", headers: bearer(token), body: "{}" })).status).toBe(401);
  await root.tokens.revoke.mutate({ id });
  expect(await works()).toBe("UNAUTHORIZED");
});

test("a token ends with its creator's role, and does not come back with it", async () => {
  const { id, works } = await tokenOf(controlClient(stack, await withRole(stack, BO, "super_admin")));
  await root.roles.grant.mutate({ ...who(BO), role: "auditor" });
  expect(await works()).toBe("UNAUTHORIZED");
  const [row] = (await root.audit.list.query({ filter: { event: "token_revoked" } })).rows;
  expect(row).toMatchObject({ credentialId: id, actor: ROOT });
  await root.roles.grant.mutate({ ...who(BO), role: "super_admin" });
  expect(await works()).toBe("UNAUTHORIZED");
  await root.roles.remove.mutate(who(BO));
});

test("a suspended super admin's tokens stop, and they do not count as another super admin", async () => {
  const { id, works } = await tokenOf(controlClient(stack, await withRole(stack, DI, "super_admin")));
  stack.fake.patchUser(DI, { suspended: true });
  await syncNow(stack.services);
  expect(await works()).toBe("UNAUTHORIZED");
  expect((await root.tokens.list.query()).find((row) => row.id === id).state).toBe("stopped");
  await expect(root.roles.remove.mutate(who(ROOT))).rejects.toThrow("last super admin");
});

test("a token expires", async () => {
  const { works } = await tokenOf(root, 1);
  stack.advance(DAY_MS);
  expect(await works()).toBe("UNAUTHORIZED");
});
