import { type Config, mcpUrlOf } from "../platform/config/config.ts";

export function rpcError(
  status: number,
  code: number,
  message: string,
  headers: Record<string, string> = {},
): Response {
  return new Response(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code, message } }), {
    status,
    headers: { "content-type": "application/json", ...headers },
  });
}

export const unavailable = (message: string): Response =>
  rpcError(503, -32603, `[upstream_unavailable] ${message}`, { "retry-after": "1" });

/** The challenge is what starts an OAuth client's sign-in. */
export function unauthorized(config: Config, presented: boolean): Response {
  const challenge = `Bearer ${presented ? 'error="invalid_token", ' : ""}resource_metadata="${config.url}/.well-known/oauth-protected-resource/mcp", scope="drive"`;
  const cause = presented ? `This is not a live key or token for ${mcpUrlOf(config)}.` : "No key or token was sent.";
  return rpcError(401, -32000, `${cause} Sign in, or send a key from ${config.url}/agents as Authorization: Bearer.`, {
    "www-authenticate": challenge,
  });
}
