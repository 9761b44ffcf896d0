import { connectUser } from "@picket/harness/stack/seed.ts";
import { afterAll, expect, test } from "vitest";
import { createOAuthClient } from "../identity/oauth-client.ts";
import { bearer, callOnce, codeOf, consentedAgent, controlClient, signedIn, withRole } from "../support/control.ts";
import { readFile } from "../support/load.ts";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { ANA, BO, CY, call, DEE, ROOT, read, WORLD } from "./handbook.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
const admin = controlClient(stack);

async function frozen(target, by = admin) {
  expect(await by.freezes.freeze.mutate(target)).toEqual({ changed: true });
  return { [Symbol.asyncDispose]: () => admin.freezes.unfreeze.mutate(target) };
}

test("a frozen person can make no call, key or pick until they are unfrozen", async () => {
  const { me } = await signedIn(stack, BO);
  {
    await using _ = await frozen({ user: BO.toUpperCase() });
    expect([await read(stack, BO, "handbook"), await read(stack, ANA, "handbook")]).toEqual(["frozen", "allowed"]);
    await expect(me.agents.createKey.mutate({ name: "Next", sees: "all" })).rejects.toThrow("frozen");
    expect(JSON.stringify(await me.files.pick.mutate({ files: [{ id: "memo" }] }))).toContain('"outcome":"frozen"');
    expect(await admin.freezes.freeze.mutate({ user: BO })).toEqual({ changed: false });
  }
  expect([await read(stack, BO, "handbook"), await read(stack, BO, "memo")]).toEqual(["allowed", "not_picked"]);
});

test("a frozen person cannot consent, even on a page that was open before the freeze", async () => {
  const [bo, client] = [await signIn(stack, BO), await createOAuthClient(stack)];
  const uid = (await bo.open(client.authorizationUrl())).pathname.split("/").pop();
  await using _ = await frozen({ user: BO });
  await expect(bo.api.consent.allow.mutate({ uid, sees: "all" })).rejects.toThrow("frozen");
});

test("a frozen file is refused after the pick and before Drive, through a shortcut too, and leaves lists", async () => {
  await using _handbook = await frozen({ file: "https://drive.google.com/file/d/handbook/view" });
  stack.fake.clearRequests();
  expect(await read(stack, ANA, "handbook")).toBe("frozen");
  expect(stack.fake.requests()).toEqual([]);
  expect(await read(stack, CY, "link")).toBe("frozen");
  for (const [tool, args] of [
    ["drive_list_picked_files"],
    ["drive_search_picked_files", { query: "handbook" }],
    ["drive_find_in_picked_files", { query: "holidays" }],
  ])
    expect(JSON.stringify((await call(stack, ANA, tool, args)).json)).not.toContain("handbook");
  await using _memo = await frozen({ file: "memo" });
  expect(await read(stack, BO, "memo")).toBe("not_picked");
});

test("an agent product is frozen by its preset, its client id or as keys", async () => {
  const { token } = await consentedAgent(stack, ANA, "c1", ["chatgpt"]);
  const outcomes = async (agent) => {
    await using _ = await frozen({ agent });
    return [
      (await callOnce(stack, token, "drive_read_picked_file", { file_id: "memo" })).outcome,
      await read(stack, ANA, "memo"),
    ];
  };
  expect(await outcomes("ChatGPT")).toEqual(["frozen", "allowed"]);
  expect(await outcomes("c1")).toEqual(["frozen", "allowed"]);
  expect(await outcomes("key")).toEqual(["allowed", "frozen"]);
  expect(await outcomes("claude")).toEqual(["allowed", "allowed"]);
  expect((await admin.freezes.freeze.mutate({ agent: "https://chat.example" })).warning).toContain(
    "nothing has stopped",
  );
  expect(await codeOf(admin.freezes.freeze.mutate({ agent: "chatgtp" }))).toBe("NOT_FOUND");
  expect(await codeOf(admin.freezes.freeze.mutate({ agent: "key", user: ANA }))).toBe("BAD_REQUEST");
});

