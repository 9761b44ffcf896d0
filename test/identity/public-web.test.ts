import { readFileSync } from "node:fs";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { createPublicFetch, isPublicAddress } from "@picket/server/sign-in/oauth/public-web.ts";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startWebsite } from "./website.ts";

const site = await startWebsite(["agent.test"], (request, response) =>
  response.writeHead(request.url === "/moved" ? 302 : 200, { location: "/client" }).end("{}"),
);
const trusted = getCACertificates();
setDefaultCACertificates([readFileSync(site.certificateFile, "utf8")]);
afterAll(() => {
  setDefaultCACertificates(trusted);
  vi.unstubAllEnvs();
  site[Symbol.dispose]();
});
beforeEach(() => {
  for (const name of ["HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy"]) vi.stubEnv(name, undefined);
  site.requests.length = site.tunnels.length = 0;
});

const at = (host, path = "/client") => `https://${host}:${site.port}${path}`;
const resolve = async () => ["127.0.0.1"];

test.each(["directly", "through a proxy"])("a document is fetched %s, and no redirect is followed", async (way) => {
  if (way !== "directly") vi.stubEnv("HTTPS_PROXY", site.proxyUrl);
  const fetchUrl = createPublicFetch({ resolve, isAllowed: () => true });
  expect(await (await fetchUrl(at("agent.test"))).text()).toBe("{}");
  expect((await fetchUrl(at("agent.test", "/moved"))).status).toBe(302);
  expect(site.requests).toMatchObject([{ "user-agent": expect.stringMatching(/^Picket\/\d/) }, {}]);
  expect(site.tunnels).toHaveLength(way === "directly" ? 0 : 2);
  await expect(fetchUrl(at("other.test"))).rejects.toMatchObject({ cause: { code: "ERR_TLS_CERT_ALTNAME_INVALID" } });
});

test.each(["directly", "through a proxy"])("a private address is not asked %s", async (way) => {
  if (way !== "directly") vi.stubEnv("HTTPS_PROXY", site.proxyUrl);
  const fetchUrl = createPublicFetch({ resolve });
  for (const host of ["agent.test", "127.0.0.1", "2130706433", "[::ffff:127.0.0.1]"])
    await expect(fetchUrl(at(host))).rejects.toThrow("private address");
  await expect(fetchUrl(`http://agent.test:${site.port}/keys`)).rejects.toThrow("not an https address");
  expect([site.requests, site.tunnels]).toEqual([[], []]);
});

test("a name that turns private after its first check is refused as the connection is made", async () => {
  const isAllowed = vi.fn().mockReturnValueOnce(true).mockReturnValue(false);
  const refused = createPublicFetch({ resolve, isAllowed })(at("agent.test"));
  await expect(refused).rejects.toMatchObject({ cause: { message: "its host has a private address" } });
  expect(site.requests).toEqual([]);
});

test("only addresses of the public internet count as public", () => {
  const others = "0.0.0.0 10.1.2.3 100.64.0.1 169.254.1.1 172.16.0.1 192.168.0.1 224.0.0.1 :: ::1 fd00::1 fe80::1";
  const disguised = "::ffff:10.1.2.3 64:ff9b::a01:203 2002:a01:203::";
  expect(`${others} ${disguised}`.split(" ").filter(isPublicAddress)).toEqual([]);
  expect(["160.79.104.10", "2607:6bc0::10"].every(isPublicAddress)).toBe(true);
});
