import { auth } from "googleapis/build/src/apis/drive/index.js";
import { createLocalJWKSet, jwtVerify } from "jose";
import { expect, test } from "vitest";
import { userIdOf } from "../../world/ids.ts";
import { FAKE_APP, fakeEndpoints, scopeUrl } from "../app.ts";
import { startTestFake } from "../testing.ts";

const ANA = "ana@labs.com";
const world = {
  domain: "x.com",
  domains: ["labs.com"],
  users: [{ email: ANA, name: "<b>Ana</b>" }],
  files: [{ id: "f" }],
  picks: { [ANA]: ["f"] },
};
const [FILE, READONLY] = ["drive.file", "drive.readonly"].map(scopeUrl);

/** Google's own library, pointed at the fake. */
function clientOf({ url, fake }) {
  const { authorize, token, revoke, certs } = fakeEndpoints(url);
  const endpoints = {
    oauth2AuthBaseUrl: authorize,
    oauth2TokenUrl: token,
    oauth2RevokeUrl: revoke,
    oauth2FederatedSignonPemCertsUrl: certs,
  };
  const client = new auth.OAuth2({ ...FAKE_APP, redirectUri: "http://127.0.0.1/back", endpoints });
  const visit = (request, choice) =>
    new URL(fake.authorize(client.generateAuthUrl(request), { email: ANA, ...choice })).searchParams;
  const consent = async (request, choice) => (await client.getToken(visit(request, choice).get("code"))).tokens;
  return { client, visit, consent };
}

test("a code works once, with its verifier, and gives a signed ID token", async () => {
  await using google = await startTestFake(world);
  const { client, visit } = clientOf(google);
  const { codeVerifier, codeChallenge } = await client.generateCodeVerifierAsync();
  const request = {
    scope: "openid email",
    state: "s",
    nonce: "n",
    code_challenge: codeChallenge,
    code_challenge_method: "S256",
  };
  await expect(client.getToken({ code: visit(request).get("code"), codeVerifier: "wrong" })).rejects.toThrow(
    "invalid_grant",
  );

  const back = visit(request);
  expect(back.get("state")).toBe("s");
  const { tokens } = await client.getToken({ code: back.get("code"), codeVerifier });
  await expect(client.getToken({ code: back.get("code"), codeVerifier })).rejects.toThrow("invalid_grant");
  const claims = { sub: userIdOf(ANA), email: ANA, hd: "labs.com", nonce: "n" };
  expect(
    (await client.verifyIdToken({ idToken: tokens.id_token, audience: FAKE_APP.clientId })).getPayload(),
  ).toMatchObject(claims);
  const keys = createLocalJWKSet(await (await fetch(`${google.url}/oauth2/v3/certs`)).json());
  expect((await jwtVerify(tokens.id_token, keys)).payload).toMatchObject(claims);
});

test("consent is granular, and a refresh token comes only with a fresh one", async () => {
  await using google = await startTestFake(world);
  const { visit, consent } = clientOf(google);
  const offline = { scope: FILE, access_type: "offline" };
  expect(await consent({ scope: ["openid", FILE] }, { untick: [FILE] })).toMatchObject({ scope: "openid" });
  expect(await consent(offline)).toHaveProperty("refresh_token");
  expect(await consent(offline)).not.toHaveProperty("refresh_token");
  expect(await consent({ ...offline, prompt: "consent" })).toHaveProperty("refresh_token");
  expect((await consent({ scope: READONLY })).scope).toBe(READONLY);
  expect((await consent({ scope: FILE, include_granted_scopes: true })).scope).toBe(`openid ${FILE} ${READONLY}`);
  expect(visit(offline, { cancel: true }).get("error")).toBe("access_denied");
});

test("access tokens expire by the fake's clock, and revoking ends the whole grant", async () => {
  let time = Date.now();
  await using google = await startTestFake(world, { now: () => new Date(time) });
  const { client } = clientOf(google);
  const ask = google.as(ANA);
  const { refreshToken } = google.fake.connect(ANA);
  time += 3_600_000;
  expect((await ask("files/f")).outcome).toBe("authError");
  const { tokens } = await client.refreshToken(refreshToken);
  expect(tokens).not.toHaveProperty("refresh_token");
  expect((await ask("files/f", {}, { headers: { authorization: `Bearer ${tokens.access_token}` } })).outcome).toBe(
    "ok",
  );

  await client.revokeToken(tokens.access_token);
  await expect(client.refreshToken(refreshToken)).rejects.toThrow("invalid_grant");
  expect((await google.as(ANA)("files/f")).outcome).toBe("notFound");
});

test("the page shows names as text, takes an outside account, and refuses another client", async () => {
  await using google = await startTestFake(world);
  const { client } = clientOf(google);
  const url = client.generateAuthUrl({ scope: "openid email" });
  expect(await (await fetch(url)).text()).toContain("&lt;b&gt;Ana");
  const { headers } = await fetch(url, { method: "POST", body: "other=Pat%40gmail.com", redirect: "manual" });
  const { tokens } = await client.getToken(new URL(headers.get("location")).searchParams.get("code"));
  const claims = (await client.verifyIdToken({ idToken: tokens.id_token })).getPayload();
  expect([claims.email, claims.hd]).toEqual(["pat@gmail.com", undefined]);
  expect((await fetch(url.replace("client_id=", "client_id=x"))).status).toBe(400);
});
