import { afterEach, describe, expect, test } from "vitest";
import { ids, MINUTE } from "../gate/setup.ts";
import { holdRequests } from "../support/hold.ts";
import { ANA, BO, DOC, SHEET, useMcpGate } from "./setup.ts";

const comments = [{ author: BO, text: "Too long?", about: "30 days", replies: [{ text: "It is usual." }] }];
const rows = Array.from({ length: 2000 }, (_, n) => [`Item ${n}`, n]);
const gate = useMcpGate([
  { id: "doc", name: "Terms", mimeType: DOC, text: "# Terms\n\nPay within 30 days.\n", comments, metadataLag: true },
  { id: "sheet", name: "costs", mimeType: SHEET, sheets: [{ name: "Costs", rows: [["Item", "Cost"], ...rows] }] },
  { id: "text", name: "Ana's notes", description: "Old", text: "one\ntwo\n", access: { "example.com": "reader" } },
  { id: "empty", name: "Empty", text: "" },
  { id: "web", name: "Web", mimeType: "application/json", text: "{}" },
  { id: "huge", name: "Huge", text: "x", size: 11 << 20 },
  { id: "keyed", name: "Keyed", owner: BO, access: { "example.com": "reader" }, resourceKey: "0-k", text: "By link" },
  { id: "raced", name: "Raced", text: "Soon restricted" },
  { id: "held", name: "Held", text: "Held back" },
]);
const call = (tool, args) => gate.ana.call(`drive_${tool}`, args);

afterEach(() => {
  // Whatever a test did, REST was asked for nothing but facts, and no list for snippets.
  expect(gate.kinds().filter((kind) => !/^(mcp\.|drive\.files\.get$|drive\.batch$|directory)/.test(kind))).toEqual([]);
  const lists = gate.fake.requests().filter(({ like }) => like === "drive.files.list");
  expect(lists.filter((each) => each.arguments.excludeContentSnippets !== true)).toEqual([]);
});

describe.each([
  {},
  { envelope: "sse", errors: "http" },
  { output: "text", errors: "rpc" },
  { download: "resource", comments: "anchored" },
])("under the readings %j", (mcp) => {
  test("a Doc has its comments, an empty file is empty, and each refusal keeps its meaning", async () => {
    gate.fake.configure({ mcp });
    expect((await gate.read("doc")).text).toMatch(/Pay within 30 days.*30 days.*Too long\?.*It is usual/s);
    expect((await call("download_picked_file", { file_id: "empty" })).outcome).toBe("allowed");
    expect((await call("update_picked_file", { file_id: "keyed", name: "Mine" })).outcome).toBe("no_access");
    gate.fake.configure({ mcp: { ...mcp, resourceKeys: "missing" } });
    expect((await gate.read("keyed")).outcome).toBe("no_access");
  });
});

test("a Sheet is read whole, past where Google's own reading stops", async () => {
  const { json } = await call("query_picked_table", { file_id: "sheet", aggregate: [{ fn: "sum", column: "Cost" }] });
  expect(json.rows).toEqual([[1_999_000]]);
});

test("a repeat read costs no request, and a Google file's text is kept for a minute", async () => {
  await Promise.all([gate.read("text"), gate.read("doc")]);
  gate.fake.patchFile("doc", { text: "Pay within 30 days, or 45." });
  gate.fake.clearRequests();
  gate.advance(MINUTE / 2);
  expect((await gate.read("doc")).text).not.toContain("45");
  gate.advance(MINUTE);
  await gate.read("text");
  expect(gate.mcpKinds()).toEqual([]);
  expect((await gate.read("doc")).text).toContain("45");
});

test("an uploaded file says that its comments are missing, and one past 10 MB is not asked for", async () => {
  expect((await gate.read("web")).json.notes.join()).toContain("only for Docs, Sheets and Slides");
  expect(await gate.read("huge")).toMatchObject({ outcome: "too_large", message: expect.stringContaining("10 MB") });
  expect(gate.mcpKinds()).toEqual(["mcp.download_file_content"]);
});

test("searches quote their words, find a file with a resource key, and page by name", async () => {
  expect(ids(await call("search_picked_files", { query: "Ana's", owner: "me" }))).toEqual(["text"]);
  expect(ids(await call("search_picked_files", { query: "link" }))).toEqual(["keyed"]);
  const first = await call("list_picked_files", { folder_id: "root", order: "name", page_size: 3 });
  const cursor = first.json.next_cursor;
  const second = await call("list_picked_files", { folder_id: "root", order: "name", page_size: 3, cursor });
  expect([...ids(first), ...ids(second)]).toEqual(["text", "sheet", "empty", "held", "huge", "raced"]);
});

