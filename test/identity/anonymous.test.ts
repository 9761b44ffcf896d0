import { randomUUID } from "node:crypto";
import { eq, oauthRecords } from "@picket/db";
import { isThrottled } from "@picket/server/sign-in/throttle.ts";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, LOCAL_AGENT } from "./oauth-client.ts";
import { BO, WORLD } from "./world.ts";

// The clock stands still, so that no window ends in the middle of a test.
const now = new Date();
const stack = await startTestStack(WORLD, { now: () => now });
afterAll(() => stack.close());
const stored = (kind) => stack.services.db.$count(oauthRecords, eq(oauthRecords.kind, kind));

test("a huge state is refused, and a long one works but counts by its size", async () => {
  const client = await createOAuthClient(stack);
  const ask = (length) => fetch(client.authorizationUrl({ state: "x".repeat(length) }), { redirect: "manual" });
  const huge = await ask(15_000);
  expect([huge.status, await stored("Interaction")]).toEqual([414, 0]);
  expect(await huge.text()).toContain("must shorten its state");

  const state = "y".repeat(4000);
  const callback = await (await signIn(stack, BO)).consent(client.authorizationUrl({ state }));
  expect(callback.searchParams.get("state")).toBe(state);

  // That took 5 of this address's 3,000 kilobytes.
  await isThrottled(stack.services, "authorize", "127.0.0.1", 2990 * 1024);
  expect([(await ask(4000)).status, (await ask(10)).status]).toEqual([303, 429]);
});

test("many addresses together have a limit, and busy ones reach theirs before a newcomer does", async () => {
  const registers = async (host, kilobytes) =>
    !(await isThrottled(stack.services, "register", `203.0.113.${host}`, kilobytes * 1024));
  for (let tries = 0; tries < 20; tries++) expect(await registers(0, 150)).toBe(tries === 0);
  for (const host of [1, 2, 3, 4, 5]) expect(await registers(host, 190)).toBe(true);
  expect(await registers(1, 1)).toBe(false);

  let newcomers = 0;
  while (newcomers < 200 && (await registers(10 + newcomers, 10))) newcomers++;
  expect(newcomers).toBe(89);
});

test("a client that nobody has allowed cannot make Picket remember its assertions", async () => {
  await using fresh = await startTestStack(WORLD);
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const jwks = { keys: [await exportJWK(publicKey)] };
  const client = await createOAuthClient(fresh, {
    registration: { ...LOCAL_AGENT, token_endpoint_auth_method: "private_key_jwt", jwks },
    authenticate: async (server) => ({
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await new SignJWT({ iss: client.id, sub: client.id, aud: server.issuer, jti: randomUUID() })
        .setProtectedHeader({ alg: "ES256" })
        .setExpirationTime("10y")
        .sign(privateKey),
    }),
  });
  expect(await client.refresh("made up")).toMatchObject({ error: "invalid_grant" });
  expect(await fresh.services.db.$count(oauthRecords)).toBe(0);
});
