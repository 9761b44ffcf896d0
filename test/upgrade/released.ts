import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@picket/db";
import { restoreDump } from "@picket/db/testing";
import { openStack } from "@picket/harness/stack/stack.ts";
import { loadWorld } from "@picket/harness/world/load.ts";
import { freePort } from "../support/process.ts";

export const pathOf = (name) => join(import.meta.dirname, "0.1.0", name);
export const textOf = (name) => readFileSync(pathOf(name), "utf8");
export const linesOf = (text) => text.trim().split("\n").map(JSON.parse);

export const HELD = JSON.parse(textOf("credentials.json"));
export const ANSWERS = JSON.parse(textOf("answers.json"));
export const AUDIT_ROWS = linesOf(textOf("audit.jsonl"));

/** Today's server on the released database, beside a fake Google that knows the world and the stored tokens. */
export async function openUpgraded() {
  await using undo = new AsyncDisposableStack();
  const closing = (thing) => undo.adopt(thing, () => thing.close());
  const restored = undo.adopt(await restoreDump(textOf("dump.sql")), ({ drop }) => drop());
  const database = closing(await openDatabase(restored.url));
  const world = await loadWorld(pathOf("world.yaml"));
  const port = await freePort();
  const config = { url: HELD.url, encryptionKeys: [HELD.encryptionKey] };
  const { fake, googleUrl } = closing(await openStack({ world, database, port, config }));
  for (const [email, fileIds] of Object.entries(world.picks)) fake.grant(email, fileIds);
  acceptStoredTokens(fake);

  const url = `http://127.0.0.1:${port}`;
  const started = undo.move();
  return {
    url,
    mcpUrl: `${url}/mcp`,
    googleUrl,
    fake,
    /** `fetch`, with the deployment's public address leading to this server. */
    send: (target, init) => fetch(String(target).replace(HELD.url, url), init),
    close: () => started.disposeAsync(),
  };
}

/** A new fake has issued no tokens. Each stored refresh token is swapped for a fresh one on its way in. */
function acceptStoredTokens(fake) {
  const fresh = new Map(
    Object.entries(HELD.google).map(([token, { email, scopes }]) => [token, fake.connect(email, scopes).refreshToken]),
  );
  const { answer } = fake;
  fake.answer = (request) => {
    if (request.url.pathname !== "/token") return answer(request);
    const body = async () => {
      const form = new URLSearchParams(String(await request.body()));
      if (fresh.has(form.get("refresh_token"))) form.set("refresh_token", fresh.get(form.get("refresh_token")));
      return Buffer.from(String(form));
    };
    return answer({ ...request, body });
  };
}
