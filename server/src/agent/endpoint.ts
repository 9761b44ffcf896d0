import { once } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { withPlacement } from "../gate/caller.ts";
import type { Gate } from "../gate/gate.ts";
import { LEAST_REQUEST_BYTES, noRoomFor } from "../gate/limits/limits.ts";
import { type AgentRequest, DATABASE_DOWN, runCall } from "../gate/run-call.ts";
import { clientAddress } from "../platform/client-address.ts";
import { hashToken } from "../platform/secrets/token.ts";
import { awaitAnswer } from "../records/approvals/answer.ts";
import type { Admission } from "../records/calls/admit.ts";
import { Failure } from "../rules/decision/failure.ts";
import { answerBatch } from "./batch.ts";
import { rpcError, unauthorized, unavailable } from "./http-errors.ts";
import { createOriginCheck } from "./origin.ts";
import { peekCall } from "./peek.ts";
import { type Body, bodySize, readBody } from "./read-body.ts";
import { openReply, type Reply } from "./reply.ts";
import { createServerFactory } from "./server.ts";
import { serve } from "./transport.ts";

/** A body up to this size takes no more memory than its socket does, so it is read before its sender is known. */
const SMALL_BODY_BYTES = 16 << 10;

/** One HTTP request. `hash` is its bearer's. */
interface Exchange {
  request: Request;
  hash: string;
  address: string | null;
  reply: Reply;
}

/** `/mcp`: lets in live credentials of active users, and hands their messages to the SDK one at a time. */
export function createMcpEndpoint(gate: Gate): (request: Request, bindings: HttpBindings) => Promise<Response> {
  const { config, calls, limits, log } = gate;
  const originIsAllowed = createOriginCheck(config.url);
  const makeServer = createServerFactory(gate);

  const admit = (hash: string, file?: string, counts = false): Promise<Admission | undefined> =>
    withPlacement(gate, (again) => calls.admit({ hash, file, counts: counts && !again }));

  async function answerMessage(exchange: Exchange, { message, size }: Body, mayStream: boolean): Promise<Response> {
    const { request, hash, address, reply } = exchange;
    const startedAt = performance.now();
    const call = peekCall(message);
    const first = await admit(hash, call?.fileId, call !== undefined && !call.awaitedApproval);
    if (!first) return unauthorized(config, true);
    const handBack = limits.requests.take(first.person.id, Math.max(size, LEAST_REQUEST_BYTES));
    if (!handBack) return asOutage(noRoomFor("requests"));
    try {
      // After the wait the caller is read anew, so that nothing decided rests on what held before it.
      if (call?.awaitedApproval)
        await awaitAnswer(
          gate,
          { userId: first.person.id, agentId: first.agent.id },
          call.awaitedApproval,
          request.signal,
        );
      const admission = call?.awaitedApproval ? await admit(hash, call.fileId, true) : first;
      if (!admission) return unauthorized(config, true);

      const admitted: AgentRequest = {
        admission,
        address,
        startedAt,
        onHangUp: reply.onHangUp,
        holdAnswer: reply.holdAnswer,
      };
      const streams = mayStream && call?.wantsProgress === true;
      let reachedGate = false;
      const onCall = (): void => {
        reachedGate = true;
      };
      const response = await serve(request, message, streams, () => makeServer(admitted, { streams, onCall }));
      // The SDK may turn down a malformed call by itself, and that too is an answer.
      const auditIfMalformed = (): unknown =>
        call &&
        !reachedGate &&
        runCall(gate, admitted, call.tool, () =>
          Promise.reject(new Failure("invalid_arguments", "The call was malformed.")),
        );
      // A stream is handed back before its call has begun.
      if (streams) reply.onEnd(auditIfMalformed);
      else await auditIfMalformed();
      return response;
    } finally {
      handBack();
    }
  }

  async function answer(exchange: Exchange, { incoming }: HttpBindings): Promise<Response> {
    const { request, hash, reply } = exchange;
    const size = bodySize(incoming);
    let body = request.method === "POST" && size <= SMALL_BODY_BYTES ? await readBody(incoming) : undefined;
    if (body && !(body instanceof Response) && !Array.isArray(body.message)) return answerMessage(exchange, body, true);

    // Anything else costs more, so its sender must be known first, and it comes out of their share.
    const owner = (await admit(hash))?.person.id;
    if (!owner) return unauthorized(config, true);
    if (request.method !== "POST") return rpcError(405, -32000, "Send messages by POST.", { allow: "POST" });
    body ??= await limits.uploads.spend(owner, size, request.signal, () => readBody(incoming));
    if (body instanceof Response) return body;
    if (!Array.isArray(body.message)) return answerMessage(exchange, body, true);

    const handBack = limits.requests.take(owner, Math.max(body.size, LEAST_REQUEST_BYTES));
    if (!handBack) return asOutage(noRoomFor("requests"));
    reply.onEnd(handBack);
    return answerBatch(request, body.message, reply, (message, own) =>
      answerMessage({ ...exchange, reply: own }, { message, size: 0 }, false).catch(asOutage),
    );
  }

  function asOutage(error: unknown): Response {
    if (error instanceof Failure) return unavailable(error.message);
    // A hang-up aborts with no error of its own.
    if (error instanceof Error) log.error({ err: error }, "A request to the MCP server could not be admitted");
    return unavailable(DATABASE_DOWN);
  }

  return async (request, bindings) => {
    const { incoming, outgoing } = bindings;
    if (!originIsAllowed(incoming.headers))
      return rpcError(403, -32000, `This Host or Origin is not Picket's. Connect to ${config.url}/mcp directly.`);
    const bearer = incoming.headers.authorization?.match(/^Bearer +(\S+) *$/i)?.[1];
    if (!bearer) return unauthorized(config, false);
    // A pipelined request waits for its turn, because until then Node would not tell it of a hang-up.
    if (!outgoing.socket) await once(outgoing, "socket");
    const address = clientAddress(incoming, config.trustedProxies);
    return answer({ request, hash: hashToken(bearer), address, reply: openReply(outgoing, limits) }, bindings).catch(
      asOutage,
    );
  };
}
