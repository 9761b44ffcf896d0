import { startServer } from "@picket/server/commands/replica/start.ts";
import { createLog } from "@picket/server/platform/log.ts";
import { OPERATION_KEYS } from "@picket/server/rules/decision/operations.ts";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectAgent, ERAS } from "../support/mcp.ts";
import { ANA, BO, useGate } from "./setup.ts";

const EVERYTHING = { download: "allow", permissions: "allow", create: "allow", update: "allow", edit: "allow" };
const gate = useGate(
  {
    files: [
      { id: "a", text: "A line of text.\n".repeat(5000) },
      { id: "7", text: "seven" },
    ],
    picks: { [ANA]: ["a", "7"] },
  },
  {},
  { deadlineMs: 6000 },
);
const read = () => gate.ana.call("drive_read_picked_file", { file_id: "7" });

const post = (body, headers = {}) =>
  fetch(gate.mcpUrl, {
    method: "POST",
    headers: {
      authorization: `Bearer ${gate.keys[ANA]}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body,
    duplex: "half",
  });
const message = (id, params) => ({ jsonrpc: "2.0", id, method: "tools/call", params });

describe.each(ERAS)("a %s client", (era) => {
  test.each(["picked", "sources"])("gets every tool, portable and in under 9 KB, in %s access", async (access) => {
    await gate.setPolicy({ ...EVERYTHING, access, accessReason: "Research" });
    await using agent = await connectAgent(gate.mcpUrl, gate.keys[ANA], { era });
    const listing = await agent.client.listTools();
    expect(listing.tools).toHaveLength(OPERATION_KEYS.length);
    expect(JSON.stringify(listing).length).toBeLessThan(9000);
    expect(JSON.stringify(listing)).not.toMatch(/\$ref|\$schema|anyOf|oneOf|allOf|"const"/);
    for (const { name, title, annotations, inputSchema, description } of listing.tools) {
      expect(name).toMatch(/^[a-z][a-z0-9_]{0,31}$/);
      expect([title, annotations.readOnlyHint]).toEqual([expect.any(String), expect.any(Boolean)]);
      expect(description).toMatch(/Cannot .* untrusted data/);
      for (const { type } of Object.values(inputSchema.properties))
        expect(["string", "integer", "array"]).toContain(type);
    }
  });

  test("sees only what policy offers, and is refused the rest all the same", async () => {
    await using agent = await connectAgent(gate.mcpUrl, gate.keys[ANA], { era });
    expect((await agent.client.listTools()).tools.map(({ name }) => name)).toEqual([
      "drive_list_picked_files",
      "drive_search_picked_files",
      "drive_get_picked_file",
      "drive_read_picked_file",
      "drive_find_in_picked_files",
      "drive_query_picked_table",
    ]);
    expect((await agent.call("drive_download_picked_file", { file_id: "7" })).outcome).toBe("action_disabled");
    await gate.setPolicy({ service: "off" });
    expect((await agent.client.listTools()).tools).toEqual([]);
  });
});

test("a subscription ends at once, so that nobody can hold streams open", async () => {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const notifications = { toolsListChanged: true, resourcesListChanged: true, resourceSubscriptions: ["drive://a"] };
  const response = await post(
    JSON.stringify({ jsonrpc: "2.0", id: 1, method: "subscriptions/listen", params: { notifications, _meta } }),
    { "mcp-protocol-version": "2026-07-28", "mcp-method": "subscriptions/listen" },
  );
  expect(await response.text()).toMatch(/"notifications":\{\}.*"resultType":"complete"/s);
});

test("a number as a string, an id as a number and null for an optional argument are accepted", async () => {
  expect(
    (await gate.ana.call("drive_list_picked_files", { page_size: "1", cursor: null, folder_id: "" })).json.files,
  ).toHaveLength(1);
  expect((await gate.ana.call("drive_read_picked_file", { file_id: 7, cursor: null })).text).toBe("seven");
});

test.each([
  ["drive_read_picked_file", {}, "file_id is required"],
  ["drive_read_picked_file", { file_id: "My budget\0" }, "a name will not do"],
  ["drive_read_picked_file", { fileId: "a" }, "this tool takes file_id, section, range, cursor"],
  ["drive_list_picked_files", { page_size: 101 }, "page_size"],
  ["drive_search_picked_files", { query: "a", modified_after: "01/02/2026" }, "2026-03-01"],
  ["drive.read\0", {}, "no tool of that name"],
])("%j with %j is answered with its cause, and audited", async (tool, args, cause) => {
  expect(await gate.ana.call(tool, args)).toMatchObject({
    outcome: "invalid_arguments",
    message: expect.stringContaining(cause),
  });
  expect((await gate.audit())[0]).toMatchObject({ outcome: "invalid_arguments", userEmail: ANA });
});

test("a server that has restarted goes on from another's cursor", async () => {
  const cursor = (await gate.ana.call("drive_read_picked_file", { file_id: "a" })).json.next_cursor;
  const server = await startServer({
    config: gate.services.config,
    database: gate.database,
    log: createLog("silent"),
    host: "127.0.0.1",
    port: 0,
  });
  onTestFinished(server.close);
  await using agent = await connectAgent(`http://127.0.0.1:${server.port}/mcp`, gate.keys[ANA]);
  expect((await agent.call("drive_read_picked_file", { file_id: "a", cursor })).text).toContain("A line");
});

test("bad requests each get an answer of their kind, and the server keeps serving", async () => {
  const huge = "x".repeat(5 << 20);
  expect(await (await post("{nope")).json()).toMatchObject({ error: { code: -32700 } });
  expect((await post(huge)).status).toBe(413);
  expect((await post(new Blob([huge]).stream())).status).toBe(413);
  expect((await post("[".repeat(100_000) + "]".repeat(100_000))).status).toBe(400);
  expect((await post("null")).status).toBe(400);
  expect((await post("{}", { origin: "https://elsewhere.example" })).status).toBe(403);
  const unknown = await post("{nope", { authorization: "Bearer nope" });
  expect([unknown.status, unknown.headers.get("www-authenticate")]).toEqual([
    401,
    expect.stringContaining("resource_metadata="),
  ]);
  expect((await read()).text).toBe("seven");
});

test("each call of a batch, and a call that the SDK turns down, has its own audit row", async () => {
  const before = (await gate.audit()).length;
  const batch = await post(
    JSON.stringify(
      ["7", "nonesuch"].map((file_id, id) => message(id, { name: "drive_get_picked_file", arguments: { file_id } })),
    ),
  );
  expect(await batch.json()).toHaveLength(2);
  await post(JSON.stringify(message(3, { name: "drive_get_picked_file", arguments: "7" })));
  expect(
    (await gate.audit())
      .slice(0, -before)
      .map(({ outcome }) => outcome)
      .sort(),
  ).toEqual(["allowed", "invalid_arguments", "not_picked"]);
});

test.each([
  { status: 503 },
  { reason: "userRateLimitExceeded" },
  { reason: "dailyLimitExceeded" },
  { status: 408, reason: "requestTimeout" },
  { effect: "malformed" },
  { effect: "die" },
  { effect: "stall" },
])("%j from Drive is an outage, never a refusal or an empty list", async (fault) => {
  const heal = gate.fake.fail(fault);
  const results = await Promise.all([
    read(),
    gate.ana.call("drive_list_picked_files"),
    gate.ana.call("drive_search_picked_files", { query: "seven" }),
  ]);
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(3).fill("upstream_unavailable"));
  expect(gate.driveRequests().length).toBeLessThanOrEqual(15);
  heal();
  expect((await read()).text).toBe("seven");
});

test("a passing fault is tried again unseen", async () => {
  gate.fake.fail({ reason: "userRateLimitExceeded", times: 2 });
  expect((await read()).text).toBe("seven");
});

test("a reason that concerns the caller refuses the whole list", async () => {
  gate.fake.revoke(BO);
  expect((await gate.bo.call("drive_search_picked_files", { query: "a" })).outcome).toBe("reconnect_required");
  expect((await gate.bo.call("drive_list_picked_files")).outcome).toBe("reconnect_required");
  gate.fake.patchUser(ANA, { driveDisabled: true });
  onTestFinished(() => gate.fake.patchUser(ANA, { driveDisabled: false }));
  for (const driveDisabled of ["domainPolicy", "authError"]) {
    gate.fake.setReadings({ driveDisabled });
    expect((await gate.ana.call("drive_list_picked_files")).outcome).toBe("drive_disabled");
  }
});
