import { Agent, request } from "node:http";

const MODERN = "2026-07-28";
const LEGACY = "2025-11-25";
const CLIENT = { name: "bench", version: "1" };

/** The same thin client for every side, since an SDK's own cost would hide the servers'. */
export async function connect(mcpUrl, { bearer, era = "legacy" } = {}) {
  const agent = new Agent({ keepAlive: true });
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "mcp-protocol-version": era === "modern" ? MODERN : LEGACY,
    ...(bearer && { authorization: `Bearer ${bearer}` }),
  };
  const { hostname, port, pathname: path } = new URL(mcpUrl);
  let id = 0;

  const post = (message, more) =>
    new Promise((resolve, reject) => {
      const options = { hostname, port, path, method: "POST", agent, headers: { ...headers, ...more } };
      const read = (response) => {
        const chunks = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => resolve({ headers: response.headers, body: Buffer.concat(chunks) }));
      };
      request(options, read)
        .on("error", reject)
        .end(JSON.stringify({ jsonrpc: "2.0", ...message }));
    });

  if (era === "legacy") {
    const opened = await post({
      id: ++id,
      method: "initialize",
      params: { protocolVersion: LEGACY, capabilities: {}, clientInfo: CLIENT },
    });
    if (opened.headers["mcp-session-id"]) headers["mcp-session-id"] = opened.headers["mcp-session-id"];
    await post({ method: "notifications/initialized" });
  }
  const meta = (key) => `io.modelcontextprotocol/${key}`;
  const _meta =
    era === "modern"
      ? { [meta("protocolVersion")]: MODERN, [meta("clientCapabilities")]: {}, [meta("clientInfo")]: CLIENT }
      : undefined;

  /** Throws unless the answer holds `expected` at least `times` times, so that no error is ever timed. */
  return async function call(name, args, expected, times = 1) {
    const more = _meta && { "mcp-method": "tools/call", "mcp-name": name };
    const { body } = await post({ id: ++id, method: "tools/call", params: { name, arguments: args, _meta } }, more);
    let at = -1;
    for (let seen = 0; seen < times; seen++) {
      at = body.indexOf(expected, at + 1);
      if (at < 0) throw new Error(`${name} did not give what was expected: ${body.toString().slice(0, 400)}`);
    }
  };
}
