import { constants } from "node:http2";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Dispatcher } from "undici";
import { Failure } from "../../rules/decision/failure.ts";
import { Outage } from "./errors.ts";

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  /** Never a stream, which undici could not send again when an HTTP/2 connection closes ahead of it. */
  body?: string | Buffer | undefined;
  /** The longest silence, where it is not the usual one. */
  stallMs?: number | undefined;
  /** The most that a successful answer may hold, once unzipped. */
  maxBytes?: number | undefined;
  signal: AbortSignal;
}

export interface HttpAnswer {
  status: number;
  contentType: string;
  location?: string | string[] | undefined;
  body: Buffer;
}

const MAX_METADATA_BYTES = 32 << 20;
const unzip = promisify(gunzip);

export const tooLarge = (maxBytes: number): Failure =>
  new Failure(
    "too_large",
    `The file is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB. Ask the user for a smaller part of it.`,
  );

/** One request and its whole answer, by undici's callbacks, which cost far less than its streams. */
export function exchange(dispatcher: Dispatcher, request: HttpRequest): Promise<HttpAnswer> {
  const { method, headers, body, signal, stallMs } = request;
  const { origin, pathname, search } = request.url;
  const { promise, resolve, reject } = Promise.withResolvers<HttpAnswer>();
  const chunks: Buffer[] = [];
  let head: Omit<HttpAnswer, "body">;
  let maxBytes = MAX_METADATA_BYTES;
  let zipped = false;
  let size = 0;
  let running: Dispatcher.DispatchController | undefined;

  function stop(reason: Error): void {
    reject(reason);
    running?.abort(reason);
  }
  const abort = (): void => stop(signal.reason);

  async function unzipped(bytes: Buffer): Promise<HttpAnswer> {
    try {
      return { ...head, body: await unzip(bytes, { maxOutputLength: maxBytes }) };
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE" ? tooLarge(maxBytes) : error;
    }
  }

  signal.throwIfAborted();
  signal.addEventListener("abort", abort);
  dispatcher.dispatch(
    { origin, path: pathname + search, method, headers, body, headersTimeout: stallMs, bodyTimeout: stallMs },
    {
      onRequestStart(controller) {
        running = controller;
        if (signal.aborted) abort();
      },
      onResponseStart(_, status, received) {
        head = { status, contentType: String(received["content-type"]), location: received.location };
        zipped = received["content-encoding"] === "gzip";
        if (status === 200) maxBytes = request.maxBytes ?? maxBytes;
      },
      // Counted as it comes, since an export has no length header and may have no end.
      onResponseData(_, chunk) {
        size += chunk.length;
        // Zipping makes random bytes a little longer.
        if (size > (zipped ? maxBytes * 1.01 + 1024 : maxBytes)) stop(tooLarge(maxBytes));
        else chunks.push(chunk);
      },
      onResponseEnd() {
        const bytes = Buffer.concat(chunks, size);
        resolve(zipped ? unzipped(bytes) : { ...head, body: bytes });
      },
      onResponseError(_, error) {
        const unsent = !running || Reflect.get(error, "http2ErrorCode") === constants.NGHTTP2_REFUSED_STREAM;
        reject(unsent ? new Outage("Drive could not be reached", "unsent", error) : error);
      },
    },
  );
  return promise.finally(() => signal.removeEventListener("abort", abort));
}