test("only an admin of at least the same rank undoes a freeze", async () => {
  const zurich = controlClient(stack, await withRole(stack, ANA, "ou_admin", "/Zürich"));
  const lab = controlClient(stack, await withRole(stack, CY, "ou_admin", "/Zürich/Lab"));
  await using _ = await frozen({ user: BO }, zurich);
  expect(await codeOf(lab.freezes.unfreeze.mutate({ user: BO }))).toBe("FORBIDDEN");
  expect(await lab.freezes.freeze.mutate({ user: BO })).toEqual({ changed: false });
  expect(await zurich.freezes.unfreeze.mutate({ user: BO })).toEqual({ changed: true });

  await frozen({ user: BO }, zurich);
  await frozen({ user: BO });
  expect(await codeOf(zurich.freezes.unfreeze.mutate({ user: BO }))).toBe("FORBIDDEN");
  expect(await read(stack, BO, "handbook")).toBe("frozen");
  expect(await codeOf(zurich.freezes.freeze.mutate({ user: DEE }))).toBe("NOT_FOUND");
  expect(await codeOf(zurich.freezes.freeze.mutate({ file: "memo" }))).toBe("FORBIDDEN");
  await withRole(stack, BO, "auditor");
  expect(await codeOf(zurich.incidents.revokeUser.mutate({ user: BO }))).toBe("FORBIDDEN");
});

test("a frozen admin's role and tokens stop, and one super admin always stays", async () => {
  await expect(admin.freezes.freeze.mutate({ user: ROOT })).rejects.toThrow("last super admin");
  const dee = controlClient(stack, await withRole(stack, DEE, "super_admin"));
  const { token } = await dee.tokens.create.mutate({ name: "Hers", role: "super_admin", days: 1 });
  await using _ = await frozen({ user: DEE });
  expect(await codeOf(dee.freezes.unfreeze.mutate({ user: DEE }))).toBe("FORBIDDEN");
  expect(await codeOf(controlClient(stack, bearer(token)).freezes.list.query())).toBe("UNAUTHORIZED");
  await expect(admin.freezes.freeze.mutate({ user: ROOT })).rejects.toThrow("last super admin");
  const root = await signedIn(stack, ROOT);
  await expect(root.roles.remove.mutate({ userId: (await root.session.query()).user.id })).rejects.toThrow(
    "last super admin",
  );
});

test("after a revoke, connecting again revives nothing", async () => {
  const session = await signedIn(stack, DEE);
  const { token } = await consentedAgent(stack, DEE, "c2");
  expect(await admin.incidents.revokeUser.mutate({ user: DEE })).toMatchObject({
    agents: 2,
    adminTokens: 1,
    wasConnected: true,
  });
  await connectUser(stack, DEE, "picked");
  expect(await codeOf(session.me.get.query())).toBe("UNAUTHORIZED");
  for (const credential of [stack.keys[DEE], token])
    expect((await readFile(stack, credential, "handbook")).outcome).toBe("http_401");
});

test("the list of all agents pages and searches, and bulk revoking keeps to the admin's scope", async () => {
  const { agents } = await admin.incidents.agents.query();
  const paged = [];
  let cursor = null;
  do {
    const page = await admin.incidents.agents.query({ limit: 1, cursor });
    paged.push(...page.agents);
    cursor = page.nextCursor;
  } while (cursor);
  expect(paged).toEqual(agents);
  expect((await admin.incidents.agents.query({ search: "chatgpt ana" })).agents).toMatchObject([{ clientId: "c1" }]);

  const zurich = await signedIn(stack, ANA);
  expect(await zurich.incidents.revokeAgents.mutate({ agentIds: agents.map(({ id }) => id) })).toEqual({ revoked: 3 });
  expect((await admin.incidents.agents.query()).agents.map(({ user }) => user)).toEqual([CY, ROOT]);
});
