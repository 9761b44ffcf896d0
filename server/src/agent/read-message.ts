import type { IncomingMessage } from "node:http";
import { rpcError } from "./http-errors.ts";

export const MAX_BODY_BYTES: number = 4 << 20;

/** A client that is still sending sees a broken connection instead of the answer, so this much is read and dropped. */
const DRAIN_BYTES = 16 * MAX_BODY_BYTES;

/** The parsed body, or the answer to a bad one. The SDK's own read goes through web streams, at twice a call's cost. */
export function readMessage(incoming: IncomingMessage): Promise<{ message: unknown } | Response> {
  const tooLarge = (): Response =>
    rpcError(413, -32000, `The request is over the limit of ${MAX_BODY_BYTES >> 20} MB. Send less in one call.`);
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    incoming
      .on("error", reject)
      .on("end", () => resolve(size > MAX_BODY_BYTES ? tooLarge() : parse(Buffer.concat(chunks))));
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else if (size > DRAIN_BYTES) resolve(tooLarge());
    });
  });
}

function parse(body: Buffer): { message: unknown } | Response {
  try {
    return { message: JSON.parse(new TextDecoder().decode(body)) };
  } catch {
    return rpcError(400, -32700, "The request's body is not valid JSON. Send one JSON-RPC message.");
  }
}
