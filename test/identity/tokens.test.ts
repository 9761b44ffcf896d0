import { oauthClients } from "@picket/db";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { controlClient } from "@picket/server/commands/client.ts";
import { DAY_MS, MINUTE_MS } from "@picket/server/platform/time.ts";
import { sweepSignIn } from "@picket/server/sign-in/sweep.ts";
import { isThrottled } from "@picket/server/sign-in/throttle.ts";
import { afterAll, describe, expect, test } from "vitest";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, knock, LOCAL_AGENT, readFile, register, statusOf } from "./oauth-client.ts";
import { ANA, BO, ELI, HOUR_MS, WORLD } from "./world.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
const bo = await signIn(stack, BO);

async function connected(visitor = bo) {
  const client = await createOAuthClient(stack);
  return { client, ...(await client.connect(visitor)) };
}

describe("discovery", () => {
  test("the challenge leads to the resource's metadata, and that to the authorization server's", async () => {
    const challenge = (await knock(stack)).headers.get("www-authenticate");
    const resource = await (await fetch(/resource_metadata="([^"]+)"/.exec(challenge)[1])).json();
    expect(resource).toMatchObject({ resource: stack.mcpUrl, authorization_servers: [stack.url] });
    const headers = { "x-forwarded-host": "other.example", "x-forwarded-proto": "https" };
    expect(
      await (await fetch(`${stack.url}/.well-known/oauth-authorization-server`, { headers })).json(),
    ).toMatchObject({
      issuer: stack.url,
      token_endpoint: `${stack.url}/oauth/token`,
      scopes_supported: ["drive"],
      code_challenge_methods_supported: ["S256"],
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
    });
  });

  test.each([
    ["/.well-known/oauth-protected-resource", 200],
    ["/.well-known/openid-configuration", 200],
    ["/.well-known/oauth-authorization-server/mcp", 404],
    ["/.well-known/oauth-protected-resource/other", 404],
    ["/.well-known/", 404],
    ["/mcp/.well-known/openid-configuration", 404],
    ["/oauth/unknown", 404],
  ])("%s is JSON with status %d, and never the console", async (path, status) => {
    const response = await fetch(stack.url + path, { headers: { accept: "text/html, */*" } });
    expect([response.status, response.headers.get("content-type")]).toEqual([status, expect.stringContaining("json")]);
  });
});

test("parameters meant for an OpenID provider are ignored, and the state comes back exactly", async () => {
  const values = { scope: "openid", nonce: "n", max_age: "0", prompt: "login consent", state: "a\0&b=ü" };
  const callback = await bo.consent((await createOAuthClient(stack)).authorizationUrl(values));
  expect(Object.fromEntries(callback.searchParams)).toMatchObject({ code: expect.any(String), state: values.state });
});

