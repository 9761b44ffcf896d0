import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { LOCAL_AGENT, register } from "../identity/oauth-client.ts";
import { startProxy } from "../identity/proxy.ts";
import { BO, WORLD } from "../identity/world.ts";
import { freePort, waitForOutput } from "../support/process.ts";
import { createVisitor } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";

const SUITE = fileURLToPath(import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"));
const EXPECTED_FAILURES = join(import.meta.dirname, "expected-failures.yaml");

/**
 * With the number of checks that each passes. The suite's other server scenarios need its reference server's tools,
 * or what Picket does not offer: sessions, resources, prompts, logging, completion and tasks.
 */
const SERVER_SCENARIOS = [
  ["2025-06-18", "server-initialize", 2],
  ["2025-06-18", "ping", 2],
  ["2025-06-18", "tools-list", 2],
  ["2025-11-25", "server-initialize", 2],
  ["2025-11-25", "ping", 2],
  ["2025-11-25", "tools-list", 3],
  ["2025-11-25", "dns-rebinding-protection", 2],
  ["2026-07-28", "server-stateless", 26],
  ["2026-07-28", "tools-list", 4],
  ["2026-07-28", "caching", 4],
  ["2026-07-28", "http-header-validation", 14],
  ["2026-07-28", "dns-rebinding-protection", 2],
  ["2026-07-28", "server-sse-multiple-streams", 1],
  ["2026-07-28", "input-required-result-unsupported-methods", 2],
];

const stack = await startTestStack(WORLD);
// The suite cannot send a token, so a proxy adds one.
const proxy = await startProxy(() => new URL(stack.url).port, { authorization: `Bearer ${stack.keys[BO]}` });
afterAll(() => proxy.close().then(stack.close));

function runSuite(mode, options) {
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const run = promisify(execFile)(process.execPath, [SUITE, mode, ...args]);
  onTestFinished(() => void run.child.kill());
  const report = run.then(
    ({ stdout }) => stripVTControlCharacters(stdout),
    ({ stdout, stderr }) => expect.unreachable(stdout + stderr),
  );
  return { child: run.child, report };
}

test.each(SERVER_SCENARIOS)("%s %s", async (revision, scenario, passes) => {
  const options = { url: `${proxy.url}/mcp`, scenario, "spec-version": revision };
  const { report } = runSuite("server", { ...options, "expected-failures": EXPECTED_FAILURES });
  expect(await report).toContain(`Passed: ${passes}/`);
});

test("both authorization scenarios", async () => {
  const port = await freePort();
  const { client_id } = await register(stack, { ...LOCAL_AGENT, redirect_uris: [`http://127.0.0.1:${port}/callback`] });
  const { child, report } = runSuite("authorization", {
    url: stack.url,
    "client-id": client_id,
    port,
    resource: stack.mcpUrl,
  });
  const [, authorizationUrl] = await waitForOutput(child, /(http:\S+\/oauth\/authorize\?\S+)\n/);
  await fetch(await createVisitor(stack).consent(authorizationUrl, { email: BO }));
  expect(await report).toMatch(/authorization-server-metadata-endpoint: [1-9] passed, 0 failed/);
  expect(await report).toMatch(/authorization-code-grant: [1-9] passed, 0 failed/);
});
