// Run it with `node --test`. Put your own agent in the place of `read`.
import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { startPicket } from "picket/harness";

const ANA = "ana@example.com";
const picket = await startPicket({
  world: { users: [{ email: ANA }], files: [{ id: "msa", text: "Payment is due in 30 days." }] },
  policy: { version: 1, orgUnits: { "/": { service: "on", read: "ask" } } },
});
beforeEach(() => picket.reset());
after(() => picket.close());

async function read(fileId) {
  const requestInit = { headers: { authorization: `Bearer ${await picket.tokenFor(ANA)}` } };
  const client = new Client({ name: "our-agent", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(picket.mcpUrl), { requestInit }));
  const { content } = await client.callTool({ name: "drive_read_picked_file", arguments: { file_id: fileId } });
  await client.close();
  return content.map((block) => block.text).join("\n");
}

test("the agent reads a file once Ana has picked it and approved", async () => {
  assert.match(await read("msa"), /not_picked/);
  await picket.pick(ANA, ["msa"]);
  assert.match(await read("msa"), /approval_required/);
  await picket.approve(ANA);
  assert.match(await read("msa"), /30 days/);

  const outcomes = (await picket.calls()).map((call) => call.outcome);
  assert.deepEqual(outcomes, ["not_picked", "approval_required", "allowed"]);
});
