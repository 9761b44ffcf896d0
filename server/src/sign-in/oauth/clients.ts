import { randomUUID } from "node:crypto";
import { agents, and, desc, eq, gt, isNotNull, isNull, oauthClients, or } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { newToken } from "../../platform/secrets/token.ts";
import { revokeAgent } from "../../records/agents/revoke.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { after, LIFETIMES } from "../lifetimes.ts";
import { cleanName } from "./client-metadata.ts";

type Metadata = Record<string, unknown>;

export const clientSecretContext = (clientId: string): string => `client secret ${clientId}`;

function rowOf(
  core: Core,
  id: string,
  { client_secret: secret, ...metadata }: Metadata,
): typeof oauthClients.$inferInsert {
  const sealed = typeof secret === "string" ? core.vault.seal(clientSecretContext(id), secret) : null;
  return { id, metadata, secret: sealed, createdAt: core.now() };
}

/** A client that registered itself. It expires unless somebody consents to it. */
export async function saveDynamicClient(core: Core, id: string, metadata: Metadata): Promise<void> {
  const expiresAt = after(core.now(), LIFETIMES.unusedClient);
  await core.db.insert(oauthClients).values({ ...rowOf(core, id, metadata), expiresAt });
}

export async function findClient(
  core: Core,
  id: string,
): Promise<{ metadata: Metadata; byAdmin: boolean } | undefined> {
  if (!/^[\w-]{1,100}$/.test(id)) return undefined;
  const [row] = await core.db
    .select()
    .from(oauthClients)
    .where(and(eq(oauthClients.id, id), or(isNull(oauthClients.expiresAt), gt(oauthClients.expiresAt, core.now()))));
  if (!row) return undefined;
  const secret = row.secret === null ? undefined : core.vault.open(clientSecretContext(id), row.secret);
  // Its key was dropped too early. An unknown client registers again; a half-known one would only fail.
  if (row.secret !== null && secret === undefined) return undefined;
  return { metadata: { ...row.metadata, client_secret: secret }, byAdmin: row.registeredBy !== null };
}

export interface ClientRegistration {
  name: string;
  redirectUris: string[];
  /** Whether the client can keep a secret, as a server can and a desktop program cannot. */
  confidential: boolean;
}

export async function registerClient(
  core: Core,
  { name, redirectUris, confidential }: ClientRegistration,
  actor: string,
): Promise<{ clientId: string; clientSecret: string | null }> {
  const clientId = randomUUID();
  const clientSecret = confidential ? newToken("picket_client") : null;
  const row = rowOf(core, clientId, {
    client_id: clientId,
    client_name: cleanName(name),
    client_secret: clientSecret,
    redirect_uris: redirectUris,
    token_endpoint_auth_method: confidential ? "client_secret_basic" : "none",
  });
  await core.db.transaction(async (tx) => {
    await tx.insert(oauthClients).values({ ...row, registeredBy: actor });
    await recordEvent(tx, { time: row.createdAt, event: "client_registered", actor, agent: clientId });
  });
  return { clientId, clientSecret };
}

export interface RegisteredClient extends ClientRegistration {
  clientId: string;
  registeredBy: string | null;
  createdAt: Date;
}

/** The clients that admins registered by hand. */
export async function listClients(core: Core): Promise<RegisteredClient[]> {
  const rows = await core.db
    .select()
    .from(oauthClients)
    .where(isNotNull(oauthClients.registeredBy))
    .orderBy(desc(oauthClients.createdAt));
  return rows.map(({ id, metadata, secret, registeredBy, createdAt }) => ({
    clientId: id,
    name: metadata.client_name as string,
    redirectUris: metadata.redirect_uris as string[],
    confidential: secret !== null,
    registeredBy,
    createdAt,
  }));
}

/** Removes a client and ends everyone's consent to it. Undefined if there is no such client. */
export async function removeClient(
  core: Core,
  clientId: string,
  actor: string,
): Promise<{ revokedAgents: number } | undefined> {
  const revokeAll = async (): Promise<number> => {
    const live = await core.db
      .select({ agentId: agents.id, userId: agents.userId })
      .from(agents)
      .where(and(eq(agents.clientId, clientId), isNull(agents.revokedAt)));
    for (const agent of live) await revokeAgent(core, { ...agent, actor });
    return live.length;
  };
  if (!(await core.db.$count(oauthClients, eq(oauthClients.id, clientId)))) return undefined;
  // Before, so that a failure leaves a client that can be removed again; and after, for consents given meanwhile.
  const revoked = await revokeAll();
  await core.db.transaction(async (tx) => {
    await tx.delete(oauthClients).where(eq(oauthClients.id, clientId));
    await recordEvent(tx, { time: core.now(), event: "client_removed", actor, agent: clientId });
  });
  return { revokedAgents: revoked + (await revokeAll()) };
}
