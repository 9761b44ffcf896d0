import { auth } from "googleapis/build/src/apis/drive/index.js";
import type { GoogleConfig } from "../platform/config/config.ts";
import type { Access } from "../rules/policy/settings.ts";
import { DriveRefusal } from "./drive.ts";
import { NeedsOperator, Outage } from "./rest/errors.ts";

export type OAuthClient = InstanceType<typeof auth.OAuth2>;

export const DRIVE_SCOPES: Record<Access, string> = {
  picked: "https://www.googleapis.com/auth/drive.file",
  sources: "https://www.googleapis.com/auth/drive.readonly",
};

const IDENTITY_SCOPE = /^(openid|email|profile|https:\/\/www\.googleapis\.com\/auth\/userinfo\.(email|profile))$/;

/** Whether a token with these scopes opens picked files and nothing else, and so may go to a browser. */
export const reachesPicksOnly = (scopes: string[]): boolean =>
  scopes.filter((scope) => !IDENTITY_SCOPE.test(scope)).join() === DRIVE_SCOPES.picked;

const TIMEOUT_MS = 10_000;

/** Built from explicit credentials and endpoints, so it never looks for a machine's default ones. */
export function oauthClient({ clientId, clientSecret, endpoints }: GoogleConfig, redirectUri?: string): OAuthClient {
  return new auth.OAuth2({
    clientId,
    clientSecret,
    redirectUri,
    endpoints: {
      oauth2AuthBaseUrl: endpoints.authorize,
      oauth2TokenUrl: endpoints.token,
      oauth2RevokeUrl: endpoints.revoke,
      oauth2FederatedSignonPemCertsUrl: endpoints.certs,
    },
    transporterOptions: { timeout: TIMEOUT_MS },
  });
}

export interface Refreshed {
  accessToken: string;
  lifetimeMs: number;
  scopes: string[];
  /** The one that was sent, unless Google has replaced it. */
  refreshToken: string;
}

export async function refreshAccess(google: GoogleConfig, refreshToken: string): Promise<Refreshed> {
  const client = oauthClient(google);
  let replacement: string | null | undefined;
  // The client overwrites a new refresh token with the old one; only this event shows it.
  client.on("tokens", (tokens) => {
    replacement = tokens.refresh_token;
  });
  client.setCredentials({ refresh_token: refreshToken });
  const { credentials } = await client
    .refreshAccessToken()
    .catch((error: { response?: { data?: { error?: unknown } } }) => {
      // The error itself is dropped, since it holds the request and so the secrets.
      const code = error.response?.data?.error;
      if (code === "invalid_grant") throw new DriveRefusal("disconnected");
      if (code === "admin_policy_enforced" || code === "access_denied" || code === "access_not_configured")
        throw new DriveRefusal("disabled");
      if (/^(invalid|unauthorized|deleted|disabled)_client$/.test(String(code)))
        throw new NeedsOperator(
          "Google does not accept Picket's OAuth client.",
          "corrects GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET",
        );
      throw new Outage("Google could not renew the user's token", "rejected");
    });
  if (!credentials.access_token) throw new Outage("Google's answer held no token", "rejected");
  // The client counts expiry on the machine's clock; the server has its own.
  const lifetimeMs = (credentials.expiry_date ?? 0) - Date.now();
  const scopes = credentials.scope?.split(" ") ?? [];
  return { accessToken: credentials.access_token, lifetimeMs, scopes, refreshToken: replacement ?? refreshToken };
}
