import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { openDatabase } from "@picket/db";
import { FAKE_APP } from "@picket/harness/fake/app.ts";
import { createFakeGoogle } from "@picket/harness/fake/fake.ts";
import { serveFake } from "@picket/harness/fake/serve.ts";
import { adminOf, seedWorld } from "@picket/harness/stack/seed.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { createServices } from "@picket/server/commands/replica/start.ts";
import { readEnvironment } from "@picket/server/platform/config/environment.ts";
import { createLog } from "@picket/server/platform/log.ts";
import { openPostgres } from "./postgres.ts";
import { freePort, QUICK_START, waitForOutput } from "./process.ts";

const CLI = fileURLToPath(new URL("../../server/src/cli.ts", import.meta.url));

export type Site = Awaited<ReturnType<typeof openDeployment>>;
export type Replica = Awaited<ReturnType<typeof startReplica>>;

export const newEncryptionKey = () => randomBytes(32).toString("base64");

export function environmentFor({ databaseUrl, googleUrl, url, admin = "ana@example.com" }) {
  return {
    DATABASE_URL: databaseUrl,
    PICKET_URL: url,
    PICKET_ENCRYPTION_KEYS: newEncryptionKey(),
    PICKET_ADMIN: admin,
    PICKET_GOOGLE_URL: googleUrl,
    GOOGLE_CLIENT_ID: FAKE_APP.clientId,
    GOOGLE_CLIENT_SECRET: FAKE_APP.clientSecret,
    GOOGLE_API_KEY: FAKE_APP.apiKey,
    GOOGLE_PROJECT_NUMBER: FAKE_APP.appId,
  };
}

/** Runs the `picket` command to its end, with no settings but those given. */
export function runPicket(args, env) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { env: { ...QUICK_START, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** A `picket serve` process, once it listens. */
export async function startReplica(env, cli = CLI, node = process.execPath) {
  const child = spawn(node, [cli, "serve"], { env: { ...QUICK_START, PORT: "0", ...env } });
  const exited = once(child, "close").then(([code, signal]) => code ?? signal);
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  exited.finally(() => process.off("exit", kill));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));

  const [, port] = await waitForOutput(child, /"port":(\d+),"msg":"Picket is listening"/);
  const url = `http://127.0.0.1:${port}`;
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  return { url, mcpUrl: `${url}/mcp`, pid: child.pid, output: () => output, stop, [Symbol.asyncDispose]: () => stop() };
}

/**
 * A world on Postgres beside the fake Google, for real `picket serve` processes. `services` is this process's own way
 * into the same database. Nothing listens on `url` until `serve({ PORT: port })` or a balancer does.
 */
export async function openDeployment(input, { postgres, fake: fakeOptions, seed = seedWorld } = {}) {
  await using undo = new AsyncDisposableStack();
  const closing = (thing) => undo.adopt(thing, () => thing.close());
  const world = parseWorld(input);
  const { url: databaseUrl } = postgres ?? closing(await openPostgres());
  const fake = createFakeGoogle(world, fakeOptions);
  const { url: googleUrl } = closing(await serveFake(fake));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = environmentFor({ databaseUrl, googleUrl, url, admin: adminOf(world).email });

  const database = closing(await openDatabase(databaseUrl));
  const services = closing(createServices({ config: readEnvironment(env).config, database, log: createLog("silent") }));
  const seeded = await seed({ fake, services }, world);
  const started = undo.move();
  return {
    ...seeded,
    world,
    fake,
    services,
    env,
    url,
    mcpUrl: `${url}/mcp`,
    port,
    googleUrl,
    serve: async (more = {}, cli = CLI) => started.use(await startReplica({ ...env, ...more }, cli)),
    close: () => started.disposeAsync(),
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
}
