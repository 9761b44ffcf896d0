import { auditEvents } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { disclose } from "@picket/server/gate/call.ts";
import { runCall } from "@picket/server/gate/run-call.ts";
import { hashToken } from "@picket/server/platform/secrets/token.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { expireAudit } from "@picket/server/records/audit/expire.ts";
import { agentReads } from "@picket/server/records/disclosures/reads.ts";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { bearer, consentedAgent, controlClient, signedIn, withRole } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, CY, call, DEE, handOut, ROOT, read, WORLD } from "./handbook.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
await handOut(stack);
const admin = controlClient(stack);
const exported = (query) => fetch(`${stack.url}/api/audit/export?${query}`, { headers: bearer(stack.adminToken) });
const levels = ({ disclosures }) => disclosures.map(({ user, level }) => `${user} ${level}`).sort();
const lastCall = async (user) => (await admin.audit.list.query({ filter: { user, event: "call" } })).rows[0];
const ALL_FOUR = [`${ANA} name`, `${BO} name`, `${CY} content`, `${DEE} content`];

test("exposure, the file filter, its total and its exports all show the four agents", async () => {
  const exposure = await admin.incidents.exposure.query({ file: "https://docs.google.com/document/d/handbook/edit" });
  expect(levels(exposure)).toEqual(ALL_FOUR);
  expect(exposure).toMatchObject({ name: "Staff handbook", unknown: [] });
  expect(exposure.disclosures[0]).toMatchObject({ agent: "key", calls: 1, first: (await lastCall(DEE)).time });
  expect(exposure.picks.map(({ user }) => user).sort()).toEqual([ANA, BO, CY, DEE, ROOT]);

  const filter = { file: "handbook", event: "call" };
  expect(await admin.audit.total.query({ filter })).toEqual({ rows: 4, more: false });
  const lines = (await (await exported("file=handbook&event=call")).text()).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).disclosed)).toEqual([
    { name: expect.arrayContaining(["handbook", "memo"]), content: [] },
    { name: ["handbook"], content: [] },
    { name: [], content: ["handbook"] },
    { name: [], content: ["handbook"] },
  ]);
  const csv = parse(await (await exported("file=handbook&event=call&format=csv")).text(), { columns: true });
  expect(csv.map(({ user }) => user)).toEqual([ANA, BO, CY, DEE]);
  expect(Object.keys(csv[0]).at(-1)).toBe("detail");
});

test("an OU admin sees only their own people", async () => {
  const zurich = controlClient(stack, await withRole(stack, ANA, "ou_admin", "/Zürich"));
  const exposure = await zurich.incidents.exposure.query({ file: "handbook" });
  expect(levels(exposure)).toEqual(ALL_FOUR.slice(0, 2));
  expect(exposure.picks).toHaveLength(2);
});

test("a shortcut's exposure and its freeze point to the file behind it", async () => {
  expect((await admin.incidents.exposure.query({ file: "link" })).shortcutTo).toBe("handbook");
  expect((await admin.incidents.exposure.query({ file: "handbook" })).shortcutTo).toBeNull();
  expect((await admin.freezes.freeze.mutate({ file: "link" })).warning).toContain("Freeze handbook too");
  await admin.freezes.unfreeze.mutate({ file: "link" });
});

test("the feed refuses a cursor that is ahead of the log", async () => {
  const feed = await fetch(`${stack.url}/api/audit/feed?cursor=${2 ** 50}.1`, { headers: bearer(stack.adminToken) });
  expect([feed.status, await feed.text()]).toEqual([400, expect.stringContaining("ahead of the log")]);
});

test("a refusal discloses nothing", async () => {
  expect(await read(stack, BO, "memo")).toBe("not_picked");
  expect((await lastCall(BO)).disclosed).toEqual({ name: [], content: [] });
  expect(levels(await admin.incidents.exposure.query({ file: "memo" }))).toEqual([`${ANA} name`]);
});

