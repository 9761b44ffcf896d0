import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type RequestId,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { mcpUrlOf } from "../platform/config/config.ts";

const INTERNAL_ERROR = -32603;

function explain(url: string, error: unknown): string {
  if (!(error instanceof SdkHttpError))
    return `No answer from Picket at ${url}. Check PICKET_URL and that the server is running, then try again.`;
  if (error.status === 401)
    return `Picket does not accept PICKET_KEY: it is mistyped, expired or revoked. Make a new key at ${url}/agents.`;
  return `Picket answered with HTTP ${error.status}. ${error.message.slice(0, 300)}`;
}

/** Relays messages as they are, so that client and server agree on a protocol revision between themselves. */
export async function bridgeStdio(url: string, key: string): Promise<void> {
  const client = new StdioServerTransport();
  const server = new StreamableHTTPClientTransport(new URL(mcpUrlOf({ url })), {
    requestInit: { headers: { authorization: `Bearer ${key}` } },
  });
  const waiting = new Map<RequestId, { method: string; abort: AbortController }>();

  const reply = (message: JSONRPCMessage): void => void client.send(message).catch(() => client.close());

  function relay(request: JSONRPCRequest): void {
    const { id, method } = request;
    const abort = new AbortController();
    waiting.set(id, { method, abort });
    const fail = (error?: unknown): void => {
      if (!waiting.delete(id)) return;
      const message = explain(url, error);
      console.error(message);
      reply({ jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message } });
    };
    server.send(request, { requestSignal: abort.signal, onRequestStreamEnd: fail }).catch(fail);
  }

  client.onmessage = (message) => {
    if (isJSONRPCRequest(message)) return relay(message);
    if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      // Over HTTP, a call is cancelled by closing its connection.
      const id = message.params?.requestId as RequestId;
      const call = waiting.get(id);
      waiting.delete(id);
      return call?.abort.abort();
    }
    server.send(message).catch((error: unknown) => console.error(explain(url, error)));
  };

  server.onmessage = (message) => {
    if (isJSONRPCResponse(message) && message.id !== undefined) {
      // Older revisions settle on a version once, and expect it in a header from then on.
      if (waiting.get(message.id)?.method === "initialize" && "result" in message)
        server.setProtocolVersion(String(message.result.protocolVersion));
      waiting.delete(message.id);
    }
    reply(message);
  };

  client.onerror = (error) => console.error(`Could not read a message from the client: ${error.message}`);
  client.onclose = () => {
    waiting.clear();
    void server.close();
  };
  await server.start();
  await client.start();
}
