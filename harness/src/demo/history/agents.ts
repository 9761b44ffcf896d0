import { randomUUID } from "node:crypto";
import { credentials } from "@picket/db";
import { allowConsent, hashToken, identifyClient, newToken, openConsentRequest, takeConsent } from "@picket/server";
import type { Stack } from "../../stack/stack.ts";
import { userIdOf } from "../../world/ids.ts";

/** Known by the address of a metadata document, which the demo never fetches. */
const CLIENTS = {
  Claude: ["https://claude.ai/oauth/mcp-oauth-client-metadata", "https://claude.ai/api/mcp/auth_callback"],
  "Claude Code": ["https://claude.ai/oauth/claude-code-client-metadata", "http://localhost/callback"],
  ChatGPT: ["https://chatgpt.com/oauth/client.json", "https://chatgpt.com/connector_platform_oauth_redirect"],
  "Visual Studio Code": ["https://vscode.dev/oauth/client-metadata.json", "https://vscode.dev/redirect"],
  MinuteTaker: ["https://minutetaker.example/oauth/client.json", "https://minutetaker.example/callback"],
} as const;

export type ClientName = keyof typeof CLIENTS;

export interface Agent {
  id: string;
  email: string;
  bearer: string;
}

/** Takes a person through consent, without the redirects around it. Undefined if policy refuses the client. */
export async function connectAgent(
  { services, mcpUrl }: Stack,
  email: string,
  clientName: ClientName,
  sees: "all" | "assigned" = "all",
): Promise<Agent | undefined> {
  const [clientId, redirectUri] = CLIENTS[clientName];
  const claims = { id: clientId, name: clientName, redirectUris: [redirectUri], registration: "document" } as const;
  const { presets, verified } = identifyClient(claims, redirectUri);
  const [uid, userId] = [randomUUID(), userIdOf(email)];
  await openConsentRequest(services, { uid, userId, clientId, clientName, redirectUri, presets, verified });
  await allowConsent(services, { uid, userId, sees });
  const id = await takeConsent(services, uid, userId);
  if (!id) return undefined;

  // It stands in for the access tokens that the client would have refreshed, and nobody else ever learns it.
  const bearer = newToken("picket_demo");
  await services.db
    .insert(credentials)
    .values({ hash: hashToken(bearer), agentId: id, audience: mcpUrl, expiresAt: new Date(Date.now() + 600_000) });
  return { id, email, bearer };
}