test("a failure that may quote the file counts, and an answer that was withheld does not", async () => {
  const failed = await call(stack, ANA, "drive_read_picked_file", { file_id: "memo", section: "Annex" });
  expect([failed.outcome, (await lastCall(ANA)).disclosed.content]).toEqual(["invalid_arguments", ["memo"]]);

  const { services } = stack;
  const admission = await services.calls.admit({ hash: hashToken(stack.keys[ANA]), file: "memo", counts: true });
  const request = { admission, address: null, startedAt: performance.now(), onHangUp() {}, holdAnswer: () => false };
  await runCall(services, request, "drive_read_picked_file", async (opened) => {
    disclose(opened, { ref: { id: "memo" } }, "content");
    return { value: "too large to send just now", count: 1, bytes: 2 ** 24 };
  });
  expect(await lastCall(ANA)).toMatchObject({ outcome: "upstream_unavailable", disclosed: { name: [], content: [] } });
});

test("a find discloses the content of the files that it quotes", async () => {
  await call(stack, ANA, "drive_find_in_picked_files", { query: "holidays" });
  expect((await lastCall(ANA)).disclosed.content).toEqual(["handbook"]);
});

test("a copy discloses its original's content, and is listed as made from it", async () => {
  const { json } = await call(stack, ROOT, "drive_copy_picked_file", { file_id: "handbook" });
  expect((await lastCall(ROOT)).disclosed).toEqual({ name: [json.file_id], content: ["handbook"] });
  expect((await admin.incidents.exposure.query({ file: "handbook" })).copies).toMatchObject([
    { file: json.file_id, user: ROOT },
  ]);
  expect((await admin.incidents.exposure.query({ file: json.file_id })).copies).toEqual([]);
});

test("Files read names a shortcut's target, and outlasts the key", async () => {
  const { agentId } = await lastCall(CY);
  expect(await admin.incidents.revokeAgents.mutate({ agentIds: [agentId] })).toEqual({ revoked: 1 });
  const { files } = await agentReads(stack.services, userIdOf(CY), agentId);
  expect(files).toMatchObject([{ fileId: "handbook", name: "Staff handbook", reads: 1 }]);
});

test("the spreadsheet keeps a long id, an accent and a formula as text", async () => {
  const { key } = await (await signedIn(stack, BO)).me.agents.createKey.mutate({
    name: "=1+1 <b> _x0041_",
    sees: "all",
  });
  await read({ ...stack, keys: { [BO]: key } }, BO, "handbook");
  const bytes = new Uint8Array(await (await exported(`user=${BO}&format=xlsx`)).arrayBuffer());
  const sheet = strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]);
  const texts = [...sheet.matchAll(/<t [^>]*>(.*?)<\/t>/g)].map(([, text]) => text);
  expect(userIdOf(BO)).toMatch(/^\d{21}$/);
  expect(texts).toEqual(expect.arrayContaining([userIdOf(BO), "/Zürich/Lab", "=1+1 &lt;b&gt; _x005f_x0041_"]));
  expect(sheet).not.toContain("<f>");
});

test("a filter takes the names that the console shows, and refuses one that names nothing", async () => {
  const { token } = await consentedAgent(stack, DEE, "c1", ["chatgpt"]);
  await read({ ...stack, keys: { [DEE]: token } }, DEE, "handbook");
  for (const agent of ["ChatGPT", "client C1", "c1"])
    expect((await admin.audit.total.query({ filter: { agent } })).rows).toBe(1);
  await expect(admin.audit.total.query({ filter: { agent: "chatgtp" } })).rejects.toThrow("no such client");
  await expect(admin.audit.total.query({ filter: { actor: "ana" } })).rejects.toThrow("whole address");
});

test("it says what older rows and erased periods cannot tell", async () => {
  const old = {
    event: "call",
    outcome: "allowed",
    userId: userIdOf(BO),
    agent: "key",
    tool: "drive_read_picked_file",
    fileId: "memo",
  };
  const daysAgo = (days) => ({ ...old, time: new Date(Date.now() - days * DAY_MS) });
  await stack.services.db.insert(auditEvents).values([daysAgo(400), daysAgo(3)]);
  await expireAudit(stack.services);
  const exposure = await admin.incidents.exposure.query({ file: "memo" });
  expect(levels(exposure)).toContain(`${BO} content`);
  expect(exposure.unknown).toEqual([expect.stringContaining("retention"), expect.stringContaining("earlier release")]);
});
