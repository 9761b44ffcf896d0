import type { ClientRequest, IncomingMessage, RequestOptions } from "node:http";
import { urlToHttpOptions } from "node:url";

type Request = (options: RequestOptions, callback?: (response: IncomingMessage) => void) => ClientRequest;

const isGoogle = (host: string): boolean => host.endsWith(".googleapis.com");

/** Wraps `Socket.prototype.connect`, so that it reaches the fake and nothing else. */
export function guardConnect<Result>(connect: (...args: never[]) => Result, fake: URL): (...args: unknown[]) => Result {
  return function (this: unknown, ...args) {
    // `net.connect` hands over its arguments as one array.
    const [first, second] = Array.isArray(args[0]) ? args[0] : args;
    const { host, port, path } = typeof first === "object" ? first : { port: first, host: second, path: undefined };
    if (path || host !== fake.hostname || String(port) !== fake.port)
      throw new Error(`Refused a connection to ${path ?? `${host}:${port}`}: only the fake Google may be reached.`);
    return Reflect.apply(connect, this, args);
  };
}

/** Stands in for `https.request`: what is meant for Google's APIs goes to the fake, over `plain` HTTP. */
export function redirectRequest(plain: Request, fake: URL): (...args: unknown[]) => ClientRequest {
  return (...args) => {
    const options: RequestOptions = {};
    for (const part of args) {
      if (typeof part === "string" || part instanceof URL) Object.assign(options, urlToHttpOptions(new URL(part)));
      else if (typeof part === "object") Object.assign(options, part);
    }
    const host = options.hostname ?? options.host ?? "";
    if (!isGoogle(host)) throw new Error(`Refused a request to ${host}: only the fake Google may be reached.`);
    const callback = args.find((part) => typeof part === "function") as Parameters<Request>[1];
    const { hostname, port } = fake;
    return plain({ ...options, protocol: "http:", host: hostname, hostname, port, agent: undefined }, callback);
  };
}

/** The same for `fetch`. Other hosts are left to the socket guard. */
export function redirectFetch(send: typeof fetch, fake: URL): typeof fetch {
  return (input, init) => {
    const request = new globalThis.Request(input, init);
    const { hostname, pathname, search } = new URL(request.url);
    return send(isGoogle(hostname) ? new globalThis.Request(fake.origin + pathname + search, request) : request);
  };
}
