import { expect, test } from "vitest";
import { ANA, BO, FOLDER, useGate } from "../gate/setup.ts";
import { controlClient, signedIn } from "../support/control.ts";

const files = [
  ...["Alpha", "Beta", "Gamma"].map((name) => ({ id: name.toLowerCase(), name, text: name })),
  { id: "lent", name: "Lent notes", owner: BO, access: { [ANA]: "reader" } },
  { id: "folder", name: "Z folder", mimeType: FOLDER },
  { id: "form", name: "Z form", mimeType: "application/vnd.google-apps.form" },
  { id: "zip", name: "Z zip", mimeType: "application/zip" },
  { id: "huge", name: "Z huge", mimeType: "application/pdf", size: 400 << 20 },
];
const gate = useGate({ files, picks: { [ANA]: files.map(({ id }) => id) } }, { download: "allow" });
const explain = (file, more) => controlClient(gate).explain.file.query({ user: ANA, file, ...more });
const read = (file_id) => gate.ana.call("drive_read_picked_file", { file_id });
const ana = async () => (await signedIn(gate, ANA)).me;

test.each([
  ["folder", "read", "unsupported_type"],
  ["form", "read", "unsupported_type"],
  ["zip", "read", "unsupported_type"],
  ["huge", "read", "too_large"],
  ["zip", "download", "allowed"],
  ["huge", "download", "too_large"],
  ["huge", "get", "allowed"],
])("Explain and the agent agree that %s, to %s, is %s", async (file, tool, outcome) => {
  const called = await gate.ana.call(`drive_${tool}_picked_file`, { file_id: file });
  expect([(await explain(file, { tool })).reason, called.outcome]).toEqual([outcome, outcome]);
});

test("Explain names a pause", async () => {
  await controlClient(gate).policy.pause.mutate();
  const { cause } = await explain("alpha");
  await controlClient(gate).policy.resume.mutate();
  expect(cause).toContain("has paused all agents");
});

test("an answer counts in Explain until a change of policy voids it, and a denial can be taken back", async () => {
  await gate.setPolicy({ read: "ask" });
  const { approvals } = await ana();
  const ask = async () => /approvals\/([\w-]+)/.exec((await read("alpha")).message)[1];
  const first = await ask();
  const agentId = (await approvals.get.query({ id: first })).agent.id;
  const reason = async () => (await explain("alpha", { agentId })).reason;

  await approvals.answer.mutate({ id: first, answer: "deny" });
  expect(await reason()).toBe("approval_denied");
  expect(await approvals.get.query({ id: first })).toMatchObject({ mayUndo: true, fileName: "Alpha" });
  await approvals.withdraw.mutate({ id: first });

  const second = await ask();
  await approvals.answer.mutate({ id: second, answer: "once" });
  expect([await reason(), (await approvals.get.query({ id: second })).voided]).toEqual(["allowed", false]);
  await gate.setPolicy({ read: "ask", pickDays: 30 });
  expect([await reason(), (await approvals.get.query({ id: second })).voided]).toEqual(["approval_required", true]);
});

test("a renamed file has its new name in the order of names, in a search and on the page that a link opens", async () => {
  const me = await ana();
  gate.fake.patchFile("gamma", { name: "Aardvark" });
  const { json } = await gate.ana.call("drive_list_picked_files", { order: "name", page_size: 2 });
  expect(json.files.map(({ name }) => name)).toEqual(["Aardvark", "Alpha"]);

  gate.fake.patchFile("beta", { name: "Budget" });
  expect((await me.files.list.query({ search: "budget" })).picks).toMatchObject([{ fileId: "beta", name: "Budget" }]);

  gate.fake.patchFile("alpha", { name: "Agenda" });
  const [{ id: agent }] = await me.agents.list.query();
  expect((await me.files.request.query({ agent, file: "alpha" })).pick.name).toBe("Agenda");
});

test("renewing a file that is no longer shared names the file and the cause", async () => {
  gate.fake.patchFile("lent", { access: { [ANA]: null } });
  expect(await (await ana()).files.renew.mutate({ fileIds: ["lent"] })).toMatchObject([
    { name: "Lent notes", outcome: "no_access", message: expect.stringContaining("no longer shared") },
  ]);
});
