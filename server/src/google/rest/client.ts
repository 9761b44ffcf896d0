import { stringify } from "node:querystring";
import { Readable } from "node:stream";
import { auth, drive_v3, type MethodOptions } from "googleapis/build/src/apis/drive/index.js";
import { driveError, parseJson } from "./errors.ts";
import type { HttpAnswer, HttpRequest } from "./exchange.ts";
import type { Http } from "./http.ts";

/** What one request needs beyond its parameters. */
export interface Exchange {
  token: string;
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** Given for content, which comes back as bytes instead of JSON. */
  maxBytes?: number;
}

export interface Client {
  api: drive_v3.Drive;
  /** The options for one of `api`'s methods. */
  via(exchange: Exchange): MethodOptions;
  post(path: string, body: { contentType: string; body: string }, exchange: Exchange): Promise<HttpAnswer>;
}

/** Google's client builds and types each request, and `http` carries it. No credential is ever looked for. */
export function createClient(http: Http, rootUrl: string): Client {
  async function send(request: HttpRequest): Promise<HttpAnswer> {
    const answer = await http.send(request);
    if (answer.status !== 200) throw driveError(answer.status, answer.body.toString());
    return answer;
  }

  /** Google's client hands each finished request to its auth client's `request`, which is meant to send it. */
  class Sender extends auth.OAuth2 {
    override async request({ method = "GET", data, signal, maxContentLength: maxBytes, ...options }: MethodOptions) {
      const url = new URL(`${options.url}?${stringify(options.params)}`);
      const headers = new Headers(options.headers);
      const isJson = data !== undefined && !(data instanceof Readable);
      if (isJson) headers.set("content-type", "application/json");
      if (!signal) throw new Error("A request to Google needs the options that `via` makes.");
      const body = isJson ? JSON.stringify(data) : data;
      const answer = await send({ method, url, headers: Object.fromEntries(headers), body, signal, maxBytes });
      const result = maxBytes === undefined ? parseJson(answer.body.toString()) : answer.body;
      return Object.assign(new Response(), { config: { url, headers }, data: result });
    }
  }

  return {
    api: new drive_v3.Drive({ auth: new Sender() }),
    via: ({ token, signal, headers, maxBytes }) => ({
      // On each call, because uploads ignore a root that is set on the client.
      rootUrl,
      signal,
      headers: { ...headers, authorization: `Bearer ${token}` },
      maxContentLength: maxBytes,
    }),
    post: (path, { contentType, body }, { token, signal }) =>
      send({
        method: "POST",
        url: new URL(path, rootUrl),
        headers: {
          authorization: `Bearer ${token}`,
          "content-type": contentType,
          "accept-encoding": "gzip",
          "user-agent": "picket (gzip)",
        },
        body,
        signal,
      }),
  };
}
