import { randomUUID } from "node:crypto";
import { agents, credentials } from "@picket/db";
import { type Core, createAdminToken, createKey, DAY_MS, hashToken, mcpUrlOf, newToken } from "@picket/server";
import type { AgentSpec } from "../scenario/schema.ts";
import { PRESETS } from "../scenario/vocabulary.ts";
import { userIdOf } from "../world/ids.ts";

/** Long enough for any clock that a scenario moves. */
export const CREDENTIAL_DAYS = 36_500;
const DAYS = 3650;

export interface Credential {
  agentId: string;
  secret: string;
}

/** One that sees all its user's picks. */
export async function mintKey(core: Core, email: string): Promise<string> {
  return (await createKey(core, { userId: userIdOf(email), name: "Command line", sees: "all", days: DAYS })).key;
}

/** A super admin's. */
export async function mintAdminToken(core: Core): Promise<string> {
  return (await createAdminToken(core, { name: "Harness", role: "super_admin", days: DAYS })).token;
}

/** An OAuth client and its access token, as if the user had consented while policy allowed it. */
export async function seedClient(
  { db, config, now }: Core,
  email: string,
  { name, client, sees }: AgentSpec & { name: string },
  { agentId, secret }: Credential = { agentId: randomUUID(), secret: newToken("picket_token") },
): Promise<Credential> {
  const createdAt = now();
  const presets = PRESETS.filter((preset) => preset === client);
  const clientId = presets.length > 0 ? `${name}-${agentId}` : client;
  const expiresAt = new Date(createdAt.getTime() + CREDENTIAL_DAYS * DAY_MS);
  await db.insert(agents).values({ id: agentId, userId: userIdOf(email), name, clientId, presets, sees, createdAt });
  await db.insert(credentials).values({ hash: hashToken(secret), agentId, audience: mcpUrlOf(config), expiresAt });
  return { agentId, secret };
}
