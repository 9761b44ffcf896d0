import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Dispatcher, EnvHttpProxyAgent } from "undici";
import { Failure } from "../../decision/failure.ts";
import { Outage } from "./errors.ts";

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | Readable | undefined;
  /** The most that a successful answer may hold, once unzipped. */
  maxBytes?: number | undefined;
  signal: AbortSignal;
}

export interface HttpAnswer {
  status: number;
  contentType: string;
  body: Buffer;
}

export interface Http {
  send(request: HttpRequest): Promise<HttpAnswer>;
  close(): Promise<void>;
}

const MAX_METADATA_BYTES = 32 << 20;
const MAX_REDIRECTS = 3;

/** undici, at a third of the CPU of the Google client's own transport. `stallMs` bounds each silence. */
export function createHttp(stallMs: number): Http {
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: "",
    connectTimeout: stallMs,
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
  });

  async function send(request: HttpRequest, redirects: number): Promise<HttpAnswer> {
    const { origin, pathname, search } = new URL(request.url);
    const { method, headers, body, signal } = request;
    const response = await dispatcher.request({ origin, path: pathname + search, method, headers, body, signal });
    const { statusCode: status, headers: received } = response;
    if (
      method === "GET" &&
      status >= 300 &&
      status < 400 &&
      typeof received.location === "string" &&
      redirects < MAX_REDIRECTS
    ) {
      await response.body.dump();
      const next = new URL(received.location, origin);
      // The user's token stays with the host that it was meant for.
      return send({ ...request, url: next.href, headers: next.origin === origin ? headers : {} }, redirects + 1);
    }
    const maxBytes = status === 200 ? (request.maxBytes ?? MAX_METADATA_BYTES) : MAX_METADATA_BYTES;
    return { status, contentType: String(received["content-type"]), body: await collect(response, maxBytes) };
  }

  return {
    send: (request) =>
      send(request, 0).catch((cause: unknown) => {
        request.signal.throwIfAborted();
        throw cause instanceof Failure
          ? cause
          : new Outage("Drive could not be reached, or its answer broke off", "retry", cause);
      }),
    close: () => dispatcher.destroy(),
  };
}

/** Counts as it goes, since an export has no length header and may have no end. */
async function collect({ body, headers }: Dispatcher.ResponseData, maxBytes: number): Promise<Buffer> {
  const stream: Readable = headers["content-encoding"] === "gzip" ? pipeline(body, createGunzip(), () => {}) : body;
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    stream.on("error", reject).on("end", () => resolve(Buffer.concat(chunks, size)));
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else
        stream.destroy(
          new Failure(
            "too_large",
            `The file is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB. Ask the user for a smaller part of it.`,
          ),
        );
    });
  });
}
