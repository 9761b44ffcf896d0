import { isIP } from "node:net";
import { z } from "zod";
import type { Config } from "./config.ts";
import { googleEndpoints } from "./endpoints.ts";
import { requireWebhookSecret, SINK_VARIABLES, sinksOf } from "./sinks.ts";

export interface Address {
  host: string;
  port: number;
}

/** Everything that `picket serve` reads from its environment. */
export interface Deployment {
  config: Config;
  databaseUrl: string;
  listen: Address;
  /** Undefined leaves metrics off. */
  metrics: Address | undefined;
  logLevel: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.href !== `${url.origin}/`) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname));
}

/** Length alone would let a row of one letter through. */
const isStrongKey = (key: string): boolean => key.length >= 32 && new Set(key).size >= 10;

const splitList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

const text = z.string();
const origin = text.refine(isOrigin).transform((url) => new URL(url).origin);
const host = text.refine((address) => address === "localhost" || isIP(address) !== 0).default("127.0.0.1");
const port = text.regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535));
const count = (most: number) => text.regex(/^\d+$/).transform(Number).pipe(z.number().min(1).max(most));
const range = text
  .transform((entry) => (isIP(entry) ? `${entry}/${isIP(entry) === 4 ? 32 : 128}` : entry))
  // Trusting every address would let any caller choose the address that `networks` judges.
  .refine((cidr) => !cidr.endsWith("/0"))
  .pipe(z.union([z.cidrv4(), z.cidrv6()]));

/** Each description finishes the sentence "Set it to …". Values are never echoed, since most are secrets. */
const variables = z.object({
  DATABASE_URL: text
    .refine((url) => /^pglite:./.test(url) || (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url)))
    .describe("a Postgres address such as postgres://picket:PASSWORD@host/picket, with the password percent-encoded"),
  PICKET_URL: origin.describe(
    "the address that people and agents use, with no path, such as https://picket.example.com (http only on localhost)",
  ),
  PICKET_ENCRYPTION_KEYS: text
    .transform(splitList)
    .refine((keys) => keys.length > 0 && keys.every(isStrongKey))
    .describe("the output of `openssl rand -base64 32`; separate several keys with commas, newest first"),
  PICKET_ADMIN: z.email().toLowerCase().describe("the first admin's primary Workspace address"),
  GOOGLE_CLIENT_ID: text
    .regex(/^[\w.-]+\.apps\.googleusercontent\.com$/)
    .describe("the OAuth client's id, which ends in .apps.googleusercontent.com"),
  GOOGLE_CLIENT_SECRET: text.regex(/^[^\s"']+$/).describe("the OAuth client's secret, without quotes"),
  GOOGLE_API_KEY: text.regex(/^[\w-]+$/).describe("an API key for the Google Picker API"),
  GOOGLE_PROJECT_NUMBER: text.regex(/^\d+$/).describe("the Cloud project's number, which is all digits, not its id"),
  HOST: host.describe("the IP address to listen on, such as 0.0.0.0"),
  PORT: port.default(8080).describe("a port number"),
  METRICS_HOST: host.describe("the IP address to serve metrics on, such as 0.0.0.0"),
  METRICS_PORT: port.optional().describe("a port number"),
  PICKET_TRUSTED_PROXIES: text
    .transform(splitList)
    .pipe(z.array(range))
    .default([])
    .describe("your proxies' addresses or CIDR ranges, such as 127.0.0.1,10.0.0.0/8; never a /0"),
  PICKET_LOG_LEVEL: text
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"]))
    .default("info")
    .describe("debug, info, warn, error or silent"),
  PICKET_BANNER: text.max(300).optional().describe("a notice of at most 300 characters"),
  PICKET_GOOGLE_URL: origin.optional().describe("an origin that stands in for Google (http only on localhost)"),
  PICKET_UPSTREAM: text
    .toLowerCase()
    .pipe(z.enum(["rest", "mcp"]))
    .default("rest")
    .describe("rest for the Drive API, or mcp for Google's Drive MCP server"),
  PICKET_MCP_DAILY_REQUESTS: count(1e9)
    .optional()
    .describe("the requests that Picket may send to Google's MCP server in a day, such as 5000"),
  PICKET_MCP_USER_PERCENT: count(100)
    .optional()
    .describe("the share of the day's requests that one person may use, from 1 to 100, such as 20"),
  ...SINK_VARIABLES,
});

export type Variable = keyof typeof variables.shape;

export const VARIABLES: Variable[] = variables.keyof().options;

/** The deployment that an environment describes, or every mistake in it. */
export function readEnvironment(env: NodeJS.ProcessEnv): Deployment | { mistakes: string[] } {
  const given = Object.fromEntries(VARIABLES.map((name) => [name, env[name]?.trim() || undefined]));
  const { data, error } = variables.check(requireWebhookSecret).safeParse(given);
  if (error) {
    const wrong = new Set(error.issues.map(({ path }) => path[0] as Variable));
    const explain = (name: Variable): string =>
      `${name} is ${given[name] ? "not valid" : "not set"}. Set it to ${variables.shape[name].description}.`;
    return { mistakes: VARIABLES.filter((name) => wrong.has(name)).map(explain) };
  }
  return {
    config: {
      url: data.PICKET_URL,
      encryptionKeys: data.PICKET_ENCRYPTION_KEYS,
      firstAdmin: data.PICKET_ADMIN,
      trustedProxies: data.PICKET_TRUSTED_PROXIES,
      banner: data.PICKET_BANNER,
      sinks: sinksOf(data),
      upstream: data.PICKET_UPSTREAM,
      allowance: { dailyRequests: data.PICKET_MCP_DAILY_REQUESTS, userPercent: data.PICKET_MCP_USER_PERCENT },
      google: {
        clientId: data.GOOGLE_CLIENT_ID,
        clientSecret: data.GOOGLE_CLIENT_SECRET,
        appId: data.GOOGLE_PROJECT_NUMBER,
        apiKey: data.GOOGLE_API_KEY,
        endpoints: googleEndpoints(data.PICKET_GOOGLE_URL),
      },
    },
    databaseUrl: data.DATABASE_URL,
    listen: { host: data.HOST, port: data.PORT },
    metrics: data.METRICS_PORT === undefined ? undefined : { host: data.METRICS_HOST, port: data.METRICS_PORT },
    logLevel: data.PICKET_LOG_LEVEL,
  };
}
