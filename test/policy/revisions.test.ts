import { auditEvents, eq, policyRevisions, replayFacts, replayShapes } from "@picket/db";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { expireReplayFacts } from "@picket/server/records/audit/replay.ts";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { callOnce, codeOf, consentedAgent, controlClient } from "../support/control.ts";
import { POLICY, startWorkspace, texts } from "./workspace.ts";

const w = await startWorkspace();
beforeEach(() => w.reset());
afterAll(() => w.stack.close());

const eventsOf = (event) => w.stack.services.db.select().from(auditEvents).where(eq(auditEvents.event, event));

describe("revisions", () => {
  test("a save holds at once, is audited, and can be restored", async () => {
    const before = await w.revision();
    await w.save("/Sales", { service: "off" }, w.admin, "Offsite");
    expect(await w.read("eve")).toBe("service_off");
    const [entry] = (await w.admin.history.query()).entries;
    expect(entry).toMatchObject({ revision: before + 1, author: "token:Harness", note: "Offsite", origin: "console" });
    expect(texts(entry.changes)).toEqual(["/Sales service: (inherited) -> off"]);
    expect(await eventsOf("policy_change")).toContainEqual(
      expect.objectContaining({ policyRevision: before + 1, actor: "token:Harness" }),
    );

    expect(await w.admin.restore.mutate({ revision: before, baseRevision: before + 1 })).toMatchObject({
      revision: before + 2,
    });
    expect(await w.read("eve")).toBe("allowed");
    expect(await w.admin.diff.query({ from: before, to: before + 2 })).toEqual([]);
  });

  test("history pages without gap or repeat, and cannot be rewritten", async () => {
    for (const pickDays of [1, 2, 3]) await w.save("/Sales", { pickDays });
    const seen = [];
    for (let cursor = (await w.revision()) + 1; cursor !== null; ) {
      const page = await w.admin.history.query({ cursor, limit: 2 });
      seen.push(...page.entries.map(({ revision }) => revision));
      cursor = page.nextCursor;
    }
    expect(seen.reverse()).toEqual(Array.from({ length: await w.revision() }, (_, n) => n + 1));
    await expect(w.stack.services.db.update(policyRevisions).set({ note: "" })).rejects.toThrow();
  });

  test("the same list in another order is no change", async () => {
    expect((await w.save("/Finance", { sources: ["shared-drive:0AFin", "my-drive"] })).status).toBe("unchanged");
  });

  test("of admins saving at once, one wins; the others are told and lose nothing", async () => {
    const baseRevision = await w.revision();
    const drafts = await Promise.all(
      [7, 8, 9].map((days, n) => w.edits("/Sales", { pickDays: days, [["read", "create", "update"][n]]: "ask" })),
    );
    const results = await Promise.all(drafts.map((edits) => w.admin.save.mutate({ baseRevision, edits })));
    expect(results.map(({ status }) => status).sort()).toEqual(["conflict", "conflict", "saved"]);
    const second = results.findIndex(({ status }) => status === "conflict");
    expect(results[second].changes.map(({ key, overlaps }) => [key === "pickDays", overlaps])).toEqual([
      [false, false],
      [true, true],
    ]);
    expect(results[second].revisions).toMatchObject([{ author: "token:Harness" }]);

    await w.admin.save.mutate({ baseRevision: results[second].revision, edits: drafts[second] });
    const { settings } = (await w.admin.current.query()).orgUnits.find(({ name }) => name === "/Sales");
    expect(Object.keys(settings)).toHaveLength(3);
  });

  test("neither a restore nor a file lifts the pause", async () => {
    await w.save("/Sales", { pickDays: 5 });
    await w.admin.pause.mutate();
    await w.admin.restore.mutate({ revision: 1, baseRevision: await w.revision() });
    await w.reset();
    expect(await w.read("ana")).toBe("service_off");
    await w.admin.resume.mutate();
    expect(await w.read("ana")).toBe("allowed");
    expect([(await eventsOf("pause")).length, (await eventsOf("resume")).length]).toEqual([1, 1]);
  });

  test("a bad edit names its cause and saves nothing", async () => {
    const before = await w.revision();
    await expect(w.save("/Sales", { read: "deny", networks: ["office"] })).rejects.toThrow(
      /Networks for \/Sales: Use a CIDR/,
    );
    await expect(w.save("/Sales", { access: "sources" })).rejects.toThrow(/Fill in Reason for wider access/);
    const patterns = Array.from({ length: 201 }, (_, n) => ({ name: "Code", pattern: `C${n}`, action: "audit" }));
    await expect(w.save("/Sales", { patterns })).rejects.toThrow(/too much at once/);
    await expect(w.save("nobody@example.com", { read: "deny" })).rejects.toThrow(/no such group/);
    expect(await codeOf(w.admin.restore.mutate({ revision: 9999, baseRevision: before }))).toBe("NOT_FOUND");
    expect(await w.revision()).toBe(before);
  });

  test("the tree marks overrides, and each setting says where it came from", async () => {
    const tree = await w.admin.tree.query();
    expect(tree.find(({ path }) => path === "/Finance")).toMatchObject({
      parentId: "root",
      people: 1,
      overrides: ["sources"],
    });
    const { settings } = await w.admin.rule.query({ target: await w.target("/Finance/Audit") });
    expect(settings.find(({ key }) => key === "download")).toMatchObject({
      own: "deny",
      inherited: { value: "ask", origins: [{ name: "/" }] },
    });
    expect(settings.find(({ key }) => key === "sources")).toMatchObject({ own: null, origins: [{ name: "/Finance" }] });
    expect(await w.admin.effective.query({ userId: userIdOf("bo@example.com") })).toContainEqual({
      key: "permissions",
      value: "allow",
      origins: [expect.objectContaining({ kind: "group", name: "pilot@example.com" })],
    });
  });
});

