import { z } from "zod";
import { createHttp } from "../rest/http.ts";
import { notUnderstood } from "./errors.ts";
import { rpc } from "./rpc.ts";
import { TOOL_ARGUMENTS } from "./tools.ts";

const DEADLINE_MS = 15_000;

const listSchema = z.object({
  tools: z.array(
    z.object({
      name: z.string(),
      inputSchema: z.object({
        properties: z.record(z.string(), z.unknown()).default({}),
        required: z.array(z.string()).default([]),
      }),
    }),
  ),
});

/** By tool, how the schemas that Google's server lists today differ from what Picket sends. What is added is no drift. */
export async function findDrift(url: string): Promise<Record<string, string>> {
  const http = createHttp(DEADLINE_MS);
  const sending = { signal: AbortSignal.timeout(DEADLINE_MS) };
  const { data } = listSchema.safeParse(await rpc({ http, url }, "tools/list", {}, sending).finally(http.close));
  if (!data) throw notUnderstood();

  function driftOf(name: string, sent: readonly string[]): string {
    const schema = data?.tools.find((tool) => tool.name === name)?.inputSchema;
    if (!schema) return "is gone";
    return [
      ...sent.filter((each) => !Object.hasOwn(schema.properties, each)).map((each) => `no longer takes ${each}`),
      ...schema.required.filter((each) => !sent.includes(each)).map((each) => `now needs ${each}`),
    ].join(", ");
  }
  const found = Object.entries(TOOL_ARGUMENTS).map(([name, sent]) => [name, driftOf(name, sent)]);
  return Object.fromEntries(found.filter(([, drift]) => drift));
}