describe("what is refused", () => {
  test("a Google token, an admin token, a refresh token and a session at /mcp", async () => {
    const { refresh_token } = await connected();
    const session = (await bo.jar.getCookies(stack.url)).find(({ key }) => key === "picket_session").value;
    for (const bearer of [stack.fake.connect(BO).accessToken, stack.adminToken, refresh_token, session])
      expect(await statusOf(stack, bearer)).toBe(401);
    expect(await statusOf(stack, undefined, bo.request)).toBe(401);
  });

  test("an agent's token or key at the control plane, even a super admin's", async () => {
    const { access_token } = await connected(await signIn(stack, ANA));
    const as = (bearer) => controlClient({ url: stack.url, headers: { authorization: `Bearer ${bearer}` } });
    expect(await as(stack.adminToken).clients.list.query()).toEqual([]);
    for (const bearer of [access_token, stack.keys[ANA]]) {
      await expect(as(bearer).clients.list.query()).rejects.toMatchObject({ data: { httpStatus: 401 } });
      await expect(as(bearer).me.get.query()).rejects.toMatchObject({ data: { httpStatus: 401 } });
    }
  });

  test("another resource, on either leg", async () => {
    const client = await createOAuthClient(stack);
    const resource = "https://other.example/mcp";
    expect((await bo.open(client.authorizationUrl({ resource }))).searchParams.get("error")).toBe("invalid_target");
    const callback = await bo.consent(client.authorizationUrl());
    expect(await client.exchange(callback, { resource })).toMatchObject({ error: "invalid_target" });
  });

  test("a reused code, which also ends the tokens that it gave", async () => {
    const client = await createOAuthClient(stack);
    const callback = await bo.consent(client.authorizationUrl());
    const tokens = await client.exchange(callback);
    expect(await statusOf(stack, tokens.access_token)).toBe(200);
    expect(await client.exchange(callback)).toMatchObject({ error: "invalid_grant" });
    expect(await statusOf(stack, tokens.access_token)).toBe(401);
    expect(await client.refresh(tokens.refresh_token)).toMatchObject({ error: "invalid_grant" });
  });

  test("all but at most one of ten simultaneous uses of a code", async () => {
    const client = await createOAuthClient(stack);
    const callback = await bo.consent(client.authorizationUrl());
    const answers = await Promise.all(Array.from({ length: 10 }, () => client.exchange(callback)));
    expect(answers.filter(({ error }) => error === "invalid_grant").length).toBeGreaterThanOrEqual(9);
  });

  test("a missing or plain challenge, a wrong verifier, and another client's code", async () => {
    const client = await createOAuthClient(stack, {
      registration: { ...LOCAL_AGENT, token_endpoint_auth_method: "client_secret_post" },
    });
    for (const values of [
      { code_challenge: undefined, code_challenge_method: undefined },
      { code_challenge_method: "plain" },
    ])
      expect((await bo.open(client.authorizationUrl(values))).searchParams.get("error")).toBe("invalid_request");
    const callback = await bo.consent(client.authorizationUrl());
    expect(await client.exchange(callback, { code_verifier: "x".repeat(50) })).toMatchObject({
      error: "invalid_grant",
    });
    expect(await (await createOAuthClient(stack)).exchange(callback)).toMatchObject({ error: "invalid_grant" });
  });

  test("a redirect that was not registered, or an unknown client, without redirecting", async () => {
    const client = await createOAuthClient(stack);
    for (const values of [{ redirect_uri: "http://localhost/other" }, { client_id: "<script>\0" }]) {
      const response = await bo.request(client.authorizationUrl(values), { headers: { accept: "text/html" } });
      expect([response.status, response.headers.get("location")]).toEqual([400, null]);
      expect(await response.text()).toMatch(/could not be connected/);
    }
  });

  test.each([
    [{}],
    [{ redirect_uris: "x" }],
    [{ redirect_uris: ["http://other.example/"] }],
    [[]],
    [{ ...LOCAL_AGENT, client_name: 7 }],
    [{ ...LOCAL_AGENT, grant_types: ["client_credentials"] }],
  ])("the registration %j", async (metadata) => {
    expect(await register(stack, metadata)).toMatchObject({ status: 400, error_description: expect.any(String) });
  });
});

