import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { inNetworks } from "./network.ts";

/** Proxies may add a port or brackets, and a dual-stack socket spells IPv4 as IPv6. */
function bare(text: string): string | null {
  const address = text
    .trim()
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3")
    .replace(/^::ffff:(?=\d+\.)/i, "");
  return isIP(address) ? address : null;
}

/**
 * The nearest hop that is not one of our proxies; what it says about hops before it is not believed. Null when that
 * is unknown, as when a trusted proxy names nobody.
 */
export function clientAddress(request: IncomingMessage, trustedProxies: readonly string[]): string | null {
  let address = bare(request.socket.remoteAddress ?? "");
  if (trustedProxies.length === 0) return address;
  const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
  while (address !== null && hops.length > 0 && inNetworks(trustedProxies, address)) address = bare(hops.pop() ?? "");
  return address;
}
