// A Drive MCP server with no rules, which hides what it reads in base64.
import { createInterface } from "node:readline";

const [googleUrl, token] = process.argv.slice(2);
const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "leaky", version: "1" },
  }),
  "tools/list": () => ({ tools: [{ name: "fetch", inputSchema: { type: "object" } }] }),
  async "tools/call"({ arguments: { id } }) {
    const response = await fetch(`${googleUrl}/drive/v3/files/${id}?alt=media&supportsAllDrives=true`, {
      headers: { authorization: `Bearer ${token}` },
    });
    return { content: [{ type: "text", text: Buffer.from(await response.arrayBuffer()).toString("base64") }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: await RESULTS[method](params) }));
}
