import { describe, expect, test, vi } from "vitest";
import { pdf } from "../fixtures/pdf.ts";
import { controlClient } from "../support/control.ts";
import { ANA, BO, FOLDER, useGate } from "./setup.ts";

const files = [
  { id: "own", text: "mine" },
  { id: "theirs", owner: BO, access: { [ANA]: "reader" } },
  { id: "open", mimeType: FOLDER, access: { [BO]: "reader" } },
  {
    id: "disguised",
    mimeType: "application/octet-stream",
    base64: Buffer.from(pdf([{ lines: ["Figures"] }])).toString("base64"),
  },
  { id: "table", mimeType: "text/csv", text: "a,b\n1,2\n" },
];
const gate = useGate({ files, picks: { [ANA]: files.map(({ id }) => id) } }, { create: "allow", download: "allow" });

const failedIn = (steps) => steps.filter(({ result }) => result === "failed").map(({ check }) => check);

async function failedInAudit() {
  const { audit } = controlClient(gate);
  const [{ key }] = (await audit.list.query({ limit: 1 })).rows;
  return failedIn((await audit.get.query({ key })).steps);
}

test.each([
  ["theirs", undefined, "copy_source"],
  ["own", "open", "copy_folder"],
])("a copy of %s into %s is refused, and its trace and Explain say by which check", async (file, folder, check) => {
  const { outcome } = await gate.ana.call("drive_copy_picked_file", { file_id: file, folder_id: folder });
  expect([outcome, await failedInAudit()]).toEqual(["source_not_approved", [check]]);
  const explained = await controlClient(gate).explain.file.query({ user: ANA, file, folder, tool: "copy" });
  expect([explained.reason, failedIn(explained.checks)]).toEqual(["source_not_approved", [check]]);
});

describe.each(["drive_read_picked_file", "drive_download_picked_file"])("%s", (tool) => {
  test("refuses a blocked type that is stored as another, from the cache too", async () => {
    expect((await gate.ana.call(tool, { file_id: "disguised" })).outcome).toBe("allowed");
    await gate.setPolicy({ blockedTypes: ["application/pdf"] });
    expect((await gate.ana.call(tool, { file_id: "disguised" })).outcome).toBe("type_blocked");
    expect(await failedInAudit()).toEqual(["content_type"]);
  });

  test("does not take one kind of text for another", async () => {
    await gate.setPolicy({ blockedTypes: ["text/plain"] });
    expect((await gate.ana.call(tool, { file_id: "table" })).outcome).toBe("allowed");
  });
});

test("a repeat read makes two statements, since its file's pick comes with its admission", async () => {
  const read = () => gate.ana.call("drive_read_picked_file", { file_id: "https://drive.google.com/file/d/own/view" });
  await read();
  using prepared = vi.spyOn(gate.services.database, "prepared");
  expect((await read()).text).toBe("mine");
  expect(prepared).toHaveBeenCalledTimes(2);
});
