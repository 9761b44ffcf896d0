import { userIdOf } from "@picket/harness/world/ids.ts";
import { afterAll, beforeEach, expect, test } from "vitest";
import { codeOf, controlClient, withRole } from "../support/control.ts";
import { POLICY, startWorkspace, texts } from "./workspace.ts";

const w = await startWorkspace();
const client = controlClient(w.stack, await withRole(w.stack, "bo@example.com", "ou_admin", "/Finance"));
const finance = client.policy;
beforeEach(() => w.reset());
afterAll(() => w.stack.close());

const attempt = (name, settings) => codeOf(w.save(name, settings, finance));

test("tightens, and takes that back as far as what was given", async () => {
  expect(await attempt("/Finance", { service: "off", download: "deny", pickDays: 7, sources: [] })).toBe("OK");
  expect(await w.read("di")).toBe("service_off");
  expect(await attempt("/Finance", { service: null, download: "ask", pickDays: 90, sources: ["my-drive"] })).toBe("OK");
  expect(await w.read("di")).toBe("allowed");
});

test.each([
  ["/Finance", { download: "allow" }],
  ["/Finance", { pickDays: 91 }],
  ["/Finance", { agents: "any" }],
  ["/Finance", { access: "sources", accessReason: "Please" }],
  ["/Finance", { sources: ["any-shared-drive"] }],
  ["/Finance", { sources: ["domain:partner.test"] }],
  ["/Finance", { sources: null }],
  ["/Finance/Audit", { download: null }],
  ["/Sales", { read: "deny" }],
  ["/", { read: "deny" }],
  ["pilot@example.com", { read: "deny" }],
  ["nobody@example.com", { read: "deny" }],
])("may not set %s to %j, nor preview it", async (name, settings) => {
  expect(await attempt(name, settings)).toBe("FORBIDDEN");
  expect(
    await codeOf(finance.preview.query({ baseRevision: await w.revision(), edits: await w.edits(name, settings) })),
  ).toBe("FORBIDDEN");
});

test("cannot lift a restriction below by moving it up and then dropping it", async () => {
  expect(await attempt("/Finance", { download: "deny" })).toBe("OK");
  expect(await attempt("/Finance/Audit", { download: null })).toBe("OK");
  expect(await attempt("/Finance", { download: null })).toBe("FORBIDDEN");
});

test("cannot pin today's value against a super admin's later tightening", async () => {
  await w.save("/Finance", { read: "allow" }, finance);
  expect(texts((await w.save("/", { read: "deny" })).changes).sort()).toEqual([
    "/ read: (inherited) -> deny",
    "/Finance read: allow -> deny",
  ]);
  expect(await w.read("di")).toBe("action_disabled");
  expect(await attempt("/Finance", { read: "allow" })).toBe("FORBIDDEN");
});

test("cannot pin it against a super admin's file either", async () => {
  await w.save("/Finance", { read: "allow" }, finance);
  const text = (await w.admin.get.query()).text.replace("download: ask", "download: ask\n    read: deny");
  await expect(w.admin.applyFile.mutate({ text, overwrite: true })).rejects.toThrow(
    /^line \d+: .*\/Finance.*read.*OU admin/,
  );
  await w.admin.applyFile.mutate({ text: text.replace("read: allow", "read: deny"), overwrite: true });
  expect(await w.read("di")).toBe("action_disabled");
});

test("can still undo their own tightening after a super admin's get and apply", async () => {
  await w.save("/Finance", { read: "deny" }, finance);
  await w.admin.applyFile.mutate({
    text: (await w.admin.get.query()).text.replace("download: ask", "download: allow"),
  });
  expect(await attempt("/Finance", { read: null })).toBe("OK");
});

