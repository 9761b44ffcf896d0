import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createOAuthClient, statusOf } from "../identity/oauth-client.ts";
import { bearer, callOnce, codeOf, controlClient } from "../support/control.ts";
import { signIn } from "../support/sign-in.ts";
import { ANSWERS, AUDIT_ROWS, HELD, linesOf, openUpgraded, textOf } from "./released.ts";

// The tests share one database and run in order: first those that look, and then those that change something.
let site: Awaited<ReturnType<typeof openUpgraded>>;
beforeAll(async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(HELD.time).getTime() + 1000, shouldAdvanceTime: true });
  site = await openUpgraded();
});
afterAll(async () => {
  await site?.close();
  vi.useRealTimers();
});

const withToken = (name = "superAdmin") => controlClient(site, bearer(HELD.adminTokens[name]));
const as = (name) => controlClient(site, { cookie: HELD.cookies[name], origin: HELD.url });
const audit = (path) => fetch(`${site.url}/api/audit/${path}`, { headers: bearer(HELD.adminTokens.auditor) });
const read = (token, file_id) => callOnce(site, token, "drive_read_picked_file", { file_id });
const download = (file_id) => callOnce(site, HELD.keys.bo, "drive_download_picked_file", { file_id });
const outcomeOf = async (call) => (await call).outcome;
const withoutTrace = (rows) => rows.map(({ trace: _, ...row }) => row);

test("a preview replays the stored picks, agents and calls", async () => {
  const { edits, ...counts } = ANSWERS.financeOff;
  expect(counts.calls.stop).toBeGreaterThan(0);
  expect(await withToken().policy.preview.query({ baseRevision: 3, edits })).toMatchObject(counts);
});

test("the export and the feed give every audit row", async () => {
  const exported = linesOf(await (await audit("export?format=jsonl")).text());
  const { rows: fed } = await (await audit("feed")).json();
  for (const rows of [exported, fed])
    expect(AUDIT_ROWS.map(({ id }) => rows.find((row) => row.id === id))).toMatchObject(withoutTrace(AUDIT_ROWS));
});

test("each stored trace names the checks that passed and the one that failed, and no others", async () => {
  for (const { key, passed, failed } of ANSWERS.traces) {
    const { steps } = await withToken().audit.get.query({ key });
    const checks = (result) => steps.filter((step) => step.result === result).map(({ check }) => check);
    expect(checks("passed").sort()).toEqual(passed.split(" ").filter(Boolean).sort());
    expect(checks("failed")).toEqual(failed ? [failed] : []);
  }
});

test("admin tokens and sessions keep their roles", async () => {
  expect(await codeOf(withToken("auditor").policy.pause.mutate())).toBe("FORBIDDEN");
  expect(await codeOf(withToken("revoked").policy.get.query())).toBe("UNAUTHORIZED");
  expect(await codeOf(as("bo").policy.get.query())).toBe("FORBIDDEN");
  const peopleSeenBy = async (name) => (await as(name).people.search.query()).people.map(({ email }) => email);
  expect(await peopleSeenBy("ana")).toHaveLength(6);
  expect(await peopleSeenBy("fay")).toEqual(["bo@example.com", "fay@example.com"]);
});

test("the policy is unchanged, and so is who wrote each revision", async () => {
  const { policy } = withToken();
  expect((await policy.plan.query({ text: ANSWERS.policy })).changes).toEqual([]);
  expect((await policy.history.query()).entries.slice(0, 3)).toMatchObject([
    { revision: 3, author: "ana@example.com", note: "Fewer files a day" },
    { revision: 2, author: "fay@example.com", note: "Payroll renews monthly" },
    { revision: 1, author: "ana@example.com" },
  ]);
  // The file is older than both console edits.
  expect(await codeOf(policy.applyFile.mutate({ text: textOf("policy.yaml") }))).toBe("CONFLICT");
});

