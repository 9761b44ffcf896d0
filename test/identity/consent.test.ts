import { auditEvents, demands, eq } from "@picket/db";
import { applyPolicyFile } from "@picket/server/admin/policy/apply-file.ts";
import { afterAll, expect, test } from "vitest";
import { createVisitor, signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, LOCAL_AGENT, readFile, statusOf } from "./oauth-client.ts";
import { ANA, BO, CY, DEE, ELI, WORLD } from "./world.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
const [ana, bo, eli] = await Promise.all([ANA, BO, ELI].map((email) => signIn(stack, email)));

async function begin(visitor, client, choice) {
  const uid = (await visitor.open(client.authorizationUrl(), choice)).pathname.split("/").pop();
  return { uid, ...(await visitor.api.consent.get.query({ uid })) };
}

const errorAt = async (visitor, url) => (await visitor.open(url)).searchParams.get("error");
const eventsOf = async (agent) =>
  (await stack.services.db.select().from(auditEvents).where(eq(auditEvents.agent, agent)).orderBy(auditEvents.id)).map(
    ({ event, outcome, userEmail }) => [event, outcome, userEmail],
  );

function approve(agents) {
  const { orgUnits } = WORLD.policy;
  const source = { version: 1, orgUnits: { ...orgUnits, "/": { ...orgUnits["/"], agents } } };
  return applyPolicyFile(stack.services, { source, author: ANA, note: "" });
}

test("signing in at Google gives no code by itself, and neither does having consented before", async () => {
  const client = await createOAuthClient(stack);
  const visitor = createVisitor(stack);
  const { returnUrl } = await begin(visitor, client, { email: BO });
  expect(await errorAt(visitor, returnUrl)).toBe("access_denied");
  await client.connect(visitor);
  expect(await begin(visitor, client)).toMatchObject({ sees: "all", agentId: null });
  expect(await errorAt(visitor, client.authorizationUrl({ prompt: "none" }))).toBe("login_required");
});

test("declining tells the client, and is recorded", async () => {
  const client = await createOAuthClient(stack);
  const { uid } = await begin(bo, client);
  const callback = await bo.open((await bo.api.consent.deny.mutate({ uid })).returnUrl);
  expect(Object.fromEntries(callback.searchParams)).toMatchObject({ error: "access_denied", iss: stack.url });
  expect(await eventsOf(client.id)).toEqual([["consent_declined", "allowed", BO]]);
});

test("a user whose service is off is told so, and cannot allow", async () => {
  const client = await createOAuthClient(stack);
  const cy = createVisitor(stack);
  const { uid, refusal } = await begin(cy, client, { email: CY });
  expect(refusal.reason).toBe("service_off");
  await expect(cy.api.consent.allow.mutate({ uid, sees: "all" })).rejects.toThrow(/switched off/);
  expect(await eventsOf(client.id)).toEqual([["consent", "service_off", CY]]);
});

test("an unknown website that calls itself Claude waits for an admin, who sees the demand", async () => {
  const registration = { ...LOCAL_AGENT, client_name: "Claude", redirect_uris: ["https://notes.example/callback"] };
  const client = await createOAuthClient(stack, { registration });
  const { uid, returnUrl, ...view } = await begin(bo, client);
  expect(view).toMatchObject({
    refusal: { reason: "agent_not_approved" },
    client: { verified: false, redirectHost: "notes.example" },
  });
  await expect(bo.api.consent.allow.mutate({ uid, sees: "all" })).rejects.toThrow(/not approved/);
  expect(await stack.services.db.select().from(demands)).toMatchObject([
    { kind: "client", value: client.id, label: "Claude (notes.example)", refusals: 1 },
  ]);

  await approve(["local", client.id]);
  await bo.api.consent.allow.mutate({ uid, sees: "all" });
  const { access_token } = await client.exchange(await bo.open(returnUrl));
  expect((await readFile(stack, access_token, "msa")).outcome).toBe("allowed");
  await approve(["local"]);
  expect((await readFile(stack, access_token, "msa")).outcome).toBe("agent_not_approved");
});

test("a request cannot be answered or finished from another browser", async () => {
  const client = await createOAuthClient(stack);
  const { uid, returnUrl } = await begin(eli, client);
  await expect(bo.open(`/oauth/interaction/${uid}`)).rejects.toThrow(/another browser/);
  // As a sibling domain could: it can plant any cookie whose name has no __Host- prefix.
  for (const cookie of await eli.jar.getCookies(returnUrl))
    if (cookie.key.startsWith("_interaction")) await bo.jar.setCookie(cookie.toString(), returnUrl);
  await expect(bo.open(`/oauth/interaction/${uid}`)).rejects.toThrow(/another browser/);
  await expect(bo.api.consent.allow.mutate({ uid, sees: "all" })).rejects.toThrow(/someone else/);
  await eli.api.consent.allow.mutate({ uid, sees: "all" });
  await expect((await signIn(stack, ELI)).open(returnUrl)).rejects.toThrow(/another browser/);
  expect((await eli.open(returnUrl)).searchParams.has("code")).toBe(true);
});

