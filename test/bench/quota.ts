// What each tool asks of Drive: requests and quota units, as the fake counts them.
import { connectAgent } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";

const ANA = "ana@example.com";
const ids = Array.from({ length: 200 }, (_, n) => `note${n}`);
const files = [
  ...ids.map((id) => ({ id, name: `Note ${id}`, text: "Net 30." })),
  { id: "doc", mimeType: "application/vnd.google-apps.document", text: "# Terms" },
];
const actions = { download: "allow", permissions: "allow", update: "allow", create: "allow" };
await using stack = await startTestStack({
  users: [{ email: ANA }],
  files: files.map((file) => ({ ...file, owner: ANA })),
  picks: { [ANA]: files.map(({ id }) => id) },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", ...actions } } },
});
await using agent = await connectAgent(stack.mcpUrl, stack.keys[ANA]);

const file_id = "note0";
const CALLS = {
  "list, 50 picks": ["drive_list_picked_files", {}],
  "list, 100 picks": ["drive_list_picked_files", { page_size: 100 }],
  "list, by recency": ["drive_list_picked_files", { order: "recent", page_size: 100 }],
  search: ["drive_search_picked_files", { query: "note", page_size: 100 }],
  get: ["drive_get_picked_file", { file_id }],
  "read, first": ["drive_read_picked_file", { file_id }],
  "read, repeat": ["drive_read_picked_file", { file_id }],
  "read, first, of a Google Doc": ["drive_read_picked_file", { file_id: "doc" }],
  download: ["drive_download_picked_file", { file_id }],
  permissions: ["drive_get_picked_permissions", { file_id }],
  update: ["drive_update_picked_file", { file_id, name: "Renamed" }],
  copy: ["drive_copy_picked_file", { file_id }],
  create: ["drive_create_file", { name: "New", text: "Net 60." }],
};

const rows = {};
for (const [title, [tool, args]] of Object.entries(CALLS)) {
  stack.fake.clearRequests();
  const { outcome, message } = await agent.call(tool, args);
  if (outcome !== "allowed") throw new Error(message);
  const requests = stack.fake.requests();
  rows[title] = {
    requests: new Set(requests.map(({ exchange }) => exchange)).size,
    units: requests.reduce((sum, { units }) => sum + units, 0),
  };
}
console.table(rows);