describe("a file's tests", () => {
  test("guard console edits, direct or through a group", async () => {
    await expect(w.save("/Contractors", { service: null })).rejects.toThrow(
      /read by cy@example.com gives service_off.*would give allowed/,
    );
    expect(await codeOf(w.save("night@example.com", { service: "on" }))).toBe("PRECONDITION_FAILED");
  });

  test("guard restores of revisions that had no such test", async () => {
    const { revision } = await w.admin.applyFile.mutate({ text: "{version: 1, orgUnits: {/: {service: on}}}" });
    await w.reset();
    expect(await codeOf(w.admin.restore.mutate({ revision, baseRevision: await w.revision() }))).toBe(
      "PRECONDITION_FAILED",
    );
  });

  test("do not block the console when it is the directory that broke them", async () => {
    w.stack.fake.patchUser("cy@example.com", { orgUnit: "/Sales" });
    await syncNow(w.stack.services);
    const saved = await w.save("/Finance", { read: "deny" }).finally(async () => {
      expect((await w.admin.current.query()).tests).toMatchObject([{ status: "failed", actual: "allowed" }]);
      w.stack.fake.patchUser("cy@example.com", { orgUnit: "/Contractors" });
      await syncNow(w.stack.services);
    });
    expect(saved.status).toBe("saved");
  });
});

describe("applying a file after console edits", () => {
  const apply = (text) => w.admin.applyFile.mutate({ text });

  test("is refused if it would undo one, and goes through once it has them", async () => {
    await w.save("/Sales", { read: "deny" });
    await expect(apply(POLICY)).rejects.toThrow(/--overwrite.*\n.*\/Sales read: \(inherited\) -> deny/);
    expect(await w.read("eve")).toBe("action_disabled");
    const { text } = await w.admin.get.query();
    expect(texts((await apply(text.replace("download: ask", "download: deny"))).changes)).toEqual([
      "/ download: ask -> deny",
    ]);
    expect((await apply(POLICY)).status).toBe("saved");
  });

  test("may change a list's other entries", async () => {
    await w.admin.approve.mutate({ kind: "source", value: "shared-drive:0AOps", target: await w.target("/Finance") });
    expect(await codeOf(apply(POLICY.replace("my-drive, ", "shared-internal, ")))).toBe("CONFLICT");
    expect(await codeOf(apply(POLICY.replace("my-drive, ", "shared-drive:0AOps, ")))).toBe("OK");
  });
});

