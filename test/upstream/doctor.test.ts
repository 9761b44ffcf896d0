import { readFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { INPUTS } from "@picket/harness/fake/mcp/schemas.ts";
import { checkDrive } from "@picket/server/commands/doctor/check-google.ts";
import { upstreamChecks } from "@picket/server/commands/doctor/check-upstream.ts";
import { runProbe } from "@picket/server/commands/doctor/run-probe.ts";
import { expect, test } from "vitest";
import { ANA, useMcpGate } from "./setup.ts";

const gate = useMcpGate([{ id: "memo", text: "Net 30." }]);

async function probed(mcp) {
  gate.fake.configure({ mcp });
  const request = { email: ANA, confirm: async () => true, signal: new AbortController().signal };
  const { observations } = await runProbe(gate.services, request);
  const tried = observations.filter(({ assumption }) => assumption.startsWith("mcp"));
  return Object.fromEntries(tried.map(({ assumption, ...seen }) => [assumption, seen]));
}

test("doctor names each tool that has drifted", async () => {
  const check = upstreamChecks(gate.services)["MCP tools"];
  expect((await check()).status).toBe("ok");
  gate.fake.configure({ mcp: { dropped: ["update_file", "search_files.excludeContentSnippets"] } });
  expect(await check()).toMatchObject({
    status: "failed",
    details: { update_file: "is gone", search_files: "no longer takes excludeContentSnippets" },
  });
});

test.each([
  [{ agentFlag: false }, "flag for AI agents"],
  [{ enabled: false }, "drivemcp.googleapis.com"],
  [{ driveFile: "refused" }, "scope"],
])("doctor and its probe explain %j", async (mcp, words) => {
  expect((await probed(mcp)).mcpAccess).toMatchObject({ serious: true, note: expect.stringContaining(words) });
  await expect(checkDrive(gate.services)).rejects.toThrow(words);
});

test("the probe finds that its assumptions hold of the fake, and tells the other readings apart", async () => {
  expect(Object.values(await probed({})).map(({ result }) => result)).toEqual(Array(7).fill("holds"));
  expect(await probed({ markdown: "kept", order: "ignored", emptyText: "ignored" })).toMatchObject({
    mcpMarkdown: { result: "differs", serious: true },
    mcpOrder: { result: "differs" },
    mcpUpdate: { note: expect.stringContaining("kept the description") },
  });
});

test.each(["auto", "legacy"])("the official client (%s) can use the fake's server, and gets snippets", async (mode) => {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const requestInit = { headers: { authorization: `Bearer ${gate.fake.connect(ANA).accessToken}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${gate.googleUrl}/mcp/v1`), { requestInit }));
  const { structuredContent } = await client.callTool({ name: "get_file_metadata", arguments: { fileId: "memo" } });
  expect(structuredContent).toMatchObject({ id: "memo", owner: ANA, contentSnippet: "Net 30." });
  await client.close();
});

// Google's captured schemas are not part of the project, so this runs only where a copy lies beside it.
const captures = process.env.PICKET_DISCOVERY_DIR;
if (captures)
  test("the fake takes no argument that Google's server did not list", () => {
    const { tools } = JSON.parse(readFileSync(`${captures}/drive-mcp-additions.json`, "utf8")).argumentNames;
    for (const [name, listed] of Object.entries(tools))
      expect(listed, name).toEqual(expect.arrayContaining(Object.keys(INPUTS[name].shape)));
  });
