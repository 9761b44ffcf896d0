import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { Database } from "@picket/db";
import type { Logger } from "pino";
import { createReader } from "../../documents/reader.ts";
import type { Gate } from "../../gate/gate.ts";
import { createGate } from "../../gate/gate.ts";
import type { Config } from "../../platform/config/config.ts";
import type { Core } from "../../platform/core.ts";
import { createVault } from "../../platform/secrets/vault.ts";
import type { SignInServices } from "../../sign-in/services.ts";
import { createApp } from "./app.ts";

export type Services = Gate & SignInServices;

export interface ServiceOptions extends Pick<Services, "fetchClientDocument"> {
  config: Config;
  /** Open and migrated. It stays the caller's to close. */
  database: Database;
  log: Logger;
  now?: (() => Date) | undefined;
  /** How long one call may take. The default is under the 60 s after which some clients give up. */
  deadlineMs?: number | undefined;
  observeCall?: Services["observeCall"] | undefined;
}

export interface ServerOptions extends Omit<ServiceOptions, "config"> {
  /** Without a `url`, it is the loopback address that the server comes to listen on. */
  config: Omit<Config, "url"> & { url?: string | undefined };
  host: string;
  port: number;
}

export interface RunningServer {
  services: Services;
  port: number;
  /** Stops listening, and lets the calls under way finish. */
  close(): Promise<void>;
}

/** The composition root: every part that holds state is made here, once. */
export function createServices(options: ServiceOptions): Services & { close(): Promise<void> } {
  const {
    config,
    database,
    log,
    now = () => new Date(),
    deadlineMs = 45_000,
    observeCall = () => {},
    fetchClientDocument,
  } = options;
  const core: Core = { config, database, db: database.db, vault: createVault(config.encryptionKeys), log, now };
  // Each export through Google's MCP server takes from a small daily allowance, so its text is kept for longer.
  const reader = createReader({ now, quickMs: deadlineMs / 4, ...(config.upstream === "mcp" && { exportMs: 60_000 }) });
  const gate = createGate(core, { reader, observeCall }, deadlineMs);
  const close = async (): Promise<void> => void (await Promise.all([gate.drives.close(), gate.reader.close()]));
  return { ...gate, fetchClientDocument, close };
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  // Longer than a load balancer keeps an idle connection, or it would send requests into ones that are closing.
  const http = createServer({ keepAliveTimeout: 75_000, requestTimeout: 60_000 });
  // No call keeps a connection silent for this long, so its other end has stopped reading.
  http.timeout = 120_000;
  await once(http.listen({ host: options.host, port: options.port, backlog: 4096 }), "listening");
  const { port } = http.address() as AddressInfo;
  const services = createServices({
    ...options,
    config: { ...options.config, url: options.config.url ?? `http://127.0.0.1:${port}` },
  });
  http.on("request", createApp(services));

  async function close(): Promise<void> {
    http.prependListener("request", (_, response) => response.setHeader("connection", "close"));
    let open = true;
    http.close(() => {
      open = false;
    });
    const giveUpAt = performance.now() + services.limits.deadlineMs + 5000;
    // A call whose agent has hung up has no connection, but still has its audit row to write.
    while ((open || services.limits.running.inUse() > 0) && performance.now() < giveUpAt) {
      http.closeIdleConnections();
      await setTimeout(10);
    }
    http.closeAllConnections();
    await services.close();
  }
  return { services, port, close };
}
