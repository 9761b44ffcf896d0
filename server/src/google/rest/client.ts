import { stringify } from "node:querystring";
import { Readable } from "node:stream";
import { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { driveError, parseJson } from "./errors.ts";
import type { HttpAnswer } from "./exchange.ts";
import type { Http } from "./http.ts";

/** What one request needs beyond its parameters. */
export interface Exchange {
  token: string;
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** Given for content, which comes back as bytes instead of JSON. */
  maxBytes?: number;
}

/** A request as Google's client has built it. */
interface Built {
  method: string;
  url: string;
  params?: Record<string, string>;
  headers: Headers;
  data?: Readable | object;
  /** A function, because the client deep-copies plain options. */
  exchange(): Exchange;
}

export interface Client {
  api: drive_v3.Drive;
  /** The options for one of `api`'s methods. */
  via(exchange: Exchange): { rootUrl: string };
  post(path: string, body: { contentType: string; body: string }, exchange: Exchange): Promise<HttpAnswer>;
}

/** Google's client builds and types each request, and `http` carries it. No credential is ever looked for. */
export function createClient(http: Http, rootUrl: string): Client {
  async function send(
    method: string,
    url: string,
    headers: Record<string, string>,
    body: string | Readable | undefined,
    exchange: Exchange,
  ): Promise<HttpAnswer> {
    const { token, signal, maxBytes } = exchange;
    const all = { ...headers, ...exchange.headers, authorization: `Bearer ${token}` };
    const answer = await http.send({ method, url, headers: all, body, signal, maxBytes });
    if (answer.status !== 200) throw driveError(answer.status, answer.body.toString());
    return answer;
  }

  async function request({
    method,
    url,
    params,
    headers,
    data,
    exchange: getExchange,
  }: Built): Promise<{ data: unknown }> {
    const exchange = getExchange();
    const isJson = data !== undefined && !(data instanceof Readable);
    if (isJson) headers.set("content-type", "application/json");
    const { body } = await send(
      method,
      `${url}?${stringify(params)}`,
      Object.fromEntries(headers),
      isJson ? JSON.stringify(data) : data,
      exchange,
    );
    return { data: exchange.maxBytes === undefined ? parseJson(body.toString()) : body };
  }

  return {
    // The client asks nothing of its `auth` but to send the request.
    api: new drive_v3.Drive({ auth: { request } as never }),
    // On each call, because uploads ignore a root that is set on the client.
    via: (exchange) => ({ rootUrl, exchange: () => exchange }),
    post: (path, { contentType, body }, exchange) =>
      send(
        "POST",
        new URL(path, rootUrl).href,
        { "content-type": contentType, "accept-encoding": "gzip", "user-agent": "picket (gzip)" },
        body,
        exchange,
      ),
  };
}