describe("one-step approval", () => {
  const approve = async (name, value, more) =>
    w.admin.approve.mutate({ kind: "source", value, target: await w.target(name), ...more });

  test("adds to what an OU inherits, and says which OUs below it misses", async () => {
    const result = await approve("/", "shared-drive:0AOps");
    expect(texts(result.changes)).toEqual(["/ sources: adds shared-drive:0AOps"]);
    expect(result.notReached).toMatchObject([{ name: "/Finance" }]);
    expect([await w.read("eve", "runbook"), await w.read("bo", "runbook")]).toEqual(["allowed", "source_not_approved"]);
    expect((await approve("/Sales", "shared-drive:0AOps")).status).toBe("unchanged");
  });

  test("for a group whose members' lists differ, gives each the entry and takes nothing", async () => {
    const { changes } = await approve("pilot@example.com", "shared-drive:0AOps");
    expect(changes).toMatchObject([{ to: { add: ["shared-drive:0AOps"] } }]);
    expect(await w.setting("bo", "sources")).toEqual(["my-drive", "shared-drive:0AFin", "shared-drive:0AOps"]);
    expect(await w.setting("eve", "sources")).toEqual(["my-drive", "shared-internal", "shared-drive:0AOps"]);
  });

  test("lets a refused client in", async () => {
    const { token } = await consentedAgent(w.stack, "eve@example.com", "https://new.test/client.json");
    const list = async () => (await callOnce(w.stack, token, "drive_list_picked_files", {})).outcome;
    expect(await list()).toBe("agent_not_approved");
    await approve("pilot@example.com", "https://new.test/client.json", { kind: "client" });
    expect(await list()).toBe("allowed");
  });
});

describe("previews", () => {
  const preview = async (name, settings) =>
    w.admin.preview.query({ baseRevision: await w.revision(), edits: await w.edits(name, settings) });

  test("say who loses what, and which picks, agents and calls it hits", async () => {
    await w.stack.services.db.delete(replayFacts);
    for (const name of ["bo", "bo", "di", "ana"]) await w.read(name);
    const before = await w.revision();
    const { people, picks, agents, calls } = await preview("/Finance", { service: "off" });
    expect(people).toMatchObject({
      count: 2,
      first: ["bo@example.com", "di@example.com"],
      settings: [{ key: "service", change: "on -> off", direction: "loss", count: 2 }],
    });
    expect([picks.stop, picks.changed, agents.stop, calls.stop, calls.start]).toEqual([3, 4, 2, 3, 0]);
    expect(await w.revision()).toBe(before);
  });

  test("name each OU restriction that a group lifts", async () => {
    const { lifts, tests } = await preview("night@example.com", { service: "on" });
    expect(lifts).toMatchObject([
      {
        group: { name: "night@example.com" },
        orgUnit: { name: "/Contractors" },
        key: "service",
        count: 1,
        isNew: true,
      },
    ]);
    expect(tests).toMatchObject([{ blocks: true }]);
    const tightening = await preview("/Sales", { permissions: "deny" });
    expect(tightening).toMatchObject({
      people: { count: 0 },
      lifts: [{ group: { name: "pilot@example.com" }, examples: ["eve@example.com"] }],
    });
  });

  test("say where the facts cannot tell", async () => {
    await w.stack.services.db.delete(replayFacts);
    await Promise.all([
      w.read("cy"),
      w.read("ana"),
      callOnce(w.stack, w.stack.keys["ana@example.com"], "drive_list_picked_files", {}),
    ]);
    const doubts = async (...change) =>
      Object.fromEntries((await preview(...change)).calls.cannotTell.map(({ doubt, count }) => [doubt, count]));
    expect(await doubts("/Contractors", { service: "on" })).toEqual({ later_stages: 1 });
    expect(await doubts("/", { callsPerMinute: 1 })).toEqual({ limits: 2 });
    expect(await doubts("/", { blockedLabels: ["secret"] })).toEqual({ labels: 1, lists: 1 });
    expect((await preview("/Finance", { read: "deny" })).picks.cannotTell).toMatchObject([
      { doubt: "shortcuts", count: 1 },
    ]);
  });

  test("say what blocking would have stopped, from what audit found, and what it leaves open", async () => {
    await w.stack.services.db.delete(replayFacts);
    await w.read("ana", "card");
    expect((await preview("/", { paymentData: "redact" })).calls).toMatchObject({ redacted: 1, stop: 0 });
    const { calls, warnings } = await preview("/", { paymentData: "block" });
    expect(calls.transitions).toMatchObject([{ from: "allowed", to: "sensitive_content", count: 1 }]);
    expect(warnings).toEqual([expect.stringContaining("Set uninspected to block")]);
    const patterns = [{ name: "Staff", pattern: "E-[0-9]+", action: "redact" }];
    expect((await preview("/", { patterns })).calls.cannotTell).toMatchObject([{ doubt: "inspection", count: 1 }]);
  });

  test("replay 30 days of calls, after which their facts are erased", async () => {
    await w.stack.services.db.delete(replayFacts);
    await w.read("ana");
    const replayed = async () => (await preview("/", { read: "deny" })).calls.total;
    w.stack.advance(29 * DAY_MS);
    await expireReplayFacts(w.stack.services);
    expect(await replayed()).toBe(1);
    w.stack.advance(DAY_MS);
    expect(await replayed()).toBe(0);
    await expireReplayFacts(w.stack.services);
    for (const table of [replayFacts, replayShapes]) expect(await w.stack.services.db.select().from(table)).toEqual([]);
  });
});

