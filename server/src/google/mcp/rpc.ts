import { createParser } from "eventsource-parser";
import { z } from "zod";
import { VERSION } from "../../platform/version.ts";
import { driveError, parseJson } from "../rest/errors.ts";
import type { HttpAnswer, HttpRequest } from "../rest/exchange.ts";
import type { Http } from "../rest/http.ts";
import { errorOf, notUnderstood } from "./errors.ts";

// Google's server is stateless, so a request is one POST on the connections that all users share. The official client
// holds a connection for each token, and takes an HTTP error for the whole answer, where Google's has a body to read.

const PROTOCOL = "2026-07-28";

const META = {
  "io.modelcontextprotocol/protocolVersion": PROTOCOL,
  "io.modelcontextprotocol/clientInfo": { name: "picket", version: VERSION },
  // Without this, Google refuses whatever needs the person's confirmation.
  "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
};

const resultSchema = z.looseObject({
  resultType: z.enum(["complete", "input_required"]).default("complete"),
  isError: z.boolean().default(false),
  content: z
    .array(z.object({ text: z.string().optional(), resource: z.object({ blob: z.string().optional() }).optional() }))
    .default([]),
  _meta: z.looseObject({}).default({}),
});

export type Result = z.output<typeof resultSchema>;

const messageSchema = z.union([
  z.object({ jsonrpc: z.literal("2.0"), error: z.object({ message: z.string().default("") }) }),
  z.object({ jsonrpc: z.literal("2.0"), result: resultSchema }),
]);

export interface McpServer {
  http: Http;
  url: string;
}

export interface Sending extends Pick<HttpRequest, "signal" | "maxBytes" | "stallMs"> {
  /** Listing the tools needs none. */
  token?: string;
}

/** One request. It throws for an HTTP error, a JSON-RPC error and a tool's own error alike. */
export async function rpc(
  { http, url }: McpServer,
  method: "tools/call" | "tools/list",
  params: { name?: string } & Record<string, unknown>,
  { token, ...limits }: Sending,
): Promise<Result> {
  const answer = await http.send({
    ...limits,
    method: "POST",
    url: new URL(url),
    headers: {
      accept: "application/json, text/event-stream",
      "accept-encoding": "gzip",
      "content-type": "application/json",
      "user-agent": "picket (gzip)",
      "mcp-protocol-version": PROTOCOL,
      "mcp-method": method,
      ...(params.name && { "mcp-name": params.name }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta: META } }),
  });
  const { status } = answer;
  const message = textsOf(answer)
    .map((text) => messageSchema.safeParse(parseJson(text)).data)
    .find(Boolean);
  // What stands in front of the server answers as it does for Google's other APIs.
  if (!message) throw status === 200 ? notUnderstood() : driveError(status, answer.body.toString());
  if ("error" in message) throw errorOf({ status, text: message.error.message });
  const { result } = message;
  if (!result.isError && status === 200) return result;
  const words = result.isError ? result.content.map(({ text }) => text) : [];
  throw errorOf({ status, text: [...words, JSON.stringify(result._meta["google.com/error"])].join(" ") });
}

/** The JSON texts in an answer: its body, or the events of a stream. */
function textsOf({ contentType, body }: HttpAnswer): string[] {
  if (!contentType.startsWith("text/event-stream")) return [body.toString()];
  const texts: string[] = [];
  createParser({ onEvent: ({ data }) => texts.push(data) }).feed(body.toString());
  return texts;
}

/** A tool's output, which comes as structured content, as JSON in text, or as both. Unknown fields are dropped. */
export function outputOf<Output>({ structuredContent, content }: Result, schema: z.ZodType<Output>): Output {
  const { success, data } = schema.safeParse(structuredContent ?? parseJson(content[0]?.text ?? ""));
  if (!success) throw notUnderstood();
  return data;
}
