import { afterAll, expect, test } from "vitest";
import { connectAgent } from "../support/mcp.ts";
import { createVisitor, signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, readFile, statusOf } from "./oauth-client.ts";
import { startReplicas } from "./proxy.ts";
import { BO, ELI, HOUR_MS, WORLD } from "./world.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());

test("two servers take turns through the whole flow, and both forget everything halfway", async () => {
  await using replicas = await startReplicas(stack);
  const client = await createOAuthClient(replicas);
  const eli = createVisitor(replicas);
  const uid = (await eli.open(client.authorizationUrl(), { email: ELI })).pathname.split("/").pop();
  await eli.api.me.disconnect.mutate();
  const { agentId } = await eli.api.consent.allow.mutate({ uid, sees: "assigned" });
  expect((await eli.open(`/auth/drive?next=/consent/${uid}`)).search).toBe("");
  await replicas.restart();

  stack.fake.grant(ELI, ["plan"]);
  await eli.api.me.files.pick.mutate({ files: [{ id: "plan" }], agentId });
  const first = await client.exchange(await eli.open((await eli.api.consent.get.query({ uid })).returnUrl));
  const { access_token } = await client.refresh(first.refresh_token);
  expect((await readFile(replicas, access_token, "plan")).text).toBe("Ship it.");

  await eli.api.me.agents.revoke.mutate({ agentId });
  expect([await statusOf(replicas, access_token), await statusOf(replicas, access_token)]).toEqual([401, 401]);
});

test("a token for another audience is refused, though the database knows it", async () => {
  await using elsewhere = await startReplicas(stack);
  const { access_token } = await (await createOAuthClient(elsewhere)).connect(await signIn(elsewhere, BO));
  expect([await statusOf(elsewhere, access_token), await statusOf(stack, access_token)]).toEqual([200, 401]);
});

const refreshes = () => stack.fake.requests().filter(({ kind }) => kind === "oauth.token").length;

test("after an hour, 20 reads at once cost one refresh at Google", async () => {
  await using agent = await connectAgent(stack.mcpUrl, stack.keys[BO]);
  stack.advance(HOUR_MS);
  stack.fake.clearRequests();
  const read = () => agent.call("drive_read_picked_file", { file_id: "msa" });
  expect((await Promise.all(Array.from({ length: 20 }, read))).map(({ text }) => text)).toEqual(
    Array(20).fill("Net 30."),
  );
  expect(refreshes()).toBe(1);
});

test("Google's refresh reply holds no refresh token, and the old one works after a restart", async () => {
  await using replicas = await startReplicas(stack);
  for (const _ of [1, 2]) {
    stack.advance(HOUR_MS);
    stack.fake.clearRequests();
    expect((await readFile(replicas, stack.keys[BO], "msa")).text).toBe("Net 30.");
    expect(refreshes()).toBe(1);
    await replicas.restart();
  }
});
