import type { IncomingHttpHeaders } from "node:http";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";

/**
 * Keeps other websites out. Host is checked only on loopback, where DNS rebinding could reach the server; elsewhere
 * proxies and probes use names of their own.
 */
export function createOriginCheck(url: string): (headers: IncomingHttpHeaders) => boolean {
  const { hostname, host: ownHost } = new URL(url);
  const loopback = localhostAllowedHostnames();
  const isLocal = loopback.includes(hostname);
  return ({ host, origin }) =>
    (!isLocal || host === ownHost || validateHostHeader(host, loopback).ok) &&
    (origin === undefined || validateOriginHeader(origin, isLocal ? loopback : [hostname]).ok);
}
