import { policyRevisions, workspace } from "@picket/db";
import { currentRevision } from "@picket/server/records/revisions/policies.ts";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { codeOf, controlClient, withRole } from "../support/control.ts";
import { POLICY, startWorkspace, texts } from "./workspace.ts";

const w = await startWorkspace();
const finance = controlClient(w.stack, await withRole(w.stack, "bo@example.com", "ou_admin", "/Finance")).policy;
beforeEach(() => w.reset());
afterAll(() => w.stack.close());

const [FIN, OPS, PARTNER] = ["shared-drive:0AFin", "shared-drive:0AOps", "domain:partner.test"];
const entry = async (name, value, state) => ({
  kind: "entry",
  target: await w.target(name),
  key: "sources",
  entry: value,
  state,
});
const save = async (edit, as = w.admin) => as.save.mutate({ baseRevision: await w.revision(), edits: [await edit] });
const approve = async (name, value, as = w.admin) =>
  as.approve.mutate({ kind: "source", value, target: await w.target(name) });
const ruleOf = async (path) => (await w.admin.current.query()).orgUnits.find(({ name }) => name === path)?.settings;

describe("a drive that a super admin withdraws above", () => {
  test.each([
    ["unticked an entry", () => save(entry("/Finance/Audit", "my-drive", "remove"), finance)],
    ["saved a plain list", () => w.save("/Finance/Audit", { sources: [FIN] }, finance)],
    ["added it in advance", () => w.save("/Finance/Audit", { sources: { add: [FIN], remove: ["my-drive"] } }, finance)],
  ])("is gone where an OU admin has %s, until they add it on purpose", async (_, tighten) => {
    await tighten();
    expect((await ruleOf("/Finance/Audit")).sources).toEqual({ remove: ["my-drive"] });
    await w.save("/Finance", { sources: ["my-drive"] });
    expect(await w.setting("di", "sources")).toEqual([]);
    await approve("/Finance/Audit", FIN, finance);
    expect(await w.setting("di", "sources")).toEqual([FIN]);
  });

  test("is gone from a plain list that an OU admin stored in an earlier release", async () => {
    const { db } = w.stack.services;
    const [{ policy, revision }, { id }] = [await currentRevision(db), await w.target("/Finance/Audit")];
    const old = {
      ...policy,
      given: { [id]: policy.orgUnits[id] },
      orgUnits: { ...policy.orgUnits, [id]: { download: "deny", sources: [FIN] } },
    };
    await db
      .insert(policyRevisions)
      .values({ revision: revision + 1, policy: old, author: "bo", origin: "console", createdAt: new Date() });
    await db.update(workspace).set({ policyRevision: revision + 1 });
    const text = (await w.admin.get.query()).text.replace(`my-drive, "${FIN}"`, "my-drive");
    await expect(w.admin.plan.query({ text })).rejects.toThrow(/Audit sources: .*Lower it to \{remove: \[my-drive\]\}/);
    await w.save("/Finance", { sources: ["my-drive"] });
    expect(await w.setting("di", "sources")).toEqual([]);
  });

  test("is not brought back by an OU admin's list that was copied before", async () => {
    await approve("/", OPS);
    await w.save("/Finance", { sources: null });
    const [baseRevision, copied] = [await w.revision(), ["my-drive", OPS]];
    await save(entry("/", OPS, "inherit"));
    await finance.save.mutate({ baseRevision, edits: await w.edits("/Finance/Audit", { sources: copied }) });
    expect(await w.setting("di", "sources")).toEqual(["my-drive"]);
  });

  test("is not brought back by a draft that adds a domain, and a plain list that would is marked", async () => {
    await approve("/", OPS);
    const baseRevision = await w.revision();
    await save(entry("/", OPS, "inherit"));
    const plain = await w.edits("/Sales", { sources: ["my-drive", "shared-internal", OPS, PARTNER] });
    expect((await w.admin.preview.query({ baseRevision, edits: plain })).meanwhile.changes).toMatchObject([
      { overlaps: true },
    ]);
    const edits = [await entry("/Sales", PARTNER, "add")];
    expect((await w.admin.preview.query({ baseRevision, edits })).meanwhile.changes).toMatchObject([
      { overlaps: false },
    ]);
    await save(edits[0]);
    expect(await w.read("eve", "runbook")).toBe("source_not_approved");
  });
});

