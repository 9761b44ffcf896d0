import { hash } from "node:crypto";
import { FAKE_APP, scopeName, scopeText } from "../app.ts";
import { callerWith } from "../http/api-method.ts";
import { formBody } from "../http/body.ts";
import { type Context, json, type Reply, type Route } from "../http/route.ts";
import { isActive } from "../state/people.ts";
import type { AuthorizationCode, Token } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { isIdentityScope } from "./authorize.ts";
import { idTokenFor } from "./id-token.ts";
import { ACCESS_TOKEN_SECONDS, issueAccessToken, issueRefreshToken, revokeConsent } from "./tokens.ts";

const refusal = (error: string, description: string, status = 400): Reply =>
  json({ error, error_description: description }, status);

function isOurClient(context: Context, form: URLSearchParams): boolean {
  const basic = context.header("authorization")?.match(/^Basic (.+)$/i)?.[1];
  const given = basic
    ? Buffer.from(basic, "base64").toString()
    : `${form.get("client_id")}:${form.get("client_secret")}`;
  return given === `${FAKE_APP.clientId}:${FAKE_APP.clientSecret}`;
}

async function tokensFor(store: Store, token: Token & Partial<AuthorizationCode>): Promise<Reply> {
  const account = store.state.accounts.get(token.accountId);
  if (!account || account.deleted) return refusal("invalid_grant", "The account has been deleted");
  if (!isActive(account)) return refusal("invalid_grant", "Bad Request");
  const identifies = token.scopes.some(isIdentityScope);
  return json({
    access_token: issueAccessToken(store, token).accessToken,
    expires_in: ACCESS_TOKEN_SECONDS,
    refresh_token: token.offline ? issueRefreshToken(store, token) : undefined,
    scope: scopeText(token.scopes),
    token_type: "Bearer",
    id_token: identifies ? await idTokenFor(store, account, token.scopes, token.nonce) : undefined,
  });
}

function redeemCode(store: Store, form: URLSearchParams): Reply | Promise<Reply> {
  const key = form.get("code") ?? "";
  const code = store.state.codes.get(key);
  if (store.state.codes.delete(key)) store.changed();
  if (!code || code.expiresAt <= store.now().getTime()) return refusal("invalid_grant", "Bad Request");
  if (form.get("redirect_uri") !== code.redirectUri) return refusal("redirect_uri_mismatch", "Bad Request");
  const verifier = form.get("code_verifier") ?? undefined;
  const proof = verifier && code.challenge?.method === "S256" ? hash("sha256", verifier, "base64url") : verifier;
  if (proof !== code.challenge?.value) return refusal("invalid_grant", "Invalid code verifier.");
  return tokensFor(store, code);
}

function refresh(store: Store, form: URLSearchParams): Reply | Promise<Reply> {
  const token = store.state.refreshTokens.get(form.get("refresh_token") ?? "");
  if (!token) return refusal("invalid_grant", "Token has been expired or revoked.");
  const scopes = form.get("scope")?.split(" ").map(scopeName) ?? token.scopes;
  if (!scopes.every((scope) => token.scopes.includes(scope))) return refusal("invalid_scope", "Bad Request");
  return tokensFor(store, { ...token, scopes });
}

export const tokenRoutes: Route[] = [
  {
    kind: "oauth.token",
    method: "POST",
    path: "/token",
    async answer(context) {
      const form = await formBody(context);
      if (!isOurClient(context, form)) return refusal("invalid_client", "The OAuth client was not found.", 401);
      const type = form.get("grant_type");
      if (type === "authorization_code") return redeemCode(context.store, form);
      if (type === "refresh_token") return refresh(context.store, form);
      return refusal("unsupported_grant_type", `Invalid grant_type: ${type ?? ""}`);
    },
  },
  {
    kind: "oauth.revoke",
    method: "POST",
    path: "/revoke",
    async answer(context) {
      const { store, url } = context;
      const token = url.searchParams.get("token") ?? (await formBody(context)).get("token") ?? "";
      const accountId = store.state.refreshTokens.get(token)?.accountId ?? callerWith(store, token)?.account.id;
      if (!accountId) return refusal("invalid_token", "Token expired or revoked");
      revokeConsent(store, accountId);
      return json({});
    },
  },
];
