import { clientDocuments } from "@picket/db";
import { documentFailures } from "@picket/server/sign-in/oauth/document-failures.ts";
import { createDocuments, DocumentUnreachable } from "@picket/server/sign-in/oauth/documents.ts";
import { describe, expect, test } from "vitest";
import { openDeployment, startReplica } from "../support/deployment.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { signIn } from "../support/sign-in.ts";
import { startTestStack } from "../support/stack.ts";
import { createOAuthClient, LOCAL_AGENT, readFile } from "./oauth-client.ts";
import { startWebsite } from "./website.ts";
import { BO, HOUR_MS, WORLD } from "./world.ts";

const CLAUDE_CODE = "https://claude.ai/oauth/claude-code-client-metadata";
const OTHER = "https://agent.test/client.json";
const documentAt = (client_id) => ({ ...LOCAL_AGENT, client_id });

/** CI names the oldest Node that package.json allows. Its own `fetch` cannot use the undici that Picket loads. */
const NODE = process.env.PICKET_TEST_OLDEST_NODE ?? process.execPath;

test.skipIf(lacksPostgres())("a client signs in by its document over HTTPS, and outlasts its site's 403", async () => {
  let status = 200;
  using website = await startWebsite(["claude.ai"], (_, response) =>
    response.writeHead(status).end(JSON.stringify(documentAt(CLAUDE_CODE))),
  );
  await using site = await openDeployment(WORLD);
  const env = {
    ...site.env,
    PORT: site.port,
    HTTPS_PROXY: website.proxyUrl,
    NO_PROXY: "127.0.0.1",
    NODE_EXTRA_CA_CERTS: website.certificateFile,
  };
  const first = await startReplica(env, undefined, NODE);
  await using _ = first;
  const client = await createOAuthClient(site, { client: documentAt(CLAUDE_CODE) });
  const { refresh_token } = await client.connect(await signIn(site, BO));
  expect(website.tunnels).toEqual(["claude.ai:443"]);
  await first.stop();

  status = 403;
  await using second = await startReplica(env, undefined, NODE);
  const { access_token } = await client.refresh(refresh_token);
  expect((await readFile(site, access_token, "msa")).text).toBe("Net 30.");
  expect(second.output()).toContain("it answered HTTP 403");
  expect(await documentFailures(site.services.db)).toMatchObject([{ url: CLAUDE_CODE, lastGoodAt: expect.any(Date) }]);
});

describe("a document that cannot be fetched", () => {
  test("gives an outage, and not invalid_client, where there is no copy", async () => {
    await using stack = await startTestStack(WORLD, {
      fetchClientDocument: async () => new Response(null, { status: 403 }),
    });
    const client = await createOAuthClient(stack, { client: documentAt(CLAUDE_CODE) });
    for (const answer of await Promise.all([client.refresh("one"), client.refresh("two")]))
      expect(answer).toMatchObject({ status: 503, error: "temporarily_unavailable" });
    const page = await fetch(client.authorizationUrl(), { headers: { accept: "text/html" } });
    expect(await page.text()).toContain("could not fetch the agent");
    expect(await documentFailures(stack.services.db)).toMatchObject([
      { cause: "it answered HTTP 403", lastGoodAt: null },
    ]);
  });

  test("is served from its copy once someone has allowed the client, until its site withdraws it", async () => {
    let answer = () => Response.json(documentAt(OTHER));
    const fetchClientDocument = async () => answer();
    await using stack = await startTestStack(WORLD, { fetchClientDocument });
    const { db } = stack.services;
    const client = await createOAuthClient(stack, { client: documentAt(OTHER) });
    await fetch(client.authorizationUrl(), { redirect: "manual" });
    expect(await db.$count(clientDocuments)).toBe(0);
    expect((await client.connect(await signIn(stack, BO))).status).toBe(200);

    const documents = createDocuments(stack.services, fetchClientDocument);
    for (const fault of [
      () => Promise.reject(new Error("timed out")),
      () => new Response("<h1>Checking your browser</h1>"),
      () => Response.json({ error: "blocked" }),
      () => Response.json({ ...documentAt(OTHER), padding: "x".repeat(70_000) }),
    ]) {
      answer = fault;
      expect(await (await documents(OTHER, OTHER)).json()).toEqual(documentAt(OTHER));
    }

    answer = () => new Response(null, { status: 410 });
    expect((await documents(OTHER, OTHER)).status).toBe(404);
    expect(await documentFailures(db)).toEqual([]);
    answer = () => new Response(null, { status: 500 });
    await expect(documents(OTHER, OTHER)).rejects.toThrow(DocumentUnreachable);
  });

  test("has its keys served from a copy for a week, and strangers cannot crowd it out", async () => {
    await using stack = await startTestStack(WORLD);
    const stalled = Promise.withResolvers();
    let [status, waiting] = [200, 0];
    const documents = createDocuments(stack.services, async (url) => {
      if (url.startsWith(OTHER) && ++waiting) await stalled.promise;
      return Response.json({ keys: [] }, { status });
    });
    const strangers = Array.from({ length: 50 }, (_, index) => documents(OTHER + index, OTHER + index).catch(() => {}));
    await strangers.at(-1);

    const keys = () => documents("https://claude.ai/keys", CLAUDE_CODE);
    await keys();
    status = 403;
    expect(await (await keys()).json()).toEqual({ keys: [] });
    stack.advance(8 * 24 * HOUR_MS);
    await expect(keys()).rejects.toThrow(DocumentUnreachable);
    stalled.resolve();
    await Promise.all(strangers);
    expect(waiting).toBe(16);
  });
});
