import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { FakeGoogle } from "./fake.ts";

export interface ServedFake {
  url: string;
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 256 * 1024 * 1024;

async function* bounded(request: IncomingMessage): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Error("The body is over 256 MB.");
    yield chunk;
  }
}

async function serve(fake: FakeGoogle, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const gone = new AbortController();
  response.once("close", () => response.writableFinished || gone.abort());
  const { status, headers, body } = await fake.answer({
    method: request.method ?? "GET",
    url: new URL(`http://${request.headers.host}${request.url}`),
    header: (name) => request.headers[name]?.toString() ?? null,
    body: () => buffer(bounded(request)),
    signal: gone.signal,
  });
  if (body instanceof ReadableStream) await pipeline(body, response.writeHead(status, headers));
  else response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body ?? "") }).end(body);
}

/**
 * Serves the fake on loopback; port 0, the default, picks a free one. Requests go straight to the resolver behind the
 * MSW handlers, because web streams would cost several times what the answer does, and benchmarks run through here.
 */
export async function serveFake(fake: FakeGoogle, { port = 0 }: { port?: number } = {}): Promise<ServedFake> {
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    serve(fake, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
