import { describe, expect, test } from "vitest";
import { connectAgent, ERAS } from "../support/mcp.ts";
import { ANA, DOC, MINUTE, useGate } from "./setup.ts";

/** Short enough to wait out, and long enough for an ordinary call on a busy machine. */
const DEADLINE_MS = 2000;
const lines = (word) => `${word} line of text.\n\n`.repeat(4000);
const files = [
  { id: "open", text: "Net 30.", metadataLag: true },
  { id: "long", text: lines("Old"), metadataLag: true },
  ...["slow", "slow-download", "doomed"].map((id) => ({ id, text: "At last." })),
  ...ERAS.map((era) => ({ id: era, text: "In time." })),
].map((file) => ({ mimeType: DOC, ...file }));
const gate = useGate(
  { files, picks: { [ANA]: files.map(({ id }) => id) } },
  { download: "allow" },
  { deadlineMs: DEADLINE_MS },
);
const read = (file_id, cursor) => gate.ana.call("drive_read_picked_file", { file_id, cursor });

describe("an open Doc, whose metadata lags behind its edits", () => {
  test("is exported again once its text is ten seconds old", async () => {
    await read("open");
    gate.fake.patchFile("open", { text: "Net 60." });
    expect((await read("open")).text).toContain("Net 30.");
    gate.advance(10_001);
    expect((await read("open")).text).toContain("Net 60.");
  });

  test("goes on under a cursor with the text that the cursor came from", async () => {
    const { next_cursor } = (await read("long")).json;
    gate.fake.patchFile("long", { text: lines("New") });
    gate.advance(MINUTE);
    expect((await read("long")).text).toContain("New line");
    expect((await read("long", next_cursor)).text).toContain("Old line");
  });
});

describe("an export that takes longer than a call may", () => {
  const untilAnswered = async (call) => {
    const first = await call();
    expect(first).toMatchObject({ outcome: "upstream_unavailable", message: expect.stringContaining("ask again") });
    let answer = first;
    while (answer.message?.includes("ask again")) answer = await call();
    return answer;
  };

  test.each([
    ["slow", "drive_read_picked_file", {}],
    ["slow-download", "drive_download_picked_file", { export_mime_type: "text/plain" }],
  ])("goes on, and the retry gets it: %s", async (file_id, tool, more) => {
    gate.fake.patchFile(file_id, { exportMs: 1.1 * DEADLINE_MS });
    expect((await untilAnswered(() => gate.ana.call(tool, { file_id, ...more }))).outcome).toBe("allowed");
    const exports = gate.contentRequests().map(({ url }) => url);
    expect(exports).toEqual([...new Set(exports)]);
  });

  test("and then fails is too large, and is not begun again", async () => {
    gate.fake.fail({ on: "drive.files.export", status: 500, ms: 1.1 * DEADLINE_MS });
    expect((await untilAnswered(() => read("doomed"))).outcome).toBe("too_large");
    expect(gate.contentRequests().filter(({ url }) => url.includes("markdown"))).toHaveLength(1);
  });
});

test.each(ERAS)("a %s client that asks for progress hears that its call is alive", async (era) => {
  gate.fake.patchFile(era, { exportMs: DEADLINE_MS / 4 });
  await using agent = await connectAgent(gate.mcpUrl, gate.keys[ANA], { era });
  const heard = [];
  const options = { onprogress: ({ progress }) => heard.push(progress) };
  const request = { name: "drive_read_picked_file", arguments: { file_id: era } };
  const result = await (era === "modern"
    ? agent.client.callTool(request, options)
    : agent.client.callTool(request, undefined, options));
  expect([result.content[1].text.trim(), heard[0]]).toEqual(["In time.", 1]);
  expect((await gate.audit()).filter(({ fileId }) => fileId === era)).toHaveLength(1);
});
