import { and, eq, googleVisits, gt } from "@picket/db";
import { authorizationUrl, type Proof, type Wanted } from "../../google/sign-in.ts";
import type { Core } from "../../platform/core.ts";
import { hashToken, newToken } from "../../platform/secrets/token.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { browserOf } from "../browser.ts";
import { after, LIFETIMES } from "../lifetimes.ts";

/** The one redirect URI that the Google OAuth client needs. */
export const CALLBACK_PATH = "/auth/callback";

export type Purpose =
  | { kind: "sign_in" }
  | { kind: "pick"; userId: string }
  | { kind: "drive"; userId: string; access: Access }
  | { kind: "directory"; userId: string };

export interface Visit {
  purpose: Purpose;
  /** Where the person goes afterwards. */
  next: string;
  proof: Proof;
}

const hashOf = (state: string, browser: string): string => hashToken(`${state} ${browser}`);
const contextOf = (hash: string): string => `visit:${hash}`;

/** Where to send the browser, and the cookie that will show it to be the same one when it comes back. */
export async function beginVisit(
  core: Core,
  request: Request,
  { wanted, ...errand }: Omit<Visit, "proof"> & { wanted?: Wanted },
): Promise<{ url: string; setCookie: string }> {
  const { config } = core;
  const { mark, setCookie } = browserOf(config, request);
  const state = newToken("state");
  const proof = { redirectUri: config.url + CALLBACK_PATH, nonce: newToken("nonce"), verifier: newToken("verifier") };
  const hash = hashOf(state, mark);
  await core.db.insert(googleVisits).values({
    hash,
    visit: core.vault.seal(contextOf(hash), JSON.stringify({ ...errand, proof } satisfies Visit)),
    expiresAt: after(core.now(), LIFETIMES.googleVisit),
  });
  return { url: authorizationUrl(config.google, state, proof, wanted), setCookie };
}

/** The visit that this browser began with this `state`. It can be had once. */
export async function endVisit(core: Core, request: Request, state: string): Promise<Visit | undefined> {
  const hash = hashOf(state, browserOf(core.config, request).mark);
  const [row] = await core.db
    .delete(googleVisits)
    .where(and(eq(googleVisits.hash, hash), gt(googleVisits.expiresAt, core.now())))
    .returning();
  const json = row && core.vault.open(contextOf(hash), row.visit);
  return json ? (JSON.parse(json) as Visit) : undefined;
}
