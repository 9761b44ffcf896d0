// The server is stateless, so one POST with no handshake is a whole call.

export const MCP_HEADERS = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };

export const toolCall = (name: string, input: object): string =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } });

export async function callTool(mcpUrl: string, bearer: string, name: string, input: object): Promise<void> {
  const headers = { ...MCP_HEADERS, Authorization: `Bearer ${bearer}` };
  const response = await fetch(mcpUrl, { method: "POST", headers, body: toolCall(name, input) });
  const body = await response.text();
  if (!response.ok) throw new Error(`${name} was answered with HTTP ${response.status}: ${body}`);
}
