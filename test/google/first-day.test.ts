import { expect, test } from "vitest";
import { ANA, BO, DOC, FOLDER, useGate } from "../gate/setup.ts";

const choices = [
  { id: "pub", name: "Public" },
  { id: "con", name: "Confidential" },
];
const files = [
  { id: "public", text: "Open.", labels: ["class.level.pub"] },
  { id: "secret", text: "Closed.", labels: ["class.level.con"] },
  { id: "held", text: "Held.", labels: ["hold"], access: { [BO]: "reader" } },
  { id: "folder", mimeType: FOLDER },
  { id: "plan", mimeType: DOC, text: "Net 30.", comments: [{ text: "Why?" }] },
  { id: "bare", text: "Bare.", omit: ["capabilities/canAccessViaGenAi"] },
];
const gate = useGate(
  {
    labels: [
      { id: "class", name: "Classification", fields: [{ id: "level", choices }] },
      { id: "hold", readers: [ANA] },
    ],
    files,
    picks: { [ANA]: files.map(({ id }) => id), [BO]: ["held"] },
    readings: { folderLabels: "denied" },
  },
  { create: "allow" },
);

const read = (file_id, agent = gate.ana) => agent.call("drive_read_picked_file", { file_id });
const outcomes = (...ids) => Promise.all(ids.map(async (id) => (await read(id)).outcome));

test("blocking one choice spares the label's others, and blocking the label spares none", async () => {
  await gate.setPolicy({ blockedLabels: ["Classification: Confidential"] });
  expect(await outcomes("public", "secret")).toEqual(["allowed", "label_blocked"]);
  await gate.setPolicy({ blockedLabels: ["class"] });
  expect(await outcomes("public", "secret")).toEqual(["label_blocked", "label_blocked"]);
});

test("a blocked label that someone may not read does not let its file through for them", async () => {
  await gate.setPolicy({ blockedLabels: ["hold"] });
  expect(await outcomes("held", "public")).toEqual(["label_blocked", "allowed"]);
  expect(await read("held", gate.bo)).toMatchObject({
    outcome: "unverifiable",
    message: expect.stringContaining("label"),
  });
});

test("a folder is not refused for labels that it cannot carry", async () => {
  await gate.setPolicy({ blockedLabels: ["class"] });
  expect(await gate.ana.call("drive_get_picked_file", { file_id: "folder" })).toMatchObject({ outcome: "allowed" });
});

test("a refusal for a missing fact names it", async () => {
  expect(await read("bare")).toMatchObject({
    outcome: "unverifiable",
    message: expect.stringContaining("canAccessViaGenAi"),
  });
});

test("a write that full storage stopped is not in doubt, and works once there is room", async () => {
  const create = () => gate.ana.call("drive_create_file", { name: "Notes", text: "Net 30." });
  gate.fake.fail({ on: "drive.files.create", reason: "storageQuotaExceeded", times: 1 });
  expect(await create()).toMatchObject({
    outcome: "drive_refused",
    message: expect.stringContaining("free some space"),
  });
  expect(await create()).toMatchObject({ outcome: "allowed" });
});

test("a Doc whose comments fail is read, with a note", async () => {
  gate.fake.fail({ on: "drive.comments", reason: "forbidden" });
  const answer = await read("plan");
  expect(answer).toMatchObject({ outcome: "allowed", text: expect.stringContaining("Net 30.") });
  expect(JSON.stringify(answer)).toMatch(/failed[^"]*comments/);
});
