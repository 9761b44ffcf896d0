import type { IncomingMessage } from "node:http";
import { finished } from "node:stream";
import { Failure } from "../rules/decision/failure.ts";
import { rpcError } from "./http-errors.ts";

const MAX_BODY_BYTES = 4 << 20;

/** A client that is still sending sees a broken connection instead of the answer, so this much is read and dropped. */
const DRAIN_BYTES = 16 * MAX_BODY_BYTES;

/** Parsing takes time and memory by the value, not by the byte, and holds up every other call meanwhile. */
const MAX_VALUES = 100_000;

export interface Body {
  message: unknown;
  size: number;
}

/** The most that reading it would hold. */
export function bodySize({ headers }: IncomingMessage): number {
  return headers["transfer-encoding"]
    ? MAX_BODY_BYTES
    : Math.min(Number(headers["content-length"] ?? 0), MAX_BODY_BYTES);
}

const tooLarge = (limit: string): Response =>
  rpcError(413, -32000, `The request is over the limit of ${limit}. Send less in one call.`);

/** The parsed body, or the answer to a bad one. The SDK's own read goes through web streams, at twice a call's cost. */
export function readBody(incoming: IncomingMessage): Promise<Body | Response> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const overSize = (): void => resolve(tooLarge(`${MAX_BODY_BYTES >> 20} MB`));
    // Unlike a listener, this also hears of a hang-up that came while the request was waiting.
    finished(incoming, (cause) => {
      if (cause) reject(new Failure("upstream_unavailable", "The request broke off.", { cause }));
      else if (size > MAX_BODY_BYTES) overSize();
      else resolve(parse(Buffer.concat(chunks)));
    });
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else if (size > DRAIN_BYTES) overSize();
    });
  });
}

function parse(body: Buffer): Body | Response {
  if (body.length > MAX_VALUES && valuesIn(body) > MAX_VALUES) return tooLarge(`${MAX_VALUES} JSON values`);
  try {
    return { message: JSON.parse(new TextDecoder().decode(body)), size: body.length };
  } catch {
    return rpcError(400, -32700, "The request's body is not valid JSON. Send one JSON-RPC message.");
  }
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Counts the commas and openings outside strings, until there are too many. */
function valuesIn(body: Buffer): number {
  let values = 0;
  let inString = false;
  for (let at = 0; at < body.length && values <= MAX_VALUES; at++) {
    const byte = body[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) inString = !inString;
    else if (!inString && (byte === COMMA || byte === BRACKET || byte === BRACE)) values++;
  }
  return values;
}
