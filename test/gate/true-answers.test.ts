import { approvals, eq, picks } from "@picket/db";
import { pickFiles } from "@picket/server/gate/pick-files.ts";
import { answerApproval } from "@picket/server/records/approvals/answer.ts";
import { removePicks } from "@picket/server/records/picks/change.ts";
import { describe, expect, test } from "vitest";
import { tally } from "../support/load.ts";
import { ANA, BO, MINUTE, useGate } from "./setup.ts";

const IDS = ["draft", "long", "parcel", "invoice"];
const gate = useGate(
  { files: IDS.map((id) => ({ id, text: "A line of text.\n".repeat(5000) })), picks: { [ANA]: IDS } },
  { create: "allow", update: "allow" },
);
const times = (count, call) => Promise.all(Array.from({ length: count }, (_, n) => call(n)));
const create = (name, agent = gate.ana) => agent.call("drive_create_file", { name });
const read = (file_id, cursor) => gate.ana.call("drive_read_picked_file", { file_id, cursor });
const named = (name) => gate.fake.files().filter((file) => file.name === name);
const waiting = () => gate.services.db.$count(approvals, eq(approvals.state, "pending"));

async function allowOnce({ outcome, message }) {
  expect(outcome).toBe("approval_required");
  await answerApproval(gate.services, gate.anaId, /approvals\/([\w-]+)/.exec(message)[1], "once");
}

describe("a request that a person has undone is a new one", () => {
  test("a rename", async () => {
    const rename = () => gate.ana.call("drive_update_picked_file", { file_id: "draft", name: "Final" });
    await rename();
    gate.fake.patchFile("draft", { name: "Not final" });
    expect((await rename()).json.name).toBe("Final");
    expect(named("Final")).toHaveLength(1);
    expect((await rename()).json.notes).toEqual([expect.stringContaining("nothing was written again")]);
  });

  test("a file that was made and then trashed", async () => {
    const { file_id } = (await create("Minutes")).json;
    gate.fake.patchFile(file_id, { trashed: true });
    expect((await create("Minutes")).json).toMatchObject({
      name: "Minutes",
      file_id: expect.not.stringMatching(file_id),
    });
  });
});

test("creates at once never pass maxPicks", async () => {
  await gate.setPolicy({ maxPicks: 2 });
  gate.fake.fail({ on: "drive.files.create", effect: "stall", ms: 100 });
  expect(tally(await times(60, (n) => create(`Crowd ${n}`, gate.bo)))).toEqual({ allowed: 2, rate_limited: 58 });
  expect(await gate.services.db.$count(picks, eq(picks.userId, gate.boId))).toBe(2);
  expect(gate.fake.files().filter(({ name, owner }) => name.startsWith("Crowd") && owner === BO)).toHaveLength(2);
});

test("retries at once of an approved write make it once, and leave no request waiting", async () => {
  await gate.setPolicy({ create: "ask" });
  await allowOnce(await create("Approved"));
  expect(tally(await times(8, () => create("Approved")))).toEqual({ allowed: 8 });
  expect([named("Approved").length, await waiting()]).toEqual([1, 0]);
});

describe.each([
  [
    "an unpick and a new pick",
    async () => {
      await removePicks(gate.services, { userId: gate.anaId, fileIds: ["long"] });
      await pickFiles(gate.services, gate.anaId, [{ id: "long" }]);
    },
  ],
  ["a change of policy", () => gate.setPolicy({ read: "ask", pickDays: 30 })],
])("after %s", (_, change) => {
  test("a read that was allowed once gives no more pages", async () => {
    await gate.setPolicy({ read: "ask" });
    gate.advance(16 * MINUTE);
    await allowOnce(await read("long"));
    const second = await read("long", (await read("long")).json.next_cursor);
    await change();
    expect((await read("long", second.json.next_cursor)).outcome).toBe("approval_required");
  });
});

test("requests at once never pass the limit of those waiting", async () => {
  await gate.setPolicy({ create: "ask" });
  gate.advance(16 * MINUTE);
  expect(tally(await times(70, (n) => create(`Asked ${n}`)))).toEqual({ approval_required: 50, rate_limited: 20 });
  expect(await waiting()).toBe(50);
});

describe("malware that metadata does not show", () => {
  const listed = async () => (await gate.ana.call("drive_list_picked_files")).json.files.map(({ file_id }) => file_id);

  test.each([
    ["drive_copy_picked_file", "parcel"],
    ["drive_read_picked_file", "invoice"],
  ])("is flagged by %s, remembered, and usable again once Google lifts the flag", async (tool, file_id) => {
    gate.fake.setReadings({ genAi: "spam-only" });
    gate.fake.patchFile(file_id, { malware: true });
    for (const _ of [1, 2]) expect((await gate.ana.call(tool, { file_id })).outcome).toBe("flagged");
    expect(await listed()).not.toContain(file_id);
    gate.fake.patchFile(file_id, { malware: null });
    expect((await gate.ana.call(tool, { file_id })).outcome).toBe("allowed");
    expect(await listed()).toContain(file_id);
  });
});
