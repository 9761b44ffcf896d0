import fc from "fast-check";
import { expect, test } from "vitest";
import { safeParse } from "zod";
import { GUARDS } from "./quick-guards.ts";

const or = (...usual) => fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 6 }, fc.jsonValue({ maxDepth: 2 }));
const jsonrpc = or("2.0");
const id = or(1, "a", 1.5);
const method = or("initialize", "tools/call");
const params = or({}, { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "a", version: "1" } });
const result = or({}, { _meta: 1 });
const error = or({ code: -32000, message: "No." }, { code: "x" });
const messages = fc.oneof(
  fc.record({ jsonrpc, id, method, params }, { requiredKeys: ["jsonrpc", "method"] }),
  fc.record({ jsonrpc, id, result, error }, { requiredKeys: ["jsonrpc"] }),
  fc.jsonValue({ maxDepth: 2 }),
);
const outcome = ({ success, data, error }) => ({ success, data, issues: error?.issues });

test("each guard takes, returns and explains exactly what zod itself does", () => {
  const samples = fc.sample(messages, { seed: 1, numRuns: 1000 });
  for (const schema of GUARDS) {
    const outcomes = samples.map((message) => outcome(schema.safeParse(message)));
    expect(outcomes).toEqual(samples.map((message) => outcome(safeParse(schema, message))));
    expect(new Set(outcomes.map(({ success }) => success))).toEqual(new Set([true, false]));
  }
});