test.each([
  ["bo", "msa", "allowed"],
  ["bo", "salaries", "not_picked"],
  ["bo", "merger", "irm"],
  ["bo", "board", "label_blocked"],
  ["bo", "dump", "type_blocked"],
  ["bo", "offer", "source_not_approved"],
  ["assigned", "budget", "allowed"],
  ["assigned", "msa", "not_picked"],
  ["cy", "msa", "service_off"],
  ["eli", "plan", "allowed"],
])("the key %s reads %s: %s", async (key, file, outcome) => {
  expect(await outcomeOf(read(HELD.keys[key], file))).toBe(outcome);
});

test("picks are listed, a wide Drive grant works, and a revoked key stays revoked", async () => {
  const { files } = (await callOnce(site, HELD.keys.bo, "drive_list_picked_files")).json;
  expect(files.map(({ file_id }) => file_id).sort()).toEqual(["budget", "msa", "rates"]);
  const paper = await callOnce(site, HELD.keys.dee, "drive_read_file", { file_id: "paper" });
  expect(paper.text).toBe("The effect is small.");
  expect(await statusOf(site, HELD.keys.revoked)).toBe(401);
});

test("an OAuth client reads, refreshes its token and connects again", async () => {
  const { client: registered, accessToken, refreshToken } = HELD.oauth;
  expect((await read(accessToken, "budget")).text).toBe("Travel is frozen.");
  const deployment = { url: HELD.url, mcpUrl: `${HELD.url}/mcp`, googleUrl: site.googleUrl };
  const client = await createOAuthClient(deployment, { client: registered, send: site.send });
  expect(await outcomeOf(read((await client.refresh(refreshToken)).access_token, "msa"))).toBe("allowed");
  const again = await client.connect(await signIn(deployment, "bo@example.com", site.send));
  expect(await outcomeOf(read(again.access_token, "msa"))).toBe("allowed");
});

test("approvals stand as they were answered, and the waiting one can be answered", async () => {
  expect(await outcomeOf(download("msa"))).toBe("allowed");
  const rename = { file_id: "rates", name: "Rates 2027" };
  expect(await outcomeOf(callOnce(site, HELD.keys.bo, "drive_update_picked_file", rename))).toBe("allowed");
  expect(site.fake.file("rates").name).toBe("Rates 2027");

  const { approvals } = as("bo").me;
  const waiting = (await approvals.list.query()).filter(({ state }) => state === "pending");
  expect(waiting).toMatchObject([{ fileId: "budget", request: expect.any(Object) }]);
  await approvals.answer.mutate({ id: waiting[0].id, answer: "once" });
  expect(await outcomeOf(download("budget"))).toBe("allowed");
  expect(await outcomeOf(download("rates"))).not.toBe("allowed");
});

test("a SIEM's cursor goes on with the new rows alone", async () => {
  const since = async () => (await (await audit(`feed?cursor=${ANSWERS.feedCursor}`)).json()).rows;
  await expect.poll(since, { timeout: 30_000 }).toContainEqual(expect.objectContaining({ file_id: "plan" }));
  const old = new Set(AUDIT_ROWS.map(({ id }) => id));
  expect((await since()).filter(({ id }) => old.has(id))).toEqual([]);
});

test("the directory syncs with the stored link", async () => {
  site.fake.patchUser("eli@example.com", { suspended: true });
  await withToken().directory.sync.mutate();
  const eli = async () => (await withToken().people.search.query({ search: "eli" })).people[0]?.status;
  await expect.poll(eli, { timeout: 30_000 }).toBe("suspended");
});

test("the OU admin goes on editing, an old revision is restored, and the policy file applies", async () => {
  const [{ target }] = ANSWERS.financeOff.edits;
  const edits = [{ kind: "setting", target, key: "download", value: "deny" }];
  await as("fay").policy.save.mutate({ baseRevision: 3, edits });
  expect(await outcomeOf(download("msa"))).toBe("action_disabled");

  const { policy } = withToken();
  await policy.restore.mutate({ revision: 2, baseRevision: 4 });
  expect(await outcomeOf(download("budget"))).toBe("approval_required");
  await policy.applyFile.mutate({ text: textOf("policy.yaml"), overwrite: true });
  expect((await policy.plan.query({ text: textOf("policy.yaml") })).changes).toEqual([]);
});
