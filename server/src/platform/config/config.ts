import type { SinkConfig } from "./sinks.ts";
/** All that the server knows of Google is these addresses. */
export interface GoogleEndpoints {
  /** The origin of the Drive API, with its batch and upload paths. */
  drive: string;
  /** The whole address of Google's Drive MCP server. */
  driveMcp: string;
  /** The origin of the Admin SDK. */
  directory: string;
  /** The origins of the Docs, Sheets and Drive Labels APIs. */
  docs: string;
  sheets: string;
  labels: string;
  authorize: string;
  token: string;
  revoke: string;
  /** The keys that sign ID tokens, as PEM. */
  certs: string;
  /** The script that defines `gapi`, for the Picker. */
  pickerScript: string;
}

export interface GoogleConfig {
  clientId: string;
  clientSecret: string;
  /** The Cloud project's number and an API key, both for the Picker. */
  appId: string;
  apiKey: string;
  endpoints: GoogleEndpoints;
}

export interface Config {
  /** The origin at which people and agents reach the server, with no trailing slash. */
  url: string;
  /** Newest first. */
  encryptionKeys: string[];
  /** In lower case. Becomes the first super admin, and can sign in before any sync. */
  firstAdmin: string;
  /** The CIDR ranges of proxies whose forwarding header is believed. */
  trustedProxies: string[];
  google: GoogleConfig;
  /** How Drive is reached: through its API, as by default, or through Google's MCP server. */
  upstream?: "rest" | "mcp" | undefined;
  /** A day's requests to that server, and the share of them that one person may use. */
  allowance?: { dailyRequests?: number | undefined; userPercent?: number | undefined };
  /** Where audit rows and alerts are pushed. */
  sinks?: SinkConfig[];
  /** A notice at the top of every page. */
  banner?: string;
}

export const mcpUrlOf = (config: Pick<Config, "url">): string => `${config.url}/mcp`;
