import { z } from "zod";

/** Where audit rows and alerts are pushed. An address may hold a secret, so none is ever logged or shown. */
export type SinkConfig =
  | { name: "webhook"; url: string; key: Buffer }
  | { name: "otlp"; url: string; headers: Record<string, string> }
  | { name: "alert_webhook"; url: string };

const url = z.url({ protocol: /^https?$/ }).refine((text) => !URL.parse(text)?.username);

/** Standard Webhooks asks for at least 24 bytes. */
const signingKey = z
  .string()
  .startsWith("whsec_")
  .transform((secret) => secret.slice("whsec_".length))
  .pipe(z.base64())
  .transform((encoded) => Buffer.from(encoded, "base64"))
  .refine((key) => key.length >= 24);

/** OpenTelemetry's form: `name=value` pairs with commas between, and percent-encoded values. */
const headerList = z.string().transform((text, context) => {
  try {
    const pairs = text.split(",").filter((pair) => pair.trim());
    const headers = new Headers();
    for (const pair of pairs) {
      const [, name = "", value = ""] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
      headers.set(name.trim(), decodeURIComponent(value));
    }
    return Object.fromEntries(headers);
  } catch {
    context.addIssue("Not a list of headers");
    return z.NEVER;
  }
});

/** Each description finishes the sentence "Set it to …". */
export const SINK_VARIABLES = {
  PICKET_WEBHOOK_URL: url.optional().describe("the address that takes audit rows, with no user name or password in it"),
  PICKET_WEBHOOK_SECRET: signingKey
    .optional()
    .describe("whsec_ followed by the output of `openssl rand -base64 32`; PICKET_WEBHOOK_URL needs it"),
  OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: url
    .optional()
    .describe("the whole address of an OTLP/HTTP receiver, such as http://collector:4318/v1/logs"),
  OTEL_EXPORTER_OTLP_LOGS_HEADERS: headerList
    .optional()
    .describe("name=value pairs with commas between, such as authorization=Bearer%20TOKEN"),
  PICKET_ALERT_WEBHOOK_URL: url.optional().describe("the address of a Google Chat or Slack incoming webhook"),
};

type SinkVariables = z.output<z.ZodObject<typeof SINK_VARIABLES>>;

/** Rows are never sent unsigned. */
export const requireWebhookSecret = z.refine<SinkVariables>(
  (given) => !given.PICKET_WEBHOOK_URL || given.PICKET_WEBHOOK_SECRET !== undefined,
  { path: ["PICKET_WEBHOOK_SECRET"], when: () => true },
);

export function sinksOf(given: SinkVariables): SinkConfig[] {
  const { PICKET_WEBHOOK_URL, PICKET_WEBHOOK_SECRET, PICKET_ALERT_WEBHOOK_URL } = given;
  const { OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: otlp, OTEL_EXPORTER_OTLP_LOGS_HEADERS: headers = {} } = given;
  const sinks: SinkConfig[] = [];
  if (PICKET_WEBHOOK_URL && PICKET_WEBHOOK_SECRET)
    sinks.push({ name: "webhook", url: PICKET_WEBHOOK_URL, key: PICKET_WEBHOOK_SECRET });
  if (otlp) sinks.push({ name: "otlp", url: otlp, headers });
  if (PICKET_ALERT_WEBHOOK_URL) sinks.push({ name: "alert_webhook", url: PICKET_ALERT_WEBHOOK_URL });
  return sinks;
}
