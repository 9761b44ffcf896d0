import type { GoogleEndpoints } from "./config.ts";

/** Google's real addresses, or the same paths on one origin that stands in for all of its hosts. */
export function googleEndpoints(origin?: string): GoogleEndpoints {
  const at = (host: string, path = ""): string => `${origin ?? `https://${host}`}${path}`;
  return {
    drive: at("www.googleapis.com"),
    driveMcp: at("drivemcp.googleapis.com", "/mcp/v1"),
    directory: at("admin.googleapis.com"),
    docs: at("docs.googleapis.com"),
    sheets: at("sheets.googleapis.com"),
    labels: at("drivelabels.googleapis.com"),
    authorize: at("accounts.google.com", "/o/oauth2/v2/auth"),
    token: at("oauth2.googleapis.com", "/token"),
    revoke: at("oauth2.googleapis.com", "/revoke"),
    certs: at("www.googleapis.com", "/oauth2/v1/certs"),
    pickerScript: at("apis.google.com", "/js/api.js"),
  };
}