test("an approval that is withdrawn leaves nothing behind, so the OU follows its parent again", async () => {
  await approve("/Sales", PARTNER);
  await save(entry("/Sales", PARTNER, "inherit"));
  expect(await ruleOf("/Sales")).toBeUndefined();
  await save(entry("/", "shared-internal", "remove"));
  expect(await w.setting("eve", "sources")).toEqual(["my-drive"]);
});

test("a super admin's approval leaves an OU admin's tightening theirs to undo", async () => {
  await save(entry("/Finance/Audit", "my-drive", "remove"), finance);
  await approve("/Finance/Audit", PARTNER);
  await save(entry("/Finance/Audit", "my-drive", "inherit"), finance);
  expect(await w.setting("di", "sources")).toEqual(["my-drive", FIN, PARTNER]);
});

test("a super admin can make binding a restriction that an OU admin saved first", async () => {
  await w.save("/Finance", { read: "deny" }, finance);
  const { settings } = await w.admin.rule.query({ target: await w.target("/Finance") });
  expect(settings.flatMap(({ key, byOuAdmin }) => (byOuAdmin ? key : []))).toEqual(["read"]);
  expect(texts((await w.save("/Finance", { read: "deny" })).changes)).toEqual([
    "/Finance read, the limit for OU admins: (inherited) -> deny",
  ]);
  expect(await codeOf(w.save("/Finance", { read: null }, finance))).toBe("FORBIDDEN");
});

test("a review names each rule that still grants what is withdrawn, and the edits that finish the job", async () => {
  for (const name of ["/Finance/Audit", "pilot@example.com", "/Finance", "/Sales"]) await approve(name, OPS);
  await w.save("/Empty", { sources: ["any-shared-drive"] });
  const edits = [await entry("/Finance", OPS, "remove")];
  const granted = async (as) =>
    (await as.preview.query({ baseRevision: await w.revision(), edits })).stillGranted[0].rules;
  const rules = await granted(w.admin);
  expect(rules.map(({ target, samePeople, through }) => [target.name, samePeople, through])).toEqual([
    ["/Finance/Audit", true, null],
    ["pilot@example.com", true, null],
    ["/Empty", false, "any-shared-drive"],
    ["/Sales", false, null],
  ]);
  expect((await granted(finance)).map(({ target, edit }) => [target.name, edit !== null])).toEqual([
    ["/Finance/Audit", true],
    ["pilot@example.com", false],
  ]);
  await w.admin.save.mutate({ baseRevision: await w.revision(), edits: [...edits, rules[0].edit, rules[1].edit] });
  expect([await w.read("bo", "runbook"), await w.read("eve", "runbook")]).toEqual(["source_not_approved", "allowed"]);
});