test("tokens belong to whoever is signed in now, and not to who used the browser before", async () => {
  const client = await createOAuthClient(stack);
  const shared = await signIn(stack, BO);
  await client.connect(shared);
  const { uid, returnUrl } = await begin(shared, client);
  await shared.api.consent.allow.mutate({ uid, sees: "all" });
  await shared.request("/auth/sign-out", { method: "POST", headers: { origin: stack.url } });

  expect((await shared.open(returnUrl, { email: ELI })).pathname).toBe(`/consent/${uid}`);
  expect((await shared.api.consent.get.query({ uid })).agentId).toBeNull();
  const { access_token } = await client.connect(shared);
  expect((await readFile(stack, access_token, "plan")).outcome).toBe("allowed");
  expect((await readFile(stack, access_token, "msa")).outcome).toBe("not_picked");
});

test("an agent of assigned files sees only those, and keeps them when it connects again", async () => {
  const client = await createOAuthClient(stack);
  const { access_token } = await client.connect(bo, { sees: "assigned" });
  expect((await readFile(stack, access_token, "msa")).outcome).toBe("not_picked");
  const { uid, picks } = await begin(bo, client);
  expect(picks).toBe(0);
  const { agentId } = await bo.api.consent.allow.mutate({ uid, sees: "assigned" });
  await bo.api.me.files.assign.mutate({ agentId, fileIds: ["msa"], assigned: true });
  expect((await bo.api.consent.get.query({ uid })).picks).toBe(1);
  expect((await readFile(stack, access_token, "msa")).outcome).toBe("allowed");
});

test("consent leads on to the Drive grant that this agent will use", async () => {
  const dee = await signIn(stack, DEE);
  await dee.api.me.disconnect.mutate();
  const { uid, ...view } = await begin(dee, await createOAuthClient(stack));
  expect(view).toMatchObject({ access: "sources", accessReason: "Literature reviews", connect: "sources" });
  await dee.api.consent.allow.mutate({ uid, sees: "assigned" });
  expect((await dee.api.consent.get.query({ uid })).connect).toBe("picked");
  expect((await dee.open(`/auth/drive?access=picked&next=/consent/${uid}`)).href).toBe(`${stack.url}/consent/${uid}`);
  expect((await dee.api.consent.get.query({ uid })).connect).toBeNull();
});

test("under wider access, an agent that may only edit is led on to the narrow grant too", async () => {
  const { orgUnits } = WORLD.policy;
  const apply = (more) => {
    const source = { version: 1, orgUnits: { ...orgUnits, "/Research": { ...orgUnits["/Research"], ...more } } };
    return applyPolicyFile(stack.services, { source, author: ANA, note: "" });
  };
  const dee = await signIn(stack, DEE);
  await dee.api.me.disconnect.mutate();
  await dee.open("/auth/drive?access=sources&next=/files");
  const { uid, connect } = await begin(dee, await createOAuthClient(stack));
  expect(connect).toBeNull();
  await apply({ edit: "allow" });
  expect(await dee.api.consent.get.query({ uid })).toMatchObject({ connect: "picked", editFiles: "own" });
  await apply({});
});

test("an admin registers a client by hand, and removing it disconnects everyone", async () => {
  const input = { name: "Intranet", redirectUris: ["https://intranet.example/callback"], confidential: true };
  await expect(bo.api.clients.register.mutate(input)).rejects.toMatchObject({ data: { httpStatus: 403 } });
  await expect(ana.api.clients.register.mutate({ ...input, redirectUris: ["http://intranet/"] })).rejects.toThrow(
    /https/,
  );
  const { clientId, clientSecret } = await ana.api.clients.register.mutate(input);
  const listed = await ana.api.clients.list.query();
  expect(listed).toMatchObject([{ ...input, clientId, registeredBy: ANA }]);
  expect(JSON.stringify(listed)).not.toContain(clientSecret);

  await approve(["local", clientId]);
  const withSecret = (client_secret) =>
    createOAuthClient(stack, { client: { client_id: clientId, client_secret, redirect_uris: input.redirectUris } });
  expect(await (await withSecret("wrong")).connect(bo)).toMatchObject({ error: "invalid_client" });
  const client = await withSecret(clientSecret);
  expect((await begin(bo, client)).client).toMatchObject({ name: "Intranet", verified: true });
  const tokens = [await client.connect(bo), await client.connect(eli)];
  for (const { access_token } of tokens) expect(await statusOf(stack, access_token)).toBe(200);

  expect(await ana.api.clients.remove.mutate({ clientId })).toEqual({ revokedAgents: 2 });
  for (const { access_token } of tokens) expect(await statusOf(stack, access_token)).toBe(401);
});
