import { userIdOf } from "@picket/harness/world/ids.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { callOnce, codeOf, consentedAgent, controlClient, signedIn, withRole } from "../support/control.ts";
import { connectAgent } from "../support/mcp.ts";
import { POLICY, startWorkspace, texts } from "./workspace.ts";

const w = await startWorkspace();
const root = controlClient(w.stack);
const asOuAdmin = async () => controlClient(w.stack, await withRole(w.stack, "bo@example.com", "ou_admin", "/Finance"));
const UNTESTED = POLICY.replace(/tests:.*/s, "");
const apply = (more) => w.admin.applyFile.mutate({ text: UNTESTED + more, overwrite: true });
beforeEach(() => apply(""));
afterAll(() => w.stack.close());

const inHours = (hours) => new Date(w.stack.services.now().getTime() + hours * 3_600_000).toISOString();
const person = (name, until) => ({ kind: "user", id: userIdOf(`${name}@example.com`), until });
const originsOf = async (key, question) =>
  (await root.explain.file.query(question)).settings
    .find((setting) => setting.key === key)
    .origins.map(({ kind, name }) => `${kind} ${name}`);

describe("a ceiling", () => {
  test("on an OU holds against groups and exceptions, and Explain names it", async () => {
    await apply(
      "users: [{ user: bo@example.com, settings: { permissions: allow } }]\nceilings: [{ orgUnit: /Finance, settings: { permissions: deny } }]",
    );
    const outcome = async (name) =>
      (
        await callOnce(w.stack, w.stack.keys[`${name}@example.com`], "drive_get_picked_permissions", {
          file_id: `${name}-notes`,
        })
      ).outcome;
    expect([await outcome("bo"), await outcome("eve")]).toEqual(["action_disabled", "allowed"]);
    expect(await originsOf("permissions", { user: "bo@example.com", file: "bo-notes" })).toEqual([
      "orgUnitCeiling /Finance",
    ]);
  });

  test("on an agent binds that agent alone, in calls, in its list of tools and in the preview", async () => {
    const { token, id } = await consentedAgent(w.stack, "ana@example.com", "registered-1", ["chatgpt"]);
    const read = async () =>
      (await callOnce(w.stack, token, "drive_read_picked_file", { file_id: "ana-notes" })).outcome;
    await read();
    const ceiling = "ceilings: [{ agent: ChatGPT, settings: { download: deny, sources: [shared-internal] } }]";
    const { people, calls } = await w.admin.plan.query({ text: UNTESTED + ceiling });
    expect(people.settings).toContainEqual(
      expect.objectContaining({ key: "download", agent: "chatgpt", change: "ask -> deny" }),
    );
    expect(calls.transitions).toMatchObject([{ to: "source_not_approved", count: 1 }]);
    await apply(ceiling);
    expect([await read(), await w.read("ana")]).toEqual(["source_not_approved", "allowed"]);
    expect(await originsOf("sources", { user: "ana@example.com", file: "ana-notes", agentId: id })).toEqual([
      "agentCeiling chatgpt",
    ]);
    const downloads = async (bearer) => {
      const agent = await connectAgent(w.stack.mcpUrl, bearer);
      const { tools } = await agent.client.listTools().finally(() => agent.close());
      return tools.some(({ name }) => name.includes("download"));
    };
    expect([await downloads(token), await downloads(w.stack.keys["ana@example.com"])]).toEqual([false, true]);
  });

  test("or an exception is neither set nor lifted by an OU admin", async () => {
    await apply("ceilings: [{ orgUnit: /Finance, settings: { read: deny } }]");
    const { policy } = await asOuAdmin();
    const ceiling = { ...(await w.target("/Finance")), kind: "orgUnitCeiling" };
    for (const target of [ceiling, person("di")]) {
      const edits = [{ kind: "setting", target, key: "read", value: "allow" }];
      expect(await codeOf(policy.save.mutate({ baseRevision: await w.revision(), edits }))).toBe("FORBIDDEN");
    }
    const { text } = await policy.get.query();
    expect(
      await codeOf(policy.applyFile.mutate({ text: `${text}ceilings: [{ orgUnit: /Finance, settings: {} }]` })),
    ).toBe("FORBIDDEN");
    expect((await policy.applyFile.mutate({ text })).status).toBe("unchanged");
    expect(await w.read("di")).toBe("action_disabled");
  });
});

test("rules end at their time with no job, admins are told before, and tests can look ahead", async () => {
  const [soon, later] = [inHours(1), inHours(2)];
  const { changes } = await w.admin.applyFile.mutate({
    text: `${UNTESTED}  - { group: night@example.com, until: ${later}, settings: { service: on, read: deny } }
users: [{ user: cy@example.com, until: ${soon}, settings: { read: allow } }]
tests: [{ user: cy@example.com, at: ${later}, expect: service_off }]`,
  });
  expect(texts(changes)).toContain(`cy@example.com until ${soon.replace(".000", "")} read: (inherited) -> allow`);
  expect((await w.admin.current.query()).ending).toMatchObject([
    { name: "cy@example.com" },
    { name: "night@example.com" },
  ]);
  expect(await originsOf("read", { user: "cy@example.com", file: "cy-notes" })).toEqual(["user cy@example.com"]);
  const outcomes = [await w.read("cy")];
  for (const _ of [soon, later]) {
    w.stack.advance(3_600_000);
    outcomes.push(await w.read("cy"));
  }
  expect(outcomes).toEqual(["allowed", "action_disabled", "service_off"]);
  expect((await w.admin.applyFile.mutate({ text: (await w.admin.get.query()).text })).status).toBe("unchanged");
});

