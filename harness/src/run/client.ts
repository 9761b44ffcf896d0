import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from "@modelcontextprotocol/client";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as LegacyTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Era } from "../scenario/vocabulary.ts";

export const CLIENT_INFO = { name: "picket-harness", version: "1" };

export interface Session {
  callTool(call: { name: string; arguments: Record<string, unknown> }): Promise<unknown>;
  listTools(): Promise<{ tools: { name: string }[] }>;
  close(): Promise<void>;
}

export interface Sender {
  era: Era;
  credential: string;
  address: string | undefined;
}

export interface Exchange<Result> {
  result?: Result;
  /** `unauthorized`, or else what the client threw. */
  error?: string;
  /** Every header and body that came back. */
  bytes: Uint8Array;
}

export interface Clients {
  exchange<Result>(sender: Sender, use: (session: Session) => Promise<Result>): Promise<Exchange<Result>>;
  close(): Promise<void>;
}

async function connect(era: Era, url: URL, fetch: typeof globalThis.fetch): Promise<Session> {
  if (era === "legacy") {
    const client = new LegacyClient(CLIENT_INFO);
    await client.connect(new LegacyTransport(url, { fetch }));
    return client;
  }
  const client = new ModernClient(CLIENT_INFO, { versionNegotiation: { mode: "auto" } });
  await client.connect(new ModernTransport(url, { fetch }));
  return client;
}

/** One real MCP client of each era, for one exchange at a time. The server is stateless, so callers can share them. */
export function openClients(mcpUrl: string): Clients {
  const sessions = new Map<Era, Session>();
  let current: { sender: Sender; chunks: Uint8Array[]; status?: number };

  const tap: typeof fetch = async (url, init) => {
    const exchange = current;
    const headers = new Headers(init?.headers);
    headers.set("authorization", `Bearer ${exchange.sender.credential}`);
    if (exchange.sender.address) headers.set("x-forwarded-for", exchange.sender.address);
    const response = await fetch(url, { ...init, headers });
    const body = await response.bytes();
    exchange.chunks.push(Buffer.from(`${[...response.headers].join("\n")}\n`), body);
    if (init?.method === "POST") exchange.status = response.status;
    return new Response(body.length > 0 ? body : null, response);
  };

  return {
    async exchange(sender, use) {
      current = { sender, chunks: [] };
      try {
        const session = sessions.get(sender.era) ?? (await connect(sender.era, new URL(mcpUrl), tap));
        sessions.set(sender.era, session);
        return { result: await use(session), bytes: Buffer.concat(current.chunks) };
      } catch (error) {
        return { error: current.status === 401 ? "unauthorized" : String(error), bytes: Buffer.concat(current.chunks) };
      }
    },
    async close() {
      await Promise.all(sessions.values().map((session) => session.close()));
    },
  };
}
