import { hash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { GoogleConfig } from "../platform/config/config.ts";
import { DRIVE_SCOPES, type OAuthClient, oauthClient } from "./oauth.ts";

type AuthUrlOptions = NonNullable<Parameters<OAuthClient["generateAuthUrl"]>[0]>;

/** What ties Google's answer to the request that Picket made. */
export interface Proof {
  redirectUri: string;
  nonce: string;
  verifier: string;
}

/** Scopes to be granted, or the Picker on Google's own page, which `only` narrows to one file or folder. */
export type Wanted = { email: string } & ({ scopes: readonly string[] } | { picker: { only: string | undefined } });

function optionsFor(wanted: Wanted | undefined): AuthUrlOptions {
  if (!wanted) return { scope: ["openid", "email", "profile"], prompt: "select_account" };
  // Google hands out a refresh token, and opens its Picker, only when it shows its consent page.
  const consent = { login_hint: wanted.email, prompt: "consent" };
  if ("scopes" in wanted) return { ...consent, scope: ["openid", "email", ...wanted.scopes], access_type: "offline" };
  const { only } = wanted.picker;
  return {
    ...consent,
    // Google allows no other scope here, not even `openid`.
    scope: [DRIVE_SCOPES.picked],
    trigger_onepick: true,
    allow_multiple: true,
    allow_folder_selection: true,
    ...(only && { file_ids: only }),
  };
}

/** With nothing wanted, the visit only signs in. */
export function authorizationUrl(google: GoogleConfig, state: string, proof: Proof, wanted?: Wanted): string {
  return oauthClient(google, proof.redirectUri).generateAuthUrl({
    state,
    nonce: proof.nonce,
    code_challenge: hash("sha256", proof.verifier, "base64url"),
    code_challenge_method: "S256" as AuthUrlOptions["code_challenge_method"],
    // Otherwise a token would gather every scope that the person has ever granted to Picket.
    include_granted_scopes: false,
    ...optionsFor(wanted),
  });
}

export interface GoogleAccount {
  id: string;
  email: string;
  name: string;
  /** Absent for an account that belongs to no Workspace, whatever its address says. */
  domain: string | undefined;
}

export interface Redeemed {
  account: GoogleAccount;
  /** What the person left ticked. */
  scopes: string[];
  refreshToken: string | undefined;
  accessToken: string | undefined;
  lifetimeMs: number;
}

/** A short, safe word for the log. The client's errors quote the request or the token, and so are never passed on. */
export type RedeemFault = { fault: string };

function errorCode(error: unknown): string | undefined {
  const code = (error as { response?: { data?: { error?: unknown } } }).response?.data?.error;
  return typeof code === "string" && /^[a-z_]{1,40}$/.test(code) ? code : undefined;
}

export async function redeemCode(google: GoogleConfig, code: string, proof: Proof): Promise<Redeemed | RedeemFault> {
  const client = oauthClient(google, proof.redirectUri);
  let step = "token_endpoint_failed";
  try {
    const { tokens } = await client.getToken({ code, codeVerifier: proof.verifier });
    step = "id_token_unverified";
    const ticket = await client.verifyIdToken({ idToken: tokens.id_token ?? "", audience: google.clientId });
    const claims = ticket.getPayload();
    if (!claims?.email || !claims.email_verified || claims.nonce !== proof.nonce) return { fault: step };
    const email = claims.email.toLowerCase();
    return {
      account: { id: claims.sub, email, name: claims.name ?? email, domain: claims.hd?.toLowerCase() },
      scopes: tokens.scope?.split(" ") ?? [],
      refreshToken: tokens.refresh_token ?? undefined,
      accessToken: tokens.access_token ?? undefined,
      // The client counts expiry on the machine's clock; the server has its own.
      lifetimeMs: (tokens.expiry_date ?? 0) - Date.now(),
    };
  } catch (error) {
    return { fault: errorCode(error) ?? step };
  }
}

/** Completes a visit to the Picker, which names no account. Its token is not needed: the person's connection has one. */
export function redeemPickerCode(google: GoogleConfig, code: string, proof: Proof): Promise<object | RedeemFault> {
  return oauthClient(google, proof.redirectUri)
    .getToken({ code, codeVerifier: proof.verifier })
    .then(
      () => ({}),
      (error: unknown) => ({ fault: errorCode(error) ?? "token_endpoint_failed" }),
    );
}

/** A person is waiting, and the client would retry a silent Google for half a minute. */
const REVOKE_WAIT_MS = 5000;

/** Whether Google now holds the token to be dead, which includes its having been so already. */
export function revokeAtGoogle(google: GoogleConfig, token: string): Promise<boolean> {
  const revoked = oauthClient(google)
    .revokeToken(token)
    .then(
      () => true,
      (error: unknown) => errorCode(error) === "invalid_token",
    );
  return Promise.race([revoked, setTimeout(REVOKE_WAIT_MS, false, { ref: false })]);
}
