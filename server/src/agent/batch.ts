import { pMapIterable } from "p-map";
import { rpcError } from "./http-errors.ts";
import type { Reply } from "./reply.ts";
import { speaksModern } from "./transport.ts";

const MAX_MESSAGES = 100;
const AT_ONCE = 4;

/**
 * Answers each message of a batch as a request of its own, so that each is admitted, limited and audited by itself and
 * none can cancel another. A message is begun only once the agent has read the earlier answers.
 */
export async function answerBatch(
  request: Request,
  messages: unknown[],
  reply: Reply,
  answerOne: (message: unknown, reply: Reply) => Promise<Response>,
): Promise<Response> {
  if (speaksModern(request))
    return rpcError(400, -32600, "This revision of MCP has no batches. Send one message a request.");
  if (messages.length > MAX_MESSAGES || !messages.some((message) => Object.hasOwn(Object(message), "jsonrpc")))
    return rpcError(400, -32600, `A batch holds from 1 to ${MAX_MESSAGES} messages. Send that many at a time.`);

  async function* answers(): AsyncGenerator<Uint8Array> {
    const answered = pMapIterable(
      messages,
      async (message) => {
        const part = reply.part();
        return { part, bytes: await bytesOf(await answerOne(message, part), message) };
      },
      { concurrency: AT_ONCE },
    );
    let before = "[";
    for await (const { part, bytes } of answered) {
      if (bytes.length > 0) {
        yield Buffer.from(before);
        yield bytes;
        before = ",";
      }
      part.end();
    }
    if (before === ",") yield Buffer.from("]");
  }

  // Until the first answer it is not known whether there will be any: notifications get none.
  const rest = answers();
  const first = await rest.next();
  if (first.done) return new Response(null, { status: 202 });
  async function* body(): AsyncGenerator<Uint8Array> {
    yield first.value as Uint8Array;
    yield* rest;
  }
  return new Response(ReadableStream.from(body()), {
    headers: { "content-type": "application/json", "transfer-encoding": "chunked" },
  });
}

/** What would have been an HTTP error goes into the batch under its message's id. */
async function bytesOf(response: Response, message: unknown): Promise<Uint8Array> {
  if (response.ok) return response.bytes();
  const { id } = (message ?? {}) as { id?: unknown };
  const error = (await response.json()) as object;
  return Buffer.from(JSON.stringify({ ...error, id: typeof id === "string" || typeof id === "number" ? id : null }));
}
