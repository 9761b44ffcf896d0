import { Resolver } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { EnvHttpProxyAgent, fetch } from "undici";
import { VERSION } from "../../platform/version.ts";
import { isVendorHost } from "./identify-client.ts";

export type FetchUrl = (url: string) => Promise<Response>;

const TIMEOUT_MS = 5000;

export const isPublicAddress = (address: string): boolean => ipaddr.process(address).range() === "unicast";

/** The system's own lookup has two threads for the whole process, which a stranger's slow name server could hold. */
async function askDns(host: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  const answers = await Promise.allSettled([resolver.resolve4(host), resolver.resolve6(host)]);
  return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

/**
 * Fetches an address that a stranger may have chosen, and so only over HTTPS, from the public internet, and without
 * following redirects. It goes through HTTPS_PROXY if that is set.
 */
export function createPublicFetch({ resolve = askDns, isAllowed = isPublicAddress } = {}): FetchUrl {
  async function addressesOf(host: string): Promise<string[]> {
    const addresses = isIP(host) ? [host] : await resolve(host);
    if (addresses.length === 0) throw new Error("its host name was not found");
    if (!addresses.every(isAllowed)) throw new Error("its host has a private address");
    return addresses;
  }

  // A direct connection is made to the very addresses that were checked, whatever the name server says a second time.
  const lookup: LookupFunction = (host, _, done) =>
    void addressesOf(host).then(
      (addresses) =>
        done(
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
      (error) => done(error, []),
    );
  const dispatcher = new EnvHttpProxyAgent({ httpProxy: "", connect: { lookup, autoSelectFamily: true } });

  return async (url) => {
    const { protocol, hostname } = new URL(url);
    if (protocol !== "https:") throw new Error("it is not an https address");
    // A proxy looks the name up itself, so it is checked first. The well-known vendors need no check, which lets them
    // work in a network where only the proxy can look outside names up.
    if (!isVendorHost(hostname)) await addressesOf(hostname.replace(/^\[|\]$/g, ""));
    // undici's own fetch, because the one in an older Node cannot use this undici's dispatcher.
    const response = await fetch(url, {
      dispatcher,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: { accept: "application/json", "user-agent": `Picket/${VERSION}` },
    });
    return response as unknown as Response;
  };
}
