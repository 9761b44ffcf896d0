import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, test } from "vitest";
import { readResult } from "../support/mcp.ts";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { startProxy } from "./proxy.ts";
import { BO, WORLD } from "./world.ts";

const args = [fileURLToPath(new URL("../../server/src/cli.ts", import.meta.url)), "stdio"];
const stack = await startTestStack(WORLD);
afterAll(() => stack.close());

async function connect(env, options = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, cwd: tmpdir(), stderr: "ignore" }),
  );
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.close() });
}

const read = (client, options) =>
  client.callTool({ name: "drive_read_picked_file", arguments: { file_id: "msa" } }, options).then(readResult);

test.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: "auto" } }],
])("a %s client reads through the bridge until its key is revoked", async (revision, options) => {
  const bo = await signIn(stack, BO);
  const { key, agentId } = await bo.api.me.agents.createKey.mutate({ name: revision, sees: "all" });
  // As people paste them: the MCP URL for the server's, and the key with its line ending.
  await using client = await connect({ PICKET_URL: stack.mcpUrl, PICKET_KEY: `${key}\n` }, options);
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("drive_read_picked_file");
  expect((await read(client)).text).toBe("Net 30.");

  stack.fake.clearRequests();
  stack.fake.fail({ effect: "stall", times: 1 });
  const abort = new AbortController();
  const stalled = read(client, { signal: abort.signal });
  await expect.poll(() => stack.fake.requests().length).toBeGreaterThan(0);
  abort.abort();
  await expect(stalled).rejects.toThrow();
  await expect.poll(() => stack.services.limits.running.inUse()).toBe(0);
  expect((await read(client)).text).toBe("Net 30.");

  await bo.api.me.agents.revoke.mutate({ agentId });
  await expect(read(client)).rejects.toThrow(`Make a new key at ${stack.url}/agents`);
});

test("a server that is down is called that", async () => {
  const gone = await startProxy(() => 0);
  await gone.close();
  await expect(connect({ PICKET_URL: gone.url, PICKET_KEY: stack.keys[BO] })).rejects.toThrow(/No answer from Picket/);
});

test.each([
  [{ PICKET_KEY: "key" }, /Set PICKET_URL/],
  [{ PICKET_URL: "http://picket.invalid" }, /https address/],
  [{ PICKET_URL: stack.url }, /Set PICKET_KEY/],
])("a mistake in the environment is named (%#)", async (env, message) => {
  await expect(promisify(execFile)(process.execPath, args, { env })).rejects.toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
