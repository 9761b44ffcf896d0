import { createPrivateKey, createPublicKey, generateKeyPairSync, hash, type KeyObject } from "node:crypto";
import { domainOf } from "../../world/addresses.ts";
import { FAKE_APP } from "../app.ts";
import { json, type Route } from "../http/route.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";

function keysOf(store: Store): { kid: string; privateKey: KeyObject; publicKey: KeyObject } {
  if (!store.state.signingKey) {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    store.state.signingKey = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
    store.changed();
  }
  const pem = store.state.signingKey;
  return { kid: hash("sha1", pem), privateKey: createPrivateKey(pem), publicKey: createPublicKey(pem) };
}

/** What the scopes let the app know of an account. Only Workspace accounts have `hd`. */
function claimsOf({ state }: Store, account: Account, scopes: readonly string[]): Record<string, unknown> {
  const hd = state.readings.hostedDomain === "own" ? domainOf(account.email) : state.domains[0];
  const consumer = !account.orgUnitId && domainOf(account.email) === "gmail.com";
  return {
    sub: account.id,
    ...(!consumer && { hd: account.orgUnitId ? hd : domainOf(account.email) }),
    ...(scopes.includes("userinfo.email") && { email: account.email, email_verified: true }),
    ...(scopes.includes("userinfo.profile") && { name: account.name }),
  };
}

export async function idTokenFor(
  store: Store,
  account: Account,
  scopes: readonly string[],
  nonce?: string,
): Promise<string> {
  const { SignJWT } = await import("jose/jwt/sign");
  const { kid, privateKey } = keysOf(store);
  // Google's library checks these times against the machine's clock, wherever a test has moved the fake's.
  const now = Math.floor(Date.now() / 1000);
  return new SignJWT({ ...claimsOf(store, account, scopes), azp: FAKE_APP.clientId, nonce })
    .setProtectedHeader({ alg: "RS256", kid, typ: "JWT" })
    .setIssuer("https://accounts.google.com")
    .setAudience(FAKE_APP.clientId)
    .setIssuedAt(now)
    .setExpirationTime(now + 3600)
    .sign(privateKey);
}

export const certRoutes: Route[] = [
  {
    kind: "oauth.certs",
    method: "GET",
    path: "/oauth2/v1/certs",
    answer({ store }) {
      const { kid, publicKey } = keysOf(store);
      return json({ [kid]: publicKey.export({ type: "spki", format: "pem" }) });
    },
  },
  {
    kind: "oauth.certs",
    method: "GET",
    path: "/oauth2/v3/certs",
    answer({ store }) {
      const { kid, publicKey } = keysOf(store);
      return json({ keys: [{ ...publicKey.export({ format: "jwk" }), kid, alg: "RS256", use: "sig" }] });
    },
  },
];