test("permissions name a domain, and a write is judged by them", async () => {
  const { json } = await call("get_picked_permissions", { file_id: "text" });
  expect(json.permissions).toContainEqual(expect.objectContaining({ type: "domain", domain: "example.com" }));
  expect((await call("update_picked_file", { file_id: "text", name: "Ana's own" })).json.audience).toBe("internal");
});

test.each([
  ["text/plain", "a,b"],
  ["text/csv", "a,b"],
  ["text/plain", ""],
  [DOC, "# New"],
  [SHEET, "a,b"],
  ["application/vnd.google-apps.folder", ""],
])("a new %s keeps its type", async (mime_type, text) => {
  const { json } = await call("create_file", { name: "Zed", mime_type, text });
  expect(gate.fake.file(json.file_id)).toMatchObject({ mimeType: mime_type, owner: ANA });
});

test("a write whose facts cannot be fetched afterwards is still reported as made", async () => {
  gate.fake.fail({ on: "drive.files.get", status: 400 });
  const { outcome, json } = await call("create_file", { name: "Zed unseen", text: "x" });
  expect([outcome, gate.fake.file(json.file_id).name]).toEqual(["allowed", "Zed unseen"]);
});

test("a description that Google keeps is not reported as cleared", async () => {
  gate.fake.configure({ mcp: { emptyText: "ignored" } });
  const { message } = await call("update_picked_file", { file_id: "text", description: "" });
  expect(message).toContain("kept the description");
});

test("text files can be edited; Docs and Sheets are not offered, and say why", async () => {
  await call("edit_picked_file", { file_id: "text", old_text: "two", new_text: "three" });
  expect((await gate.read("text")).text).toContain("one\nthree");
  const { tools } = await gate.ana.client.listTools();
  expect(tools.find(({ name }) => name === "drive_edit_picked_file").description).toContain("cannot be edited");
  gate.fake.clearRequests();
  const refused = await call("edit_picked_file", { file_id: "doc", new_text: "x" });
  expect(refused).toMatchObject({ outcome: "unsupported_type", message: expect.stringContaining("MCP server") });
  expect(gate.mcpKinds()).toEqual([]);
});

test("Google's ineligible is flagged, unless the file's facts name a cause", async () => {
  using mcp = holdRequests(gate.fake, /\/mcp\//);
  const racing = gate.read("raced");
  await mcp.arrived();
  gate.fake.patchFile("raced", { irm: "readers" });
  mcp.release();
  expect((await racing).outcome).toBe("irm");

  gate.fake.setReadings({ genAi: "spam-only" });
  gate.fake.patchFile("held", { malware: true });
  expect((await gate.read("held")).outcome).toBe("flagged");
});

test.each([
  [{ agentFlag: false }, "drive_refused", "flag for AI agents"],
  [{ enabled: false }, "drive_refused", "drivemcp.googleapis.com"],
  [{ driveFile: "refused" }, "drive_refused", "scope"],
  [{ review: "blocked" }, "drive_refused", "admin has blocked"],
  [{ dropped: ["download_file_content"] }, "drive_refused", "does not know"],
])("with %j a read is asked for once, and releases nothing", async (mcp, outcome, words) => {
  gate.fake.configure({ mcp });
  expect(await gate.read("text")).toMatchObject({ outcome, message: expect.stringContaining(words) });
  expect(gate.mcpKinds()).toHaveLength(1);
});

test("a broken answer is asked for again for a read, and never for a write", async () => {
  gate.fake.fail({ on: "mcp", effect: "malformed", times: 1 });
  expect((await gate.read("text")).outcome).toBe("allowed");
  gate.fake.fail({ on: "mcp", effect: "malformed" });
  expect((await call("create_file", { name: "Zed once", text: "x" })).message).toContain("may or may not");
  expect(gate.fake.files().filter(({ name }) => name === "Zed once")).toHaveLength(1);
});

test("a file of exactly 10 MB is read", async () => {
  gate.fake.patchFile("huge", { size: null, text: "123456789\n".repeat(1 << 20) });
  expect((await gate.read("huge")).text).toContain("123456789");
});
