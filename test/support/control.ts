import { agents, credentials, eq, orgUnits } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { hashToken, newToken } from "@picket/server/platform/secrets/token.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { grantRole } from "@picket/server/records/roles/grant.ts";
import { createSession } from "@picket/server/sign-in/sessions.ts";
import { createTRPCClient, httpLink } from "@trpc/client";
import { connectAgent } from "./mcp.ts";

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** What a signed-in person's browser sends from Picket's own pages. */
export async function sessionHeaders(stack, email) {
  const { cookie } = await createSession(stack.services, userIdOf(email));
  return { cookie, origin: stack.url };
}

/** A real tRPC client. By default it is the stack's super admin token. */
export function controlClient(stack, headers = bearer(stack.adminToken)) {
  return createTRPCClient({ links: [httpLink({ url: `${stack.url}/trpc`, headers })] });
}

export const signedIn = async (stack, email) => controlClient(stack, await sessionHeaders(stack, email));

export async function orgUnitId(stack, path) {
  const [unit] = await stack.services.db.select().from(orgUnits).where(eq(orgUnits.path, path));
  return unit.id;
}

/** Gives a person a role, and returns their session's headers. `path` is an OU admin's OU. */
export async function withRole(stack, email, role, path) {
  await grantRole(stack.services, { userId: userIdOf(email), role, orgUnitId: path && (await orgUnitId(stack, path)) });
  return sessionHeaders(stack, email);
}

/** `OK`, or the error's code. */
export const codeOf = (promise) =>
  promise.then(
    () => "OK",
    (error) => error.data?.code ?? Promise.reject(error),
  );

/** One tool call by a client of its own. */
export async function callOnce(stack, token, tool, args, options) {
  await using agent = await connectAgent(stack.mcpUrl, token, options);
  return await agent.call(tool, args);
}

/** What consent leaves behind, for tests that are not about OAuth itself. */
export async function consentedAgent({ services, mcpUrl }, email, clientId, presets = []) {
  const token = newToken("picket_access");
  const createdAt = services.now();
  const [{ id }] = await services.db
    .insert(agents)
    .values({ userId: userIdOf(email), name: `Client ${clientId}`, clientId, presets, sees: "all", createdAt })
    .returning();
  const expiresAt = new Date(createdAt.getTime() + 365 * DAY_MS);
  await services.db.insert(credentials).values({ hash: hashToken(token), agentId: id, audience: mcpUrl, expiresAt });
  return { id, token };
}
