import { type Agent, EnvHttpProxyAgent } from "undici";
import { Failure } from "../../rules/decision/failure.ts";
import { Outage } from "./errors.ts";
import { exchange, type HttpAnswer, type HttpRequest } from "./exchange.ts";

export interface Http {
  /** The longest silence that a request usually waits through. */
  stallMs: number;
  send(request: HttpRequest): Promise<HttpAnswer>;
  close(): Promise<void>;
}

const MAX_REDIRECTS = 3;

/** undici, which costs far less CPU than the Google client's own transport. */
export function createHttp(stallMs: number, options?: Agent.Options): Http {
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: "",
    connectTimeout: stallMs,
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
    ...options,
  });

  async function send(request: HttpRequest, redirects: number): Promise<HttpAnswer> {
    const answer = await exchange(dispatcher, request);
    const { location } = answer;
    const moved = request.method === "GET" && answer.status >= 300 && answer.status < 400;
    if (!moved || typeof location !== "string" || redirects >= MAX_REDIRECTS) return answer;
    const next = new URL(location, request.url);
    // The user's token stays with the host that it was meant for.
    const headers = next.origin === request.url.origin ? request.headers : {};
    return send({ ...request, url: next, headers }, redirects + 1);
  }

  return {
    stallMs,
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
