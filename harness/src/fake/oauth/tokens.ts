import { randomBytes } from "node:crypto";
import type { Token } from "../state/state.ts";
import type { Store } from "../state/store.ts";

export const ACCESS_TOKEN_SECONDS = 3599;
const MAX_REFRESH_TOKENS = 100;
const SWEEP_EVERY = 1000;

export const secret = (prefix: string): string => `${prefix}fake-${randomBytes(24).toString("base64url")}`;

export function issueAccessToken(store: Store, { accountId, scopes }: Token): { accessToken: string; expiresAt: Date } {
  const { accessTokens } = store.state;
  const now = store.now().getTime();
  if (accessTokens.size % SWEEP_EVERY === 0) {
    for (const [token, { expiresAt }] of accessTokens) if (expiresAt <= now) accessTokens.delete(token);
  }
  const accessToken = secret("ya29.");
  const expiresAt = now + ACCESS_TOKEN_SECONDS * 1000;
  accessTokens.set(accessToken, { accountId, scopes, expiresAt });
  store.changed();
  return { accessToken, expiresAt: new Date(expiresAt) };
}

/** Notes that the account has allowed these scopes, and gives all that it ever has. */
export function recordConsent(
  store: Store,
  { accountId, scopes }: Token,
): { scopes: string[]; refreshTokens: string[] } {
  const consent = store.state.consents.get(accountId) ?? { scopes: [], refreshTokens: [] };
  consent.scopes = [...new Set([...consent.scopes, ...scopes])];
  store.state.consents.set(accountId, consent);
  store.changed();
  return consent;
}

/** An account's 101st silently ends its oldest. */
export function issueRefreshToken(store: Store, { accountId, scopes }: Token): string {
  const token = secret("1//");
  const { refreshTokens } = recordConsent(store, { accountId, scopes });
  store.state.refreshTokens.set(token, { accountId, scopes });
  if (refreshTokens.push(token) > MAX_REFRESH_TOKENS) store.state.refreshTokens.delete(refreshTokens.shift() ?? "");
  return token;
}

/** Ends all that an account has allowed the app. */
export function revokeConsent(store: Store, accountId: string): void {
  const { accessTokens, refreshTokens, consents, grants, readings } = store.state;
  for (const token of consents.get(accountId)?.refreshTokens ?? []) refreshTokens.delete(token);
  for (const [token, held] of accessTokens) if (held.accountId === accountId) accessTokens.delete(token);
  consents.delete(accountId);
  if (readings.revoke === "drops-picks") grants.delete(accountId);
  store.changed();
}
