import { hash, randomUUID } from "node:crypto";
import { connectAgent } from "../support/mcp.ts";

export const LOCAL_AGENT = {
  client_name: "Local agent",
  redirect_uris: ["http://localhost/callback"],
  token_endpoint_auth_method: "none",
};

const defined = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined));
const answerOf = async (response) => ({ status: response.status, ...JSON.parse((await response.text()) || "{}") });

export function register({ url }, metadata, send = fetch) {
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(metadata) };
  return send(`${url}/oauth/register`, init).then(answerOf);
}

/** An OAuth client that sends exactly what it is told to, where an SDK would put a mistake right. */
export async function createOAuthClient(stack, options = {}) {
  const { registration = LOCAL_AGENT, authenticate, send = fetch } = options;
  const server = await (await send(`${stack.url}/.well-known/oauth-authorization-server`)).json();
  const client = options.client ?? (await register(stack, registration, send));
  if (!client.client_id) throw new Error(`The client was not registered: ${JSON.stringify(client)}`);
  const { client_id, client_secret } = client;
  const redirect_uri = options.redirectUri ?? client.redirect_uris[0];
  const resource = "resource" in options ? options.resource : stack.mcpUrl;
  const verifier = randomUUID() + randomUUID();

  const post = async (endpoint, values) => {
    const body = defined({ client_id, client_secret, ...(await authenticate?.(server)), ...values });
    return answerOf(await send(endpoint, { method: "POST", body }));
  };
  const authorizationUrl = (values = {}) =>
    `${server.authorization_endpoint}?${defined({
      client_id,
      redirect_uri,
      resource,
      response_type: "code",
      scope: options.scope,
      state: "the client's state",
      code_challenge: hash("sha256", verifier, "base64url"),
      code_challenge_method: "S256",
      ...values,
    })}`;
  const exchange = (callback, values = {}) =>
    post(server.token_endpoint, {
      grant_type: "authorization_code",
      code: callback.searchParams.get("code"),
      code_verifier: verifier,
      redirect_uri,
      resource,
      ...values,
    });

  return {
    id: client_id,
    secret: client_secret,
    authorizationUrl,
    exchange,
    connect: async (visitor, choice) => exchange(await visitor.consent(authorizationUrl(), choice)),
    refresh: (refresh_token, values = {}) =>
      post(server.token_endpoint, { grant_type: "refresh_token", refresh_token, ...values }),
    revoke: (token) => post(server.revocation_endpoint, { token }),
  };
}

/** The HTTP answer of `/mcp` to this bearer. */
export function knock({ mcpUrl }, bearer, send = fetch) {
  return send(mcpUrl, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...(bearer && { authorization: `Bearer ${bearer}` }),
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
}

export const statusOf = async (...args) => (await knock(...args)).status;

export async function readFile({ mcpUrl }, bearer, fileId) {
  await using agent = await connectAgent(mcpUrl, bearer);
  return await agent.call("drive_read_picked_file", { file_id: fileId });
}
