import type { HttpBindings } from "@hono/node-server";
import { withPlacement } from "../gate/caller.ts";
import type { Gate } from "../gate/gate.ts";
import { type AgentRequest, DATABASE_DOWN, runCall } from "../gate/run-call.ts";
import { createBudget } from "../platform/budget.ts";
import { clientAddress } from "../platform/client-address.ts";
import { hashToken } from "../platform/secrets/token.ts";
import { awaitAnswer } from "../records/approvals/answer.ts";
import type { Admission } from "../records/calls/admit.ts";
import { Failure } from "../rules/decision/failure.ts";
import { rpcError, unauthorized, unavailable } from "./http-errors.ts";
import { createOriginCheck } from "./origin.ts";
import { type Peek, peekCall } from "./peek.ts";
import { MAX_BODY_BYTES, readMessage } from "./read-message.ts";
import { createServerFactory } from "./server.ts";
import { createTransport } from "./transport.ts";

/** A request counts as this much at least, so that the budget below admits 2,048 small ones, and half from one bearer. */
const LEAST_BYTES = 64 << 10;
const BUDGET = { total: 2048 * LEAST_BYTES, perOwner: 1024 * LEAST_BYTES };

/** `/mcp`: lets in live credentials of active users, and hands their messages to the SDK. */
export function createMcpEndpoint(gate: Gate): (request: Request, bindings: HttpBindings) => Promise<Response> {
  const { config, calls, log } = gate;
  const originIsOurs = createOriginCheck(config.url);
  const makeServer = createServerFactory(gate);
  const serve = createTransport();
  const memory = createBudget(BUDGET);

  const admit = (hash: string, file: string | undefined, counts: boolean): Promise<Admission | undefined> =>
    withPlacement(gate, (again) => calls.admit({ hash, file, counts: counts && !again }));

  /** After the wait the caller is read anew, so that nothing decided rests on what held before it. */
  async function admitCall(hash: string, call: Peek | undefined, request: Request): Promise<Admission | undefined> {
    const waiter = call?.awaitedApproval && (await admit(hash, undefined, false));
    if (waiter && call.awaitedApproval) await awaitAnswer(gate, waiter.agent.id, call.awaitedApproval, request.signal);
    return admit(hash, call?.fileId, call !== undefined);
  }

  async function answer(request: Request, { incoming, outgoing }: HttpBindings, hash: string): Promise<Response> {
    const startedAt = performance.now();
    const body =
      request.method === "POST"
        ? await readMessage(incoming)
        : rpcError(405, -32000, "Send messages by POST.", { allow: "POST" });
    const call = body instanceof Response ? undefined : peekCall(body.message);
    const admission = await admitCall(hash, call, request);
    if (!admission) return unauthorized(config, true);
    if (body instanceof Response) return body;

    const admitted: AgentRequest = {
      admission,
      address: clientAddress(incoming, config.trustedProxies),
      startedAt,
      onHangUp: (listener) =>
        outgoing.destroyed ? listener() : outgoing.once("close", () => outgoing.writableFinished || listener()),
    };
    let reachedGate = false;
    const forCall = async (): Promise<AgentRequest> => {
      reachedGate = true;
      const own = call ? admission : await admit(hash, undefined, true);
      if (!own) throw new Failure("upstream_unavailable", "The credential has just been revoked. Sign in again.");
      return { ...admitted, admission: own };
    };
    const response = await serve(request, body.message, () => makeServer(admitted, forCall));
    // The SDK has turned down a malformed call by itself, and that too is an answer.
    if (call && !reachedGate)
      await runCall(gate, admitted, call.tool, () =>
        Promise.reject(new Failure("invalid_arguments", "The call was malformed.")),
      );
    return response;
  }

  return async (request, bindings) => {
    const { headers } = bindings.incoming;
    if (!originIsOurs(headers))
      return rpcError(403, -32000, `This Host or Origin is not Picket's. Connect to ${config.url}/mcp directly.`);
    const bearer = headers.authorization?.match(/^Bearer +(\S+) *$/i)?.[1];
    if (!bearer) return unauthorized(config, false);

    const hash = hashToken(bearer);
    const declared = Number(headers["content-length"] ?? (headers["transfer-encoding"] ? MAX_BODY_BYTES / 8 : 0));
    const handBack = memory.take(hash, Math.min(Math.max(declared, LEAST_BYTES), MAX_BODY_BYTES));
    if (!handBack) return unavailable("Picket has too many requests under way. Try again in a moment.");
    try {
      return await answer(request, bindings, hash);
    } catch (error) {
      if (!bindings.outgoing.destroyed) log.error({ err: error }, "A request to the MCP server could not be admitted");
      return unavailable(DATABASE_DOWN);
    } finally {
      handBack();
    }
  };
}
