/** The one Cloud project and OAuth client that the fake knows. None of this is a secret. */
export const FAKE_APP = {
  clientId: "424242424242-fake.apps.googleusercontent.com",
  clientSecret: "fake-client-secret",
  appId: "424242424242",
  apiKey: "fake-api-key",
} as const;

const PREFIX = "https://www.googleapis.com/auth/";

export const scopeUrl = (name: string): string => PREFIX + name;

/** `drive.file` for its URL; `email` and `profile` are Google's short names for two others. */
export const scopeName = (scope: string): string =>
  scope === "email" || scope === "profile" ? `userinfo.${scope}` : scope.replace(PREFIX, "");

export const scopeText = (names: readonly string[]): string =>
  names.map((name) => (name === "openid" ? name : scopeUrl(name))).join(" ");

export type FakeEndpoints = Record<
  | "drive"
  | "driveMcp"
  | "docs"
  | "sheets"
  | "labels"
  | "directory"
  | "authorize"
  | "token"
  | "revoke"
  | "certs"
  | "pickerScript",
  string
>;

/** Where a fake that is served at `url` answers each of Google's services. */
export function fakeEndpoints(url: string): FakeEndpoints {
  return {
    drive: url,
    driveMcp: `${url}/mcp/v1`,
    docs: url,
    sheets: url,
    labels: url,
    directory: url,
    authorize: `${url}/o/oauth2/v2/auth`,
    token: `${url}/token`,
    revoke: `${url}/revoke`,
    certs: `${url}/oauth2/v1/certs`,
    pickerScript: `${url}/js/api.js`,
  };
}