test("approves shared drives in the subtree, and nothing else in one step", async () => {
  const approve = async (name, kind, value) =>
    codeOf(finance.approve.mutate({ kind, value, target: await w.target(name) }));
  expect(await approve("/Finance", "source", "shared-drive:0AOps")).toBe("OK");
  expect(await w.read("bo", "runbook")).toBe("allowed");
  expect(await approve("/Sales", "source", "shared-drive:0AOps")).toBe("FORBIDDEN");
  expect(await approve("pilot@example.com", "source", "shared-drive:0AOps")).toBe("FORBIDDEN");
  expect(await approve("/Finance", "source", "domain:partner.test")).toBe("FORBIDDEN");
  expect(await approve("/Finance", "client", "client-1")).toBe("FORBIDDEN");
});

test("restores only the subtree, and only within today's limits", async () => {
  const revision = await w.revision();
  const restore = async () => finance.restore.mutate({ revision, baseRevision: await w.revision() });
  await w.save("/Sales", { service: "off" });
  await w.save("/Finance", { read: "ask" }, finance);
  expect(texts((await restore()).changes)).toEqual(["/Finance read: ask -> (inherited)"]);
  expect(await w.read("eve")).toBe("service_off");
  await w.save("/Finance", { service: "off" });
  expect(await codeOf(restore())).toBe("FORBIDDEN");
});

test("keeps their own subtree as a file", async () => {
  const { text } = await finance.get.query();
  expect((await finance.applyFile.mutate({ text })).status).toBe("unchanged");
  expect(texts((await finance.applyFile.mutate({ text: `${text}    read: deny\n` })).changes)).toEqual([
    "/Finance/Audit read: (inherited) -> deny",
  ]);
  expect(await codeOf(w.admin.applyFile.mutate({ text: POLICY }))).toBe("CONFLICT");
  expect((await finance.applyFile.mutate({ text })).status).toBe("saved");
  expect(await codeOf(finance.applyFile.mutate({ text: POLICY }))).toBe("FORBIDDEN");
  await expect(finance.plan.query({ text: "{version: 1, orgUnits: {/Sales: {}}}" })).rejects.toThrow(
    /Unknown OU "\/Sales". The nearest match is "\/Finance"/,
  );
});

test("sees nothing of other OUs, their people or their notes", async () => {
  const baseRevision = await w.revision();
  const both = [...(await w.edits("/Sales", { pickDays: 3 })), ...(await w.edits("/Finance", { pickDays: 3 }))];
  await w.admin.save.mutate({ baseRevision, edits: both, note: "Sales is being sold" });
  await w.read("eve");
  const edits = await w.edits("/Finance", { service: "off" });
  const answers = await Promise.all([
    finance.current.query(),
    finance.tree.query(),
    finance.get.query(),
    finance.history.query({ limit: 100 }),
    finance.diff.query({ from: 0, to: baseRevision + 1 }),
    finance.preview.query({ baseRevision, edits }),
    finance.previewRestore.query({ revision: baseRevision + 1 }),
    finance.save.mutate({ baseRevision, edits }),
  ]);
  expect(answers.at(-1)).toMatchObject({
    status: "conflict",
    changes: [{ text: "/Finance pickDays: (inherited) -> 3" }],
  });
  expect(JSON.stringify(answers)).not.toMatch(/Sales|Contractors|pilot@|cy@|eve@/);

  expect(await codeOf(finance.rule.query({ target: await w.target("/Sales") }))).toBe("FORBIDDEN");
  expect(await codeOf(finance.effective.query({ userId: userIdOf("eve@example.com") }))).toBe("NOT_FOUND");
  expect(await codeOf(client.explain.file.query({ user: "eve@example.com", file: "eve-notes" }))).toBe("NOT_FOUND");
  expect((await client.explain.file.query({ user: "di@example.com", file: "di-notes" })).reason).toBe("allowed");
});

test("is not held up by a save elsewhere", async () => {
  const baseRevision = await w.revision();
  await w.save("/Sales", { read: "ask" });
  expect((await finance.save.mutate({ baseRevision, edits: await w.edits("/Finance", { read: "ask" }) })).status).toBe(
    "saved",
  );
});
