import { createPrivateKey } from "node:crypto";
import { and, eq, users } from "@picket/db";
import Provider, { type Configuration, errors, type JWK } from "oidc-provider";
import { mcpUrlOf } from "../../platform/config/config.ts";
import { createVault } from "../../platform/secrets/vault.ts";
import { LIFETIMES } from "../lifetimes.ts";
import type { SignInServices } from "../services.ts";
import { adapterFor } from "./adapter.ts";
import { GRANT_TYPES, normaliseMetadata } from "./client-metadata.ts";
import { type Documents, DocumentUnreachable, MAX_DOCUMENT_BYTES } from "./documents.ts";
import { interactionPath, OAUTH_ROUTES, SCOPE } from "./paths.ts";
import { PROBLEM_HEADERS, problemPage } from "./problem-page.ts";

const ED25519_PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

/** The provider must have a key for ID tokens, though it issues none. Deriving it gives every replica the same. */
function signingKey({ vault }: SignInServices): JWK {
  const seed = Buffer.from(vault.fingerprint("oauth signing key"), "base64url");
  const key = createPrivateKey({ key: Buffer.concat([ED25519_PKCS8_PREFIX, seed]), format: "der", type: "pkcs8" });
  return key.export({ format: "jwk" }) as JWK;
}

function features(services: SignInServices): Configuration["features"] {
  const mcpUrl = mcpUrlOf(services.config);
  return {
    devInteractions: { enabled: false },
    dPoP: { enabled: false },
    pushedAuthorizationRequests: { enabled: false },
    rpInitiatedLogout: { enabled: false },
    userinfo: { enabled: false },
    clientIdMetadataDocument: { enabled: true, ack: "draft-03" },
    registration: { enabled: true, issueRegistrationAccessToken: false },
    revocation: { enabled: true, allowedPolicy: (_, client, token) => token.clientId === client.clientId },
    rpMetadataChoices: { enabled: true },
    resourceIndicators: {
      enabled: true,
      defaultResource: () => mcpUrl,
      useGrantedResource: () => true,
      getResourceServerInfo(_, resource) {
        if (resource.replace(/\/$/, "") !== mcpUrl) throw new errors.InvalidTarget(`The only resource is ${mcpUrl}.`);
        return { scope: SCOPE, audience: mcpUrl, accessTokenFormat: "opaque" };
      },
    },
  };
}

/** What to say if the error came of a document that could not be fetched. The cause would map the network for a stranger. */
function unreachable(error: unknown): string | undefined {
  if (error instanceof DocumentUnreachable)
    return "Picket could not fetch the agent's metadata from its website. Try again shortly; if it lasts, Picket's operator finds the cause in its log.";
  return error instanceof Error ? unreachable(error.cause) : undefined;
}

/** The OAuth 2.1 server for agents. All its state is in the database or derived from the encryption keys. */
export function createProvider(services: SignInServices, documents: Documents): Provider {
  const { config, db } = services;
  const provider = new Provider(config.url, {
    adapter: (kind) => adapterFor(services, kind),
    features: features(services),
    routes: OAUTH_ROUTES,
    scopes: [SCOPE],
    extraParams: ["browser"],
    responseTypes: ["code"],
    pkce: { required: () => true },
    clientAuthMethods: ["none", "client_secret_basic", "client_secret_post", "private_key_jwt"],
    clientDefaults: { grant_types: GRANT_TYPES, id_token_signed_response_alg: "Ed25519" },
    // These endpoints read no cookie, so a page gains nothing from calling them that a program would not have.
    clientBasedCORS: () => true,
    extraClientMetadata: {
      properties: ["picket"],
      validator(_context, _key, _value, metadata) {
        const fault = normaliseMetadata(metadata);
        if (fault) throw new errors.InvalidClientMetadata(fault);
      },
    },
    jwks: { keys: [signingKey(services)] },
    cookies: { keys: config.encryptionKeys.map((key) => createVault([key]).fingerprint("oauth cookies")) },
    interactions: { url: (_, { uid }) => interactionPath(uid) },
    async findAccount(_, accountId) {
      const active = await db.$count(users, and(eq(users.id, accountId), eq(users.status, "active")));
      return active ? { accountId, claims: () => ({ sub: accountId }) } : undefined;
    },
    expiresWithSession: () => false,
    issueRefreshToken: (_, client) => client.grantTypeAllowed("refresh_token"),
    rotateRefreshToken: true,
    ttl: {
      AccessToken: LIFETIMES.accessToken,
      AuthorizationCode: LIFETIMES.code,
      Grant: LIFETIMES.grant,
      Interaction: LIFETIMES.consentRequest,
      RefreshToken: LIFETIMES.refreshToken,
      Session: 1,
    },
    renderError(context, { error, error_description: description }, thrown) {
      context.set(PROBLEM_HEADERS);
      context.body = problemPage(unreachable(thrown) ?? `Picket refused the agent's request: ${description ?? error}.`);
    },
    // The client is known by the time that its keys are fetched. Before that, the address is the client's id.
    fetch: (url) => documents(String(url), Provider.ctx?.oidc.client?.clientId ?? String(url)),
    fetchResponseBodyLimits: { "client_id metadata document": MAX_DOCUMENT_BYTES },
  });
  // The forwarding headers that this believes are set from the configuration, never by the caller.
  provider.proxy = true;
  provider.use(async (context, next) => {
    await next();
    // The provider always lists `openid`, and a client that saw it would wait for an ID token.
    if (context.oidc?.route === "discovery" && context.body) Object.assign(context.body, { scopes_supported: [SCOPE] });
  });
  // A client that hears `invalid_client` erases its credentials, and its user must connect it anew.
  provider.on("grant.error", (context, error) => {
    const description = unreachable(error);
    if (!description) return;
    context.status = 503;
    context.set("retry-after", "60");
    context.body = { error: "temporarily_unavailable", error_description: description };
  });
  provider.on("server_error", (_, err) => services.log.error({ err }, "An OAuth request failed"));
  return provider;
}
