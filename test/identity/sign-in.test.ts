import { auditEvents, desc } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { openStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { MINUTE_MS } from "@picket/server/platform/time.ts";
import { directoryStatus } from "@picket/server/records/directory/status.ts";
import { createSession } from "@picket/server/sign-in/sessions.ts";
import { afterAll, expect, test } from "vitest";
import { createVisitor, signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, ELI, WORLD, ZOE } from "./world.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());

const whoIs = async (visitor) => (await visitor.api.session.query()).user?.email;

async function refusalOf(email, at = stack) {
  const visitor = createVisitor(at);
  const page = await visitor.signIn(email);
  expect([page.pathname, page.searchParams.get("next"), await whoIs(visitor)]).toEqual([
    "/sign-in",
    "/files",
    undefined,
  ]);
  return page.searchParams.get("error");
}

const leave = async (visitor) => new URL((await visitor.request("/auth/sign-in")).headers.get("location"));

test.each(["own", "primary"])("people of both domains sign in when hd names the %s domain", async (hostedDomain) => {
  stack.fake.setReadings({ hostedDomain });
  for (const email of [BO, ZOE]) expect(await whoIs(await signIn(stack, email))).toBe(email);
});

test.each(["mal@other.example", "mal@gmail.com"])("%s is of another Workspace, or of none", async (email) => {
  expect(await refusalOf(email)).toBe("other_workspace");
  const [row] = await stack.services.db.select().from(auditEvents).orderBy(desc(auditEvents.id)).limit(1);
  expect(row).toMatchObject({ event: "sign_in", outcome: "other_workspace", userId: null });
});

test("someone hired or restored since the last sync is looked up, and an outage is called one", async () => {
  stack.fake.patchUser("new@example.com", { orgUnit: "/Research" });
  const mend = stack.fake.fail({ on: "directory" });
  expect(await refusalOf("new@example.com")).toBe("google_unavailable");
  mend();
  stack.advance(10_000);
  expect(await whoIs(await signIn(stack, "new@example.com"))).toBe("new@example.com");

  stack.fake.patchUser(ELI, { suspended: true });
  await syncNow(stack.services);
  stack.fake.patchUser(ELI, { suspended: false });
  expect(await whoIs(await signIn(stack, ELI))).toBe(ELI);
});

test("a forged state, another browser's state and a used state sign nobody in", async () => {
  const [visitor, victim] = [createVisitor(stack), createVisitor(stack)];
  await leave(victim);
  const callback = await visitor.chooseAtGoogle(await leave(visitor), { email: BO });
  const forged = new URL(callback);
  forged.searchParams.set("state", "forged");
  for (const [who, url] of [
    [visitor, forged],
    [victim, callback],
    [createVisitor(stack), callback],
  ]) {
    expect((await who.open(url)).search).toBe("?error=expired");
    expect(await whoIs(who)).toBeUndefined();
  }
  expect((await visitor.open(callback)).href).toBe(`${stack.url}/`);
  expect((await visitor.open(callback)).search).toBe("?error=expired");
});

test.each(["nonce", "code_challenge"])("a code that was issued for another %s signs nobody in", async (name) => {
  const visitor = createVisitor(stack);
  const url = await leave(visitor);
  url.searchParams.set(name, "x".repeat(43));
  expect((await visitor.open(url, { email: BO })).searchParams.has("error")).toBe(true);
  expect(await whoIs(visitor)).toBeUndefined();
});

test("cancelling, a block by the Workspace's admin and an outage are each told apart", async () => {
  const visitor = createVisitor(stack);
  expect((await visitor.open("/auth/sign-in", { cancel: true })).searchParams.get("error")).toBe("cancelled");
  const state = (await leave(visitor)).searchParams.get("state");
  const blocked = await visitor.open(`/auth/callback?state=${state}&error=admin_policy_enforced`);
  expect(blocked.searchParams.get("error")).toBe("blocked_by_admin");
  const mend = stack.fake.fail({ on: "oauth.token" });
  expect(await refusalOf(BO).finally(mend)).toBe("google_unavailable");
});

test.each([
  "https://other.example/",
  "//other.example",
  "/\\other.example",
  "/.//other.example",
  "javascript:1",
  "/\t/other.example",
])("next=%j leads home", async (next) => {
  const page = await createVisitor(stack).open(`/auth/sign-in?${new URLSearchParams({ next })}`, { email: BO });
  expect(page.href).toBe(`${stack.url}/`);
});

test("another site cannot act with a session or end it, and signing out ends it on the server", async () => {
  const bo = await signIn(stack, BO);
  const cookie = await bo.jar.getCookieString(stack.url);
  for (const from of [{ origin: "https://other.example" }, { "sec-fetch-site": "same-site" }, {}]) {
    const init = { method: "POST", headers: { ...from, "content-type": "application/json" }, body: "{}" };
    expect((await bo.request("/auth/sign-out", init)).status).toBe(403);
    expect([401, 403]).toContain((await bo.request("/trpc/me.disconnect", init)).status);
  }
  expect(await whoIs(bo)).toBe(BO);
  expect((await bo.request("/auth/sign-out", { method: "POST", headers: { origin: stack.url } })).status).toBe(204);
  expect((await fetch(`${stack.url}/trpc/me.get`, { headers: { cookie } })).status).toBe(401);
});

test("over HTTPS the cookie is bound to the host and hidden from scripts", async () => {
  const { services, fake } = stack;
  const config = { ...services.config, url: "https://picket.example.com" };
  expect((await createSession({ ...services, config }, fake.connect(BO).sub)).setCookie).toMatch(
    /^__Host-picket_session=[\w-]+; Max-Age=43200; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
  );
});

test("a visit to Google expires", async () => {
  const visitor = createVisitor(stack);
  const url = await leave(visitor);
  stack.advance(16 * MINUTE_MS);
  expect((await visitor.open(url, { email: BO })).search).toBe("?error=expired");
});

test("from nothing: the first admin signs in and connects the directory, and then others can sign in", async () => {
  await using undo = new AsyncDisposableStack();
  const database = undo.adopt(await openTestDatabase(), (each) => each.close());
  const fresh = undo.adopt(await openStack({ world: parseWorld(WORLD), database }), (each) => each.close());
  expect(await refusalOf(BO, fresh)).toBe("not_set_up");

  const ana = await signIn(fresh, ANA);
  const unticked = await ana.open("/auth/directory", { untick: ["admin.directory.group.readonly"] });
  expect(unticked.href).toBe(`${fresh.url}/admin?error=scope_missing`);
  expect((await ana.open("/auth/directory")).href).toBe(`${fresh.url}/admin`);
  await expect.poll(async () => (await directoryStatus(fresh.services)).lastSuccess, { timeout: 20_000 }).toBeTruthy();

  const bo = await signIn(fresh, BO);
  expect((await bo.open("/auth/directory")).searchParams.get("error")).toBe("not_allowed");

  // Once someone else is a super admin, being named in the configuration confers nothing.
  const [anaId, boId] = [ANA, BO].map((email) => fresh.fake.connect(email).sub);
  await ana.api.roles.grant.mutate({ userId: boId, role: "super_admin" });
  await bo.api.roles.remove.mutate({ userId: anaId });
  await signIn(fresh, ANA);
  expect(await bo.api.roles.list.query()).toMatchObject([{ email: BO }]);
});
