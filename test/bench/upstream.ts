// What each tool asks of Google under both upstreams, as the fake counts it, and what that would cost in a day.
import { connectAgent } from "../support/mcp.ts";
import { startTestStack } from "../support/stack.ts";

const ANA = "ana@example.com";
const GOOGLE = "application/vnd.google-apps.";
/** Long enough that requests which go side by side are told from those that wait for each other. */
const LATENCY_MS = 400;
const FREE_A_DAY = 5000;
/** Dollars for a thousand on Google's Scaled tier, as reported. Updates have no reported price, and count as creations. */
const PRICES = {
  get: 0.1,
  create: 0.2,
  copy: 0.2,
  update: 0.2,
  upload: 0.2,
  search: 0.25,
  list: 0.25,
  read: 0.5,
  download: 0.5,
};

const files = [
  ...Array.from({ length: 20 }, (_, n) => ({ id: `note${n}`, name: `Note ${n}`, text: "Net 30." })),
  ...Array.from({ length: 20 }, (_, n) => ({ id: `rota${n}`, name: `Rota ${n}`, text: "No overtime." })),
  { id: "doc", mimeType: `${GOOGLE}document`, text: "# Terms" },
  { id: "sheet", mimeType: `${GOOGLE}spreadsheet`, text: "Item,Cost\nTea,3" },
].map((file) => ({ ...file, owner: ANA }));
const actions = { download: "allow", permissions: "allow", update: "allow", create: "allow", edit: "allow" };
const world = {
  users: [{ email: ANA }],
  files,
  picks: { [ANA]: files.map(({ id }) => id) },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", editFiles: "picked", ...actions } } },
};

const file_id = "note0";
const CALLS = {
  "list of picks": ["drive_list_picked_files", {}],
  "list by recency": ["drive_list_picked_files", { order: "recent" }],
  "search, with 20 hits by name": ["drive_search_picked_files", { query: "note" }],
  "search, first, with 20 hits by content": ["drive_search_picked_files", { query: "overtime" }],
  get: ["drive_get_picked_file", { file_id }],
  "read, first": ["drive_read_picked_file", { file_id }],
  "read, repeat": ["drive_read_picked_file", { file_id }],
  "read, first, of a Doc": ["drive_read_picked_file", { file_id: "doc" }],
  "query, first, of a Sheet": ["drive_query_picked_table", { file_id: "sheet" }],
  "find, first, in 10 files": [
    "drive_find_in_picked_files",
    { query: "net", file_ids: files.slice(1, 11).map(({ id }) => id) },
  ],
  download: ["drive_download_picked_file", { file_id }],
  permissions: ["drive_get_picked_permissions", { file_id }],
  update: ["drive_update_picked_file", { file_id, name: "Renamed" }],
  "edit of a text file": ["drive_edit_picked_file", { file_id, new_text: " Or 45." }],
  copy: ["drive_copy_picked_file", { file_id }],
  create: ["drive_create_file", { name: "New", text: "Net 60." }],
};

/** Counts the times that Picket goes from waiting for nothing to waiting for Google. */
function countWaves(fake) {
  const { answer } = fake;
  const counter = { waves: 0, open: 0 };
  fake.answer = (request) => {
    if (!/^\/(token|admin)/.test(request.url.pathname) && counter.open === 0) counter.waves++;
    counter.open++;
    return answer(request).finally(() => counter.open--);
  };
  return counter;
}

const rows = {};
for (const upstream of ["rest", "mcp"]) {
  await using stack = await startTestStack(world, { config: { upstream }, fake: { latencyMs: LATENCY_MS } });
  await using agent = await connectAgent(stack.mcpUrl, stack.keys[ANA]);
  const counter = countWaves(stack.fake);
  for (const [title, [tool, args]] of Object.entries(CALLS)) {
    stack.fake.clearRequests();
    counter.waves = 0;
    const { outcome, message } = await agent.call(tool, args);
    if (outcome !== "allowed") throw new Error(message);
    const requests = stack.fake.requests();
    const tools = requests.flatMap(({ kind }) => /^mcp\.([a-z]+)/.exec(kind)?.[1] ?? []);
    rows[title] = {
      ...rows[title],
      [`${upstream} trips`]: counter.waves,
      [`${upstream} units`]: requests.reduce((sum, { units }) => sum + units, 0),
      ...(upstream === "mcp" && {
        "MCP requests": tools.length,
        "free calls a day": Math.floor(FREE_A_DAY / tools.length),
        "$ per 1,000": tools.reduce((sum, verb) => sum + PRICES[verb], 0),
      }),
    };
  }
}
console.table(rows);