describe("a file is refused, with the line", () => {
  const plan = (rules, more = "") =>
    w.admin.plan.query({ text: `version: 1\norgUnits:\n  ${rules.join("\n  ")}\n${more}` });
  const ANY_DRIVE = "{ sources: { add: [any-shared-drive] } }";
  const NOT_OPS = `{ sources: { remove: ["${OPS}"] } }`;
  const capOn = (agent) => `ceilings: [{ agent: "${agent}", settings: { read: deny } }]`;

  test.each([
    [[`/: ${ANY_DRIVE}`, `/Sales: ${NOT_OPS}`], "", /^line 4: \/Sales sources: .*any-shared-drive would still cover/],
    [["/: { agents: any }", "/Sales: { agents: { remove: [cursor] } }"], "", /^line 4: .*any would still cover/],
    [['/: { sources: { remove: ["domain:example.com"] } }'], "", /^line 3: .*shared-internal would still cover/],
    [
      [`/Sales: ${ANY_DRIVE}`],
      `groups: [{ group: pilot@example.com, settings: ${NOT_OPS} }]`,
      /^line 4: pilot@.*would still cover/,
    ],
    [
      [`/Sales: ${ANY_DRIVE}`],
      `ceilings: [{ agent: key, settings: ${NOT_OPS} }]`,
      /^line 4: Ceiling on key.*would still cover/,
    ],
    [["/: { agents: [claud] }"], "", /^line 3: .*Unknown agent "claud". The nearest match is "claude"/],
    [["/: { agents: { remove: [chat-gpt] } }"], "", /^line 3: .*nearest match is "chatgpt"/],
    [["/: { agents: [keys] }"], "", /^line 3: .*apiKeys: on/],
    [["/: {}"], "ceilings: [{ agent: chatgtp, settings: { read: deny } }]", /^line 4: .*nearest match is "chatgpt"/],
    [["/: {}"], capOn("openai"), /^line 4: .*Unknown agent "openai", so this would restrict nothing/],
    [["/: { agents: { add: [openai] } }"], capOn("openai"), /^line 4: .*would restrict nothing/],
    [["/: {}"], capOn("https://chatgpt.com/oauth/clent.json"), /^line 4: .*would restrict nothing/],
    [["/: { agents: { remove: [gpt] } }"], "", /^line 3: .*would restrict nothing/],
    [
      [`/: { sources: ["${PARTNER}"] }`, '/Sales: { sources: { remove: ["domain:partner.tset"] } }'],
      "",
      /^line 4: .*takes nothing away. The nearest match is "domain:partner.test"/,
    ],
    [
      ['/: { sources: ["shared-drive:Finance"] }'],
      "",
      /^line 3: .*starts with 0A.*nearest match is "shared-drive:0AFin"/,
    ],
  ])("%j %s", async (rules, more, message) => {
    await controlClient(w.stack).sources.label.mutate({ link: "0AFin", label: "Finance" });
    await expect(plan(rules, more)).rejects.toThrow(message);
  });

  test("but not for a removal that nobody's wider entry defeats, nor for a client that has yet to come", async () => {
    const rules = [`/Empty: ${ANY_DRIVE}`, "/Sales: { agents: [our-client] }"];
    const { warnings } = await plan(rules, `groups: [{ group: pilot@example.com, settings: ${NOT_OPS} }]`);
    expect(warnings).toEqual([expect.stringMatching(/^\/Sales agents: No client with the id "our-client"/)]);
  });

  test("nor for restricting a vendor's own id, or a client that is approved ahead of time", async () => {
    const url = "https://soon.test/client.json";
    expect((await plan(["/: {}"], capOn("https://chatgpt.com/oauth/client.json"))).warnings).toEqual([]);
    const rules = [`/: { agents: ["${url}", our-client] }`, "/Sales: { agents: { remove: [our-client] } }"];
    expect((await plan(rules, capOn(url))).warnings).toHaveLength(2);
  });

  test("and a mistyped agent that is already approved does not let a ceiling on it pass", async () => {
    await w.save("/Sales", { agents: ["openai"] });
    await expect(plan(["/Sales: { agents: [openai] }"], capOn("openai"))).rejects.toThrow(/would restrict nothing/);
  });
});

test("a file may change other entries of a list that the console has added to, but not that one", async () => {
  await approve("/Sales", OPS);
  const apply = (sources) =>
    codeOf(w.admin.applyFile.mutate({ text: POLICY.replace("groups:", `  /Sales: { sources: ${sources} }\ngroups:`) }));
  expect(await apply("{ remove: [my-drive] }")).toBe("CONFLICT");
  expect(await apply(`{ add: ["${OPS}"], remove: [my-drive] }`)).toBe("OK");
});

test("saving again after a lost answer blames nobody", async () => {
  const input = { baseRevision: await w.revision(), edits: await w.edits("/Sales", { read: "ask" }) };
  await w.admin.save.mutate(input);
  expect((await w.admin.save.mutate(input)).status).toBe("unchanged");
});
