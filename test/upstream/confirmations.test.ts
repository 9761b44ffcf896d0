import { approvals } from "@picket/db";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { listApprovals } from "@picket/server/records/approvals/list.ts";
import { beforeEach, expect, test } from "vitest";
import { ANA, DOC, useMcpGate } from "./setup.ts";

const outside = { owner: "pat@partner.example", access: { [ANA]: "writer" } };
const gate = useMcpGate(
  [
    { id: "own", text: "Our net terms." },
    { id: "offer", name: "Offer", mimeType: DOC, text: "Their net terms.", comments: [{ text: "Firm" }], ...outside },
  ],
  { sources: ["my-drive", "domain:partner.example"] },
);
beforeEach(async () => {
  gate.fake.configure({ mcp: { review: "external" } });
  await gate.services.db.delete(approvals);
});

const idIn = (text) => /\/approvals\/([\w-]+)/.exec(text)[1];

async function answer({ outcome, message }, choice = "once") {
  expect(outcome).toBe("approval_required");
  await answerApproval(gate.services, gate.anaId, idIn(message), choice);
}

test.each(["enum", "oneOf"])("Google's question waits for the person, who is asked once (%s)", async (choices) => {
  gate.fake.configure({ mcp: { review: "external", choices } });
  expect((await gate.read("own")).outcome).toBe("allowed");
  const asked = await gate.read("offer");
  expect(asked.message).not.toMatch(/Offer|Their/);
  expect(idIn((await gate.read("offer")).message)).toBe(idIn(asked.message));
  expect(await listApprovals(gate.services, gate.anaId)).toMatchObject([
    { mayStand: false, request: { question: expect.stringContaining('"Offer"'), files: [{ id: "offer" }] } },
  ]);

  await answer(asked);
  expect((await gate.read("offer")).text).toMatch(/Their net terms.*Firm/s);
  const [allowed, refused] = await gate.audit();
  expect([allowed, refused]).toMatchObject([
    { outcome: "allowed", approvalId: idIn(asked.message) },
    { outcome: "approval_required", approvalId: idIn(asked.message) },
  ]);
  gate.advance(61_000);
  expect((await gate.read("offer")).outcome).toBe("approval_required");
});

test("a no stands", async () => {
  await answer(await gate.read("offer"), "deny");
  expect((await gate.read("offer")).outcome).toBe("approval_denied");
});

test("an approval that stands in Picket does not answer Google", async () => {
  await gate.setPolicy({ read: "ask" });
  await answer(await gate.read("offer"), "always");
  await answer(await gate.read("offer"));
  expect((await gate.read("offer")).outcome).toBe("allowed");
});

test("a find searches the other files, and says which one waits", async () => {
  const find = () => gate.ana.call("drive_find_in_picked_files", { query: "net terms" });
  const notes = (await find()).json.notes.join();
  expect(notes).toContain("[approval_required] Not searched: offer");
  await answerApproval(gate.services, gate.anaId, idIn(notes), "once");
  expect((await find()).json.passages.map(({ file_id }) => file_id).sort()).toEqual(["offer", "own"]);
});

test("a search asks nobody about its hits, and says which files it cannot look into", async () => {
  await gate.fake.patchFile("offer", { text: "Their new net terms." });
  const search = async (query) => (await gate.ana.call("drive_search_picked_files", { query })).json;
  const [hit, miss] = [await search("their"), await search("flounder")];
  expect(hit).toEqual(miss);
  expect(hit.notes.join()).toContain("match by name only");
  expect((await search("offer")).files).toMatchObject([{ file_id: "offer" }]);
  expect(await listApprovals(gate.services, gate.anaId)).toEqual([]);
});

test("a write is made only as the person saw it, and only once", async () => {
  gate.fake.configure({ mcp: { review: "all" } });
  const create = (text) => gate.ana.call("drive_create_file", { name: "Memo", text });
  const made = () => gate.fake.files().flatMap(({ name, text }) => (name === "Memo" ? text : []));
  await answer(await create("As shown"));
  expect((await create("Something else")).outcome).toBe("approval_required");
  expect(made()).toEqual([]);
  await create("As shown");
  await create("As shown");
  expect(made()).toEqual(["As shown"]);
});

test("a search and a list of permissions can be asked about too", async () => {
  gate.fake.configure({ mcp: { review: "all" } });
  for (const [tool, args] of [
    ["drive_search_picked_files", { query: "terms" }],
    ["drive_get_picked_permissions", { file_id: "own" }],
  ]) {
    await answer(await gate.ana.call(tool, args));
    expect((await gate.ana.call(tool, args)).outcome).toBe("allowed");
  }
});
