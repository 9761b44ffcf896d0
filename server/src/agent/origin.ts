import type { IncomingHttpHeaders } from "node:http";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";

/** Some of the well-known agents send their own origin. It lets nothing in by itself: they still need a token. */
const AGENT_ORIGINS = new Set([
  ...["https://claude.ai", "https://claude.com", "https://chatgpt.com", "https://cursor.com", "https://www.cursor.com"],
  ...["https://vscode.dev", "https://insiders.vscode.dev", "vscode-file://vscode-app"],
]);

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
    (origin === undefined ||
      AGENT_ORIGINS.has(origin) ||
      validateOriginHeader(origin, isLocal ? loopback : [hostname]).ok);
}
