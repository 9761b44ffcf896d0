import { rowsOf, sql } from "@picket/db";
import { syncNow } from "@picket/harness/stack/seed.ts";
import { resealSecrets, secretsUnderOldKeys } from "@picket/server/sign-in/reseal.ts";
import { pino } from "pino";
import { expect, test } from "vitest";
import { connectAgent } from "../support/mcp.ts";
import { createVisitor, signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, LOCAL_AGENT, readFile } from "./oauth-client.ts";
import { startReplicas } from "./proxy.ts";
import { ANA, BO, HOUR_MS, WORLD } from "./world.ts";

const WITH_SECRET = { registration: { ...LOCAL_AGENT, token_endpoint_auth_method: "client_secret_post" } };

async function dump({ db }) {
  const tables = await rowsOf(db, sql`select tablename from pg_tables where schemaname = 'public'`);
  const rows = [];
  for (const { tablename } of tables)
    rows.push(await rowsOf(db, sql`select t::text from ${sql.identifier(tablename)} t`));
  return JSON.stringify(rows);
}

test("no secret reaches the log or, unprotected, the database", async () => {
  // A logger that redacts nothing, so that what is tested is what the code hands it.
  let logged = "";
  const log = pino({ level: "trace" }, { write: (line) => (logged += line) });
  await using stack = await startTestStack(WORLD, { log });
  const { fake, services } = stack;
  const [ana, bo, halfway] = [await signIn(stack, ANA), await signIn(stack, BO), createVisitor(stack)];
  await bo.open("/auth/drive");
  const client = await createOAuthClient(stack, WITH_SECRET);
  const first = await client.connect(bo);
  const second = await client.refresh(first.refresh_token);
  await readFile(stack, second.access_token, "msa");
  const unusedCode = (await bo.consent(client.authorizationUrl())).searchParams.get("code");
  const { key } = await bo.api.me.agents.createKey.mutate({ name: "Nightly", sees: "all" });
  const registration = { name: "Intranet", redirectUris: ["https://intranet.example/"], confidential: true };
  const { clientSecret } = await ana.api.clients.register.mutate(registration);
  const toGoogle = new URL((await halfway.request("/auth/sign-in")).headers.get("location")).searchParams;
  const cookies = await Promise.all([ana, bo, halfway].map(({ jar }) => jar.getCookies(stack.url)));
  const stored = await dump(services);

  // Failures are where libraries quote their requests.
  fake.fail({ on: ["oauth.token", "oauth.revoke"], status: 400, reason: "invalid_client" });
  await createVisitor(stack).signIn(BO);
  stack.advance(HOUR_MS);
  expect((await readFile(stack, key, "msa")).outcome).toBe("drive_refused");
  await bo.api.me.disconnect.mutate();

  const secrets = [
    ...[first, second].flatMap((tokens) => [tokens.access_token, tokens.refresh_token]),
    ...[unusedCode, key, client.secret, clientSecret, stack.adminToken, toGoogle.get("state"), toGoogle.get("nonce")],
    ...cookies.flat().map(({ value }) => value),
    ...[services.config.google.clientSecret, ...services.config.encryptionKeys],
    // How each of the fake's access tokens, refresh tokens and codes begins.
    ...["ya29.fake-", "1//fake-", "4/fake-", "%2Ffake-"],
  ];
  expect(stored).toContain(client.id);
  expect(logged).toContain("invalid_client");
  expect(secrets.filter((secret) => !secret || (stored + logged).includes(secret))).toEqual([]);
});

test("the encryption key is replaced, and nobody signs in or connects again", async () => {
  const policy = { version: 1, orgUnits: { "/": { service: "on", download: "ask" } } };
  await using stack = await startTestStack({ ...WORLD, policy });
  await using replicas = await startReplicas(stack);
  const bo = await signIn(replicas, BO);
  const client = await createOAuthClient(replicas, WITH_SECRET);
  const tokens = await client.connect(bo);
  await using agent = await connectAgent(replicas.mcpUrl, tokens.access_token);
  await agent.call("drive_download_picked_file", { file_id: "msa" });
  const approvals = await bo.api.me.approvals.list.query();
  expect(JSON.stringify(approvals)).toContain("Vendor MSA");
  const uid = (await bo.open(client.authorizationUrl())).pathname.split("/").pop();

  const [oldKey] = stack.services.config.encryptionKeys;
  const newKey = "the new key, of at least thirty-two characters";
  const droppedEarly = await replicas.restart({ encryptionKeys: [newKey] });
  const sealed = await secretsUnderOldKeys(droppedEarly);
  expect(await resealSecrets(droppedEarly)).toEqual({ resealed: 0, unreadable: sealed });

  const both = await replicas.restart({ encryptionKeys: [newKey, oldKey] });
  await bo.api.consent.allow.mutate({ uid, sees: "all" });
  expect((await client.exchange(await bo.open((await bo.api.consent.get.query({ uid })).returnUrl))).status).toBe(200);
  expect(await resealSecrets(both)).toEqual({ resealed: sealed, unreadable: 0 });
  expect(await secretsUnderOldKeys(both)).toBe(0);

  const after = await replicas.restart({ encryptionKeys: [newKey] });
  // A question stays readable. It is tied to its call by a keyed hash, so the agent asks it again.
  expect(await bo.api.me.approvals.list.query()).toEqual(approvals.map((each) => ({ ...each, voided: true })));
  stack.advance(HOUR_MS);
  await syncNow(after);
  for (const bearer of [tokens.access_token, (await client.refresh(tokens.refresh_token)).access_token])
    expect((await readFile(replicas, bearer, "msa")).text).toBe("Net 30.");
});
