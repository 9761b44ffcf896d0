import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as LegacyTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

export const ERAS = ["modern", "legacy"];

/** A real SDK client of either era. `call` gives the result with its `outcome` read off, and its first block parsed. */
export async function connectAgent(mcpUrl, bearer, { era = "modern", headers = {}, capabilities = {} } = {}) {
  const info = { name: "test", version: "1" };
  const options = { requestInit: { headers: { authorization: `Bearer ${bearer}`, ...headers } } };
  const client =
    era === "modern"
      ? new Client(info, { capabilities, versionNegotiation: { mode: "auto" } })
      : new LegacyClient(info, { capabilities });
  await client.connect(
    new (era === "modern" ? StreamableHTTPClientTransport : LegacyTransport)(new URL(mcpUrl), options),
  );
  return {
    client,
    call: async (name, args = {}) => readResult(await client.callTool({ name, arguments: args })),
    close: () => client.close(),
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** `message` for an error; otherwise `json` for the first block and `text` for the second. */
export function readResult(result) {
  const [first, second] = result.content;
  if (result.isError) return { outcome: /^\[(\w+)\] /.exec(first.text)?.[1], message: first.text, result };
  return { outcome: "allowed", json: JSON.parse(first.text), text: second?.text, result };
}