describe("explain", () => {
  const explain = (question) => controlClient(w.stack).explain.file.query({ user: "Bo@Example.com", ...question });

  test("takes a link, gives every check and each setting's origin, and is audited", async () => {
    const { reason, checks, settings, file } = await explain({
      file: "https://docs.google.com/document/d/runbook/edit",
    });
    expect([reason, file.source]).toEqual(["source_not_approved", "shared-drive:0AOps"]);
    expect(checks.find(({ check }) => check === "irm").result).toBe("passed");
    expect(checks.at(-1).result).toBe("not_evaluated");
    expect(settings.find(({ key }) => key === "sources").origins).toMatchObject([{ name: "/Finance" }]);
    expect(await eventsOf("explain")).toMatchObject([
      { actor: "token:Harness", userEmail: "bo@example.com", fileId: "runbook" },
    ]);
  });

  test("shows no name that Picket does not hold, nor a shortcut's target, and fetches no content", async () => {
    w.stack.fake.patchFile("bo-notes", { name: "Secret new name" });
    w.stack.fake.clearRequests();
    const answers = await Promise.all(["unpicked", "link", "bo-notes"].map((file) => explain({ file })));
    expect(answers.map(({ reason, file }) => [reason, file.name])).toEqual([
      ["not_picked", null],
      ["not_picked", "link"],
      ["allowed", "Notes of bo"],
    ]);
    expect(JSON.stringify(answers.slice(1))).not.toMatch(/Secret|unpicked|Net 30/);
    expect(w.stack.fake.requests().filter(({ url }) => /unpicked|alt=media|export/.test(url))).toEqual([]);
  });
});

test("rules follow a rename, outlive a deletion, and survive get and apply when a newcomer has taken the name", async () => {
  const { fake, services } = w.stack;
  await w.save("/Empty", { read: "deny" });
  const roundTrip = async () => {
    await syncNow(services);
    const { text } = await w.admin.get.query();
    expect((await w.admin.applyFile.mutate({ text })).status).toBe("unchanged");
    return text;
  };
  fake.patchOrgUnit("/Finance", { path: "/Money" });
  expect(await roundTrip()).toContain("/Money/Audit:");

  fake.patchOrgUnit("/Empty", { deleted: true });
  fake.patchGroup("pilot@example.com", { deleted: true });
  fake.patchUser("cy@example.com", { deleted: true });
  expect(await roundTrip()).toMatch(/# \/Empty is deleted in Google.\n {2}\/Empty:/);

  fake.patchOrgUnit("/Sales", { path: "/Empty" });
  fake.patchGroup("night@example.com", { email: "pilot@example.com" });
  fake.patchUser("di@example.com", { email: "cy@example.com" });
  expect((await roundTrip()).match(/deleted:/g)).toHaveLength(3);
  const { orgUnits, groups, tests } = await w.admin.current.query();
  expect([...orgUnits, ...groups].filter(({ deleted }) => deleted).map(({ name }) => name)).toEqual([
    "/Empty",
    "pilot@example.com",
  ]);
  expect(tests).toMatchObject([{ status: "skipped" }]);
  const namesakes = (await w.admin.tree.query()).filter(({ path }) => path === "/Empty");
  expect(namesakes.map(({ deleted, overrides }) => `${deleted} ${overrides}`).sort()).toEqual(["false ", "true read"]);
  const permissions = await callOnce(w.stack, w.stack.keys["eve@example.com"], "drive_get_picked_permissions", {
    file_id: "eve-notes",
  });
  expect(permissions.outcome).toBe("allowed");
});
