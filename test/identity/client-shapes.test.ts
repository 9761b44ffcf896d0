import { randomUUID } from "node:crypto";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, readFile } from "./oauth-client.ts";
import { BO, WORLD } from "./world.ts";

const CLAUDE = "https://claude.ai/oauth/mcp-oauth-client-metadata";
const CLAUDE_CODE = "https://claude.ai/oauth/claude-code-client-metadata";
const CHATGPT = "https://chatgpt.com/oauth/client.json";
const VSCODE = "https://vscode.dev/oauth/client-metadata.json";
const GRANTS = ["authorization_code", "refresh_token"];
const PUBLIC = { grant_types: GRANTS, response_types: ["code"], token_endpoint_auth_method: "none" };

const chatgptKeys = await generateKeyPair("RS256");
const vscode = {
  ...PUBLIC,
  client_name: "Visual Studio Code",
  grant_types: [...GRANTS, "urn:ietf:params:oauth:grant-type:device_code"],
  redirect_uris: ["http://127.0.0.1:33418/", "https://vscode.dev/redirect"],
};
const cursor = {
  ...PUBLIC,
  client_name: "Cursor",
  redirect_uris: [
    "cursor://anysphere.cursor-mcp/oauth/callback",
    "https://www.cursor.com/agents/mcp/oauth/callback",
    "http://localhost:8787/callback",
  ],
};

/** What the server is given in place of the vendors' websites. */
const DOCUMENTS = {
  [CLAUDE]: {
    ...PUBLIC,
    client_name: "Claude",
    grant_types: [...GRANTS, "urn:ietf:params:oauth:grant-type:jwt-bearer"],
    redirect_uris: ["https://claude.ai/api/mcp/auth_callback"],
  },
  [CLAUDE_CODE]: {
    ...PUBLIC,
    client_name: "Claude Code",
    redirect_uris: ["http://localhost/callback", "http://127.0.0.1/callback"],
  },
  [CHATGPT]: {
    client_name: "ChatGPT",
    grant_types: GRANTS,
    redirect_uris: ["https://chatgpt.com/connector_platform_oauth_redirect"],
    token_endpoint_auth_method: "private_key_jwt",
    token_endpoint_auth_methods_supported: ["none", "private_key_jwt"],
    token_endpoint_auth_signing_alg: "RS256",
    jwks_uri: "https://chatgpt.com/oauth/jwks.json",
  },
  "https://chatgpt.com/oauth/jwks.json": { keys: [await exportJWK(chatgptKeys.publicKey)] },
  [VSCODE]: vscode,
};

const stack = await startTestStack(WORLD, {
  fetchClientDocument: async (url) =>
    DOCUMENTS[url] ? Response.json({ client_id: String(url), ...DOCUMENTS[url] }) : new Response(null, { status: 404 }),
});
afterAll(() => stack.close());
const bo = await signIn(stack, BO);

const byDocument = (id) => ({ client: { client_id: id, ...DOCUMENTS[id] } });
const signedBy = (key) => async (server) => ({
  client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
  client_assertion: await new SignJWT({ iss: CHATGPT, sub: CHATGPT, aud: server.token_endpoint, jti: randomUUID() })
    .setProtectedHeader({ alg: "RS256" })
    .setIssuedAt()
    .setExpirationTime("1m")
    .sign(key),
});

test.each([
  ["Claude", { ...byDocument(CLAUDE), scope: "drive offline_access" }, true],
  [
    "Claude, registering with a secret",
    { registration: { ...DOCUMENTS[CLAUDE], token_endpoint_auth_method: "client_secret_post", scope: "claudeai" } },
    true,
  ],
  [
    "Claude Code, on a random port",
    { ...byDocument(CLAUDE_CODE), redirectUri: "http://localhost:51873/callback" },
    false,
  ],
  ["ChatGPT", { ...byDocument(CHATGPT), authenticate: signedBy(chatgptKeys.privateKey), scope: "openid drive" }, true],
  ["VS Code", { ...byDocument(VSCODE), scope: "drive" }, false],
  ["VS Code, registering", { registration: vscode, redirectUri: "https://vscode.dev/redirect" }, true],
  ["Cursor, with its own scheme", { registration: cursor }, false],
  ["Cursor, in the cloud", { registration: cursor, redirectUri: cursor.redirect_uris[1] }, true],
  [
    "Gemini CLI, naming no resource",
    {
      registration: { ...PUBLIC, scope: "", redirect_uris: ["http://localhost:7777/oauth/callback"] },
      redirectUri: "http://localhost:40211/oauth/callback",
      resource: undefined,
    },
    false,
  ],
])("a client shaped like %s gets a token under the default policy, and refreshes it", async (_, options, verified) => {
  const client = await createOAuthClient(stack, options);
  const uid = (await bo.open(client.authorizationUrl())).pathname.split("/").pop();
  const view = await bo.api.consent.get.query({ uid });
  expect(view).toMatchObject({ client: { id: client.id, verified }, refusal: null, connect: null, picks: 1 });
  await bo.api.consent.allow.mutate({ uid, sees: "all" });
  const callback = await bo.open(view.returnUrl);
  expect(Object.fromEntries(callback.searchParams)).toMatchObject({ iss: stack.url, state: "the client's state" });

  const tokens = await client.exchange(callback);
  expect(tokens).toMatchObject({ status: 200, token_type: "Bearer", scope: "drive" });
  expect(tokens.id_token).toBeUndefined();
  expect((await readFile(stack, tokens.access_token, "msa")).text).toBe("Net 30.");

  const renewed = await client.refresh(tokens.refresh_token, { scope: options.scope });
  expect(renewed.refresh_token).not.toBe(tokens.refresh_token);
  expect((await readFile(stack, renewed.access_token, "msa")).text).toBe("Net 30.");
});

test("a client that publishes a key must sign with it, and no assertion works twice", async () => {
  const stranger = signedBy((await generateKeyPair("RS256")).privateKey);
  for (const authenticate of [undefined, stranger]) {
    const client = await createOAuthClient(stack, { ...byDocument(CHATGPT), authenticate });
    expect(await client.connect(bo)).toMatchObject({ error: "invalid_client" });
  }
  let assertion = null;
  const authenticate = (server) => (assertion ??= signedBy(chatgptKeys.privateKey)(server));
  const client = await createOAuthClient(stack, { ...byDocument(CHATGPT), authenticate });
  const { refresh_token } = await client.connect(bo);
  expect(await client.refresh(refresh_token)).toMatchObject({ error: "invalid_client" });
});

test("a metadata URL with no document behind it ends on a page, and redirects nowhere", async () => {
  const client = await createOAuthClient(stack, { client: { ...DOCUMENTS[CLAUDE], client_id: `${CLAUDE}-gone` } });
  const response = await bo.request(client.authorizationUrl(), { headers: { accept: "text/html" } });
  expect([response.status, response.headers.get("location")]).toEqual([400, null]);
  expect(await response.text()).toContain("metadata document fetch failed");
});
