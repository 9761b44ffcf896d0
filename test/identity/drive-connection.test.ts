import { approvals, connections, eq, fileFindings, grants, picks, replayFacts } from "@picket/db";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { afterAll, expect, test } from "vitest";
import { connectAgent } from "../support/mcp.ts";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { readFile } from "./oauth-client.ts";
import { ANA, BO, CY, DEE, ELI, WORLD } from "./world.ts";

const orgUnits = { ...WORLD.policy.orgUnits, "/": { service: "on", apiKeys: "on", download: "ask" } };
const stack = await startTestStack({ ...WORLD, policy: { version: 1, orgUnits } });
afterAll(() => stack.close());
const { fake, keys, services } = stack;
const [ana, bo, cy, dee, eli] = await Promise.all([ANA, BO, CY, DEE, ELI].map((email) => signIn(stack, email)));

const errorOf = async (visitor, target, choice) => (await visitor.open(target, choice)).searchParams.get("error");
const rowsOf = (table, email) =>
  services.db
    .select()
    .from(table)
    .where(eq(table.userId, fake.connect(email).sub));
const leave = async (visitor, path) => new URL((await visitor.request(path)).headers.get("location"));
const revocations = () => fake.requests().filter(({ kind }) => kind === "oauth.revoke");

test("picked access asks Google for drive.file alone", async () => {
  expect(Object.fromEntries((await leave(bo, "/auth/drive?access=picked")).searchParams)).toMatchObject({
    scope: "openid email https://www.googleapis.com/auth/drive.file",
    include_granted_scopes: "false",
    access_type: "offline",
  });
});

test("unticking Drive, or choosing another account, is named and stores nothing; trying again works", async () => {
  const before = await rowsOf(grants, BO);
  const page = await bo.open("/auth/drive?next=/pick?file=msa", { untick: ["drive.file"] });
  expect(page.href).toBe(`${stack.url}/pick?file=msa&error=scope_missing`);
  expect(await errorOf(bo, "/auth/drive", { email: ELI })).toBe("wrong_account");
  expect(await rowsOf(grants, BO)).toEqual(before);

  const next = new URLSearchParams({ next: page.pathname + page.search });
  expect((await bo.open(`/auth/drive?${next}`)).href).toBe(`${stack.url}/pick?file=msa`);
  expect(await rowsOf(grants, BO)).not.toEqual(before);
  expect((await readFile(stack, keys[BO], "msa")).text).toBe("Net 30.");
});

test("the wide grant needs a policy that says so, and no grant is given while the service is off", async () => {
  expect(await errorOf(bo, "/auth/drive?access=sources")).toBe("not_allowed");
  expect(await errorOf(cy, "/auth/drive?access=picked")).toBe("not_allowed");
});

test("the narrow token never carries the wide scope", async () => {
  await dee.api.me.disconnect.mutate();
  expect(await errorOf(dee, "/auth/drive?access=sources")).toBeNull();
  const widened = await leave(dee, "/auth/drive?access=picked");
  widened.searchParams.set("include_granted_scopes", "true");
  expect(await errorOf(dee, widened)).toBe("scope_too_wide");
  await expect(dee.api.me.files.picker.mutate()).rejects.toThrow(/not connected/);

  expect(await errorOf(dee, "/auth/drive?access=picked")).toBeNull();
  const [token] = /ya29\.[\w-]+/.exec(JSON.stringify(await dee.api.me.files.picker.mutate()));
  await fetch(`${stack.googleUrl}/drive/v3/files`, { headers: { authorization: `Bearer ${token}` } });
  expect(
    fake
      .requests()
      .at(-1)
      .scopes.filter((scope) => scope.startsWith("drive")),
  ).toEqual(["drive.file"]);
});

test("a grant that Google has ended gives reconnect_required with a link, and reconnecting keeps the picks", async () => {
  fake.setReadings({ revoke: "keeps-picks" });
  fake.revoke(BO);
  expect(await readFile(stack, keys[BO], "msa")).toMatchObject({
    outcome: "reconnect_required",
    message: expect.stringContaining(`${stack.url}/files?connect=picked`),
  });
  await bo.open("/auth/drive?access=picked");
  expect((await readFile(stack, keys[BO], "msa")).text).toBe("Net 30.");
});

test("disconnecting revokes at Google and leaves nothing that came from Drive", async () => {
  await using agent = await connectAgent(stack.mcpUrl, keys[BO]);
  expect((await agent.call("drive_download_picked_file", { file_id: "msa" })).outcome).toBe("approval_required");
  await expect.poll(() => rowsOf(replayFacts, BO)).not.toEqual([]);
  const finding = { fileId: "runbook", contentMark: "1", content: { found: ["secrets"] }, seenAt: new Date() };
  await stack.services.db
    .insert(fileFindings)
    .values({ ...finding, userId: (await rowsOf(connections, BO))[0].userId });
  fake.clearRequests();
  expect(await bo.api.me.disconnect.mutate()).toMatchObject({ wasConnected: true, revokedAtGoogle: true });
  expect(revocations()).toMatchObject([{ status: 200 }]);
  for (const table of [connections, grants, picks, replayFacts, fileFindings])
    expect(await rowsOf(table, BO)).toEqual([]);
  expect(await rowsOf(approvals, BO)).toMatchObject([{ state: "withdrawn", request: null, fingerprint: null }]);
  expect((await agent.call("drive_list_picked_files")).outcome).toBe("reconnect_required");
  expect((await readFile(stack, keys[ELI], "plan")).outcome).toBe("allowed");
  expect(await bo.api.me.disconnect.mutate()).toMatchObject({ wasConnected: false });
});

test("disconnecting works while Google is down, and says that Google has not heard", async () => {
  const mend = fake.fail({ on: "oauth.revoke" });
  expect(await eli.api.me.disconnect.mutate().finally(mend)).toMatchObject({ revokedAtGoogle: false });
  expect((await readFile(stack, keys[ELI], "plan")).outcome).toBe("not_picked");
});

test("the admin who connected the directory can disconnect Drive without stopping the sync", async () => {
  expect(await ana.api.me.disconnect.mutate()).toMatchObject({ revokedAtGoogle: false, keptForDirectory: true });
  expect(await rowsOf(grants, ANA)).toEqual([]);
  await syncNow(services);
});