describe("a request", () => {
  const as = (name) => signedIn(w.stack, `${name}@example.com`);
  const ask = async (name, key, entry) =>
    (await (await as(name)).requests.ask.mutate({ key, entry, reason: "For the audit" })).id;
  const answerTo = async (name) => (await (await as(name)).requests.mine.query()).requests[0];

  test("is granted for a time, beside what the person has for good", async () => {
    await apply("users: [{ user: cy@example.com, settings: { download: allow } }]");
    const ids = await Promise.all([ask("cy", "service"), ask("cy", "service")]);
    expect((await root.requests.list.query()).waiting).toMatchObject([
      { id: ids[1], email: "cy@example.com", reason: "For the audit" },
    ]);
    const until = inHours(1);
    await root.requests.grant.mutate({ id: ids[0], target: person("cy", until), reply: "One hour" });
    await expect(root.requests.decline.mutate({ id: ids[0] })).rejects.toThrow("already granted");
    expect(await w.read("cy")).toBe("allowed");
    expect(await answerTo("cy")).toMatchObject({ status: "granted", reply: "One hour", until, given: true });
    w.stack.advance(3_600_000);
    expect([await w.read("cy"), await w.setting("cy", "download"), (await answerTo("cy")).given]).toEqual([
      "service_off",
      "allow",
      false,
    ]);
  });

  test("needs a refusal, reaches the right OU admin, and is granted within their limits", async () => {
    await expect(ask("di", "sources", "shared-drive:0AOps")).rejects.toThrow("never refused");
    await Promise.all([w.read("bo", "runbook"), w.read("eve", "runbook")]);
    const [bos, eves] = [
      await ask("bo", "sources", "shared-drive:0AOps"),
      await ask("eve", "sources", "shared-drive:0AOps"),
    ];
    const { requests } = await asOuAdmin();
    expect((await requests.list.query()).waiting).toMatchObject([{ id: bos }]);
    expect(await codeOf(requests.decline.mutate({ id: eves }))).toBe("NOT_FOUND");
    await expect(requests.grant.mutate({ id: bos, target: await w.target("/Finance/Audit") })).rejects.toThrow(
      "would not reach",
    );
    await requests.grant.mutate({ id: bos, target: await w.target("/Finance") });
    await root.requests.decline.mutate({ id: eves, reply: "Ask Ops" });
    expect([await w.read("bo", "runbook"), await w.read("eve", "runbook")]).toEqual(["allowed", "source_not_approved"]);
    expect(await answerTo("eve")).toMatchObject({ status: "declined", reply: "Ask Ops" });
  });

  test("for a client can be granted by its preset, but never past a ceiling", async () => {
    const { token } = await consentedAgent(w.stack, "eve@example.com", "registered-2", ["cursor"]);
    const list = async () => (await callOnce(w.stack, token, "drive_list_picked_files", {})).outcome;
    await apply("ceilings: [{ orgUnit: /Sales, settings: { agents: [claude] } }]");
    await list();
    const grant = {
      id: await ask("eve", "agents", "registered-2"),
      target: await w.target("pilot@example.com"),
      preset: "cursor",
    };
    const revision = await w.revision();
    await expect(root.requests.grant.mutate(grant)).rejects.toThrow("Ceiling on /Sales");
    expect([await w.revision(), (await answerTo("eve")).status]).toEqual([revision, "waiting"]);
    await apply("");
    await w.save("/Sales", { agents: [] });
    expect(texts((await root.requests.grant.mutate(grant)).changes)).toEqual(["pilot@example.com agents: adds cursor"]);
    expect(await list()).toBe("allowed");
  });
});

test("keyDays bounds a new key, and reaches an existing one", async () => {
  w.stack.advance(2 * DAY_MS);
  const edits = await w.edits("/Sales", { keyDays: 2 });
  expect((await w.admin.preview.query({ baseRevision: await w.revision(), edits })).agents.stop).toBe(1);
  await w.save("/Sales", { keyDays: 2 });
  expect([await w.read("eve"), await w.read("ana")]).toEqual(["agent_not_approved", "allowed"]);
  const { agents } = (await signedIn(w.stack, "eve@example.com")).me;
  await expect(agents.createKey.mutate({ name: "Long", sees: "all", days: 3 })).rejects.toThrow("at most 2 days");
  const { expiresAt } = await agents.createKey.mutate({ name: "Usual", sees: "all" });
  expect(Date.parse(expiresAt)).toBeLessThanOrEqual(Date.parse(inHours(48)));
});
