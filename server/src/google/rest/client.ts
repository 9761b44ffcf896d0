import { stringify } from "node:querystring";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { docs_v1 } from "googleapis/build/src/apis/docs/v1.js";
import { auth, drive_v3, type MethodOptions } from "googleapis/build/src/apis/drive/index.js";
import { sheets_v4 } from "googleapis/build/src/apis/sheets/v4.js";
import type { GoogleEndpoints } from "../../platform/config/config.ts";
import { driveError, parseJson } from "./errors.ts";
import type { HttpAnswer, HttpRequest } from "./exchange.ts";
import type { Http } from "./http.ts";

type Service = "drive" | "docs" | "sheets";

/** What one request needs beyond its parameters. */
export interface Exchange {
  /** Drive unless given. */
  service?: Service | undefined;
  token: string;
  signal: AbortSignal;
  headers?: Record<string, string>;
  /** Given for content, which comes back as bytes instead of JSON. */
  maxBytes?: number | undefined;
  stallMs?: number | undefined;
}

export interface Client {
  api: drive_v3.Drive;
  docs: docs_v1.Docs;
  sheets: sheets_v4.Sheets;
  stallMs: number;
  /** The options for one method of the three APIs. */
  via(exchange: Exchange): MethodOptions;
  post(path: string, body: { contentType: string; body: string }, exchange: Exchange): Promise<HttpAnswer>;
}

/** Google's client builds and types each request, and `http` carries it. No credential is ever looked for. */
export function createClient(http: Http, endpoints: Pick<GoogleEndpoints, Service>): Client {
  async function send(request: HttpRequest): Promise<HttpAnswer> {
    const answer = await http.send(request);
    if (answer.status === 200 || answer.status === 204) return answer;
    throw driveError(answer.status, answer.body.toString(), !request.url.pathname.includes("/drive/v3"));
  }

  /** Google's client hands each finished request to its auth client's `request`, which is meant to send it. */
  class Sender extends auth.OAuth2 {
    override async request(options: MethodOptions) {
      const { method = "GET", data, signal, maxContentLength: maxBytes, timeout: stallMs } = options;
      const url = new URL(`${options.url}?${stringify(options.params)}`);
      const headers = Object.fromEntries(options.headers as Headers);
      if (data !== undefined && !(data instanceof Readable)) headers["content-type"] = "application/json";
      if (!signal) throw new Error("A request to Google needs the options that `via` makes.");
      const body = data instanceof Readable ? await buffer(data) : JSON.stringify(data);
      const answer = await send({ method, url, headers, body, signal, maxBytes, stallMs });
      const result = maxBytes === undefined ? parseJson(answer.body.toString()) : answer.body;
      // Nothing reads the rest of a response, and making a whole one costs as much as parsing the answer.
      return { data: result } as never;
    }
  }

  const sender = new Sender();
  return {
    api: new drive_v3.Drive({ auth: sender }),
    docs: new docs_v1.Docs({ auth: sender }),
    sheets: new sheets_v4.Sheets({ auth: sender }),
    stallMs: http.stallMs,
    via: ({ service = "drive", token, signal, headers, maxBytes, stallMs }) => ({
      // On each call, because uploads ignore a root that is set on the client.
      rootUrl: endpoints[service],
      signal,
      headers: { ...headers, authorization: `Bearer ${token}` },
      maxContentLength: maxBytes,
      timeout: stallMs,
    }),
    post: (path, { contentType, body }, { token, signal }) =>
      send({
        method: "POST",
        url: new URL(path, endpoints.drive),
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