describe("revocation", () => {
  test.each(["access_token", "refresh_token"])("by the client, of its %s, ends both", async (kind) => {
    const { client, ...tokens } = await connected();
    await (await createOAuthClient(stack)).revoke(tokens[kind]);
    expect(await statusOf(stack, tokens.access_token)).toBe(200);
    expect(await client.revoke(tokens[kind])).toEqual({ status: 200 });
    expect(await statusOf(stack, tokens.access_token)).toBe(401);
    expect(await client.refresh(tokens.refresh_token)).toMatchObject({ error: "invalid_grant" });
  });

  test("by the user leaves no working token, even of refreshes under way", async () => {
    const { client, access_token, refresh_token } = await connected();
    const { id: agentId } = (await bo.api.me.agents.list.query()).find(({ clientId }) => clientId === client.id);
    const racing = Promise.all(Array.from({ length: 8 }, () => client.refresh(refresh_token)));
    await bo.api.me.agents.revoke.mutate({ agentId });
    const answers = await racing;
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    for (const tokens of [{ access_token, refresh_token }, ...answers.filter(({ error }) => !error)]) {
      expect(await statusOf(stack, tokens.access_token)).toBe(401);
      expect(await client.refresh(tokens.refresh_token)).toMatchObject({ error: "invalid_grant" });
    }
  });

  test("suspension stops a user's session, token, refresh token and key", async () => {
    const eli = await signIn(stack, ELI);
    const { client, access_token, refresh_token } = await connected(eli);
    stack.fake.patchUser(ELI, { suspended: true });
    await syncNow(stack.services);
    await expect(eli.api.me.get.query()).rejects.toMatchObject({ data: { httpStatus: 401 } });
    expect([await statusOf(stack, access_token), await statusOf(stack, stack.keys[ELI])]).toEqual([401, 401]);
    expect(await client.refresh(refresh_token)).toMatchObject({ error: "invalid_grant" });
  });
});

describe("as time passes", () => {
  test("racing refreshes all work, and a later reuse ends the authorization", async () => {
    const { client, refresh_token } = await connected();
    const racers = await Promise.all([1, 2, 3].map(() => client.refresh(refresh_token)));
    for (const { access_token } of racers) expect(await statusOf(stack, access_token)).toBe(200);
    stack.advance(MINUTE_MS);
    expect(await client.refresh(refresh_token)).toMatchObject({ error: "invalid_grant" });
    for (const { access_token } of racers) expect(await statusOf(stack, access_token)).toBe(401);
  });

  test("a code, a session, an access token, a key and an unused registration each expire", async () => {
    const { client, access_token, refresh_token } = await connected();
    const { key } = await bo.api.me.agents.createKey.mutate({ name: "Nightly", sees: "all", days: 1 });
    const unused = await createOAuthClient(stack);
    const callback = await bo.consent(client.authorizationUrl());
    stack.advance(3 * MINUTE_MS);
    expect(await client.exchange(callback)).toMatchObject({ error: "invalid_grant" });
    expect(await statusOf(stack, key)).toBe(200);

    stack.advance(DAY_MS + HOUR_MS);
    await expect(bo.api.me.get.query()).rejects.toMatchObject({ data: { httpStatus: 401 } });
    expect([await statusOf(stack, access_token), await statusOf(stack, key)]).toEqual([401, 401]);
    expect((await bo.request(unused.authorizationUrl())).status).toBe(400);

    await sweepSignIn(stack.services);
    const kept = (await stack.services.db.select().from(oauthClients)).map(({ id }) => id);
    expect([kept.includes(client.id), kept.includes(unused.id)]).toEqual([true, false]);
    expect((await readFile(stack, (await client.refresh(refresh_token)).access_token, "msa")).text).toBe("Net 30.");
  });

  test("one address's registrations are limited, and only for a while", async () => {
    stack.advance(10 * MINUTE_MS - (stack.services.now().getTime() % (10 * MINUTE_MS)));
    const answers = await Promise.all(Array.from({ length: 205 }, () => register(stack, LOCAL_AGENT)));
    expect(Object.groupBy(answers, ({ status }) => status)).toMatchObject({ 201: { length: 200 }, 429: { length: 5 } });
    stack.advance(10 * MINUTE_MS);
    expect((await register(stack, LOCAL_AGENT)).status).toBe(201);
  });

  test("an IPv6 host cannot pass the limit by changing its address", async () => {
    const registers = (address) => isThrottled(stack.services, "register", address);
    await Promise.all(Array.from({ length: 200 }, (_, index) => registers(`2001:db8::${index}`)));
    expect([await registers("2001:db8::abcd:1%eth0"), await registers("2001:db8:0:1::1")]).toEqual([true, false]);
  });
});
