import { randomBytes } from "node:crypto";
import { type Database, openDatabase } from "@picket/db";
import { type Config, createLog, mcpUrlOf, type ServerOptions, type Services, startServer } from "@picket/server";
import { FAKE_APP, fakeEndpoints } from "../fake/app.ts";
import { createFakeGoogle, type FakeGoogle, type FakeOptions } from "../fake/fake.ts";
import { serveFake } from "../fake/serve.ts";
import type { World } from "../world/schema.ts";
import { adminOf, type Seeded, seedWorld } from "./seed.ts";

export interface StackOptions
  extends Partial<Pick<ServerOptions, "log" | "now" | "deadlineMs" | "fetchClientDocument" | "port">> {
  world: World;
  /** It stays the caller's to close. Left out, the stack has a PGlite of its own in memory. */
  database?: Database;
  googlePort?: number;
  fake?: Omit<FakeOptions, "now">;
  config?: Partial<Config>;
}

/** The real server beside the fake Google, both on loopback. */
export interface OpenStack {
  url: string;
  mcpUrl: string;
  googleUrl: string;
  fake: FakeGoogle;
  services: Services;
  close(): Promise<void>;
}

export type Stack = OpenStack & Seeded;

/** With whatever the database already holds. */
export async function openStack(options: StackOptions): Promise<OpenStack> {
  const { world, now, deadlineMs, fetchClientDocument, port = 0, log = createLog("silent") } = options;
  await using undo = new AsyncDisposableStack();
  const database = options.database ?? undo.adopt(await openDatabase("pglite:memory"), (own) => own.close());
  const fake = createFakeGoogle(world, { ...options.fake, now });
  const google = undo.adopt(await serveFake(fake, { port: options.googlePort }), (served) => served.close());
  const config = {
    encryptionKeys: [randomBytes(32).toString("base64url")],
    firstAdmin: adminOf(world).email,
    trustedProxies: [],
    google: { ...FAKE_APP, endpoints: fakeEndpoints(google.url) },
    ...options.config,
  };
  const server = await startServer({
    config,
    database,
    log,
    now,
    deadlineMs,
    fetchClientDocument,
    host: "127.0.0.1",
    port,
  });
  const { services } = undo.adopt(server, (running) => running.close());
  const started = undo.move();
  return {
    url: services.config.url,
    mcpUrl: mcpUrlOf(services.config),
    googleUrl: google.url,
    fake,
    services,
    close: () => started.disposeAsync(),
  };
}

/** On an empty database, with the world's people connected and its picks and policy in place. */
export async function startStack(options: StackOptions): Promise<Stack> {
  const stack = await openStack(options);
  try {
    return { ...stack, ...(await seedWorld(stack, options.world)) };
  } catch (error) {
    await stack.close();
    throw error;
  }
}
