import { once } from "node:events";
import { type Database, openDatabase } from "@picket/db";
import type { Logger } from "pino";
import type { Deployment } from "../../platform/config/environment.ts";
import { databaseFault } from "../../platform/database-fault.ts";
import { createLog } from "../../platform/log.ts";
import { startJobs } from "./jobs.ts";
import { startServer } from "./start.ts";

/** Runs one replica until it is told to stop, and gives the exit code. */
export async function serve(deployment: Deployment): Promise<number> {
  const log = createLog(deployment.logLevel);
  // Node's own report would print every field of the error, which can be a request with its token.
  process.on("uncaughtException", (err) => {
    log.fatal({ err }, "Picket crashed");
    process.exit(1);
  });

  let database: Database;
  try {
    database = await openDatabase(deployment.databaseUrl);
  } catch (error) {
    const { cause, remedy } = databaseFault(error);
    return cannotStart(`${cause} ${remedy}`);
  }
  if (database.kind === "pglite")
    log.warn("PGlite never syncs to disk: a power loss can lose audit rows and revocations");

  try {
    await run(deployment, database, log);
    return 0;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error && error.syscall === "listen")) throw error;
    return cannotStart(`${error.message}. Choose another HOST, PORT or METRICS_PORT.`);
  } finally {
    await database.close();
  }
}

async function run(deployment: Deployment, database: Database, log: Logger): Promise<void> {
  const { config, listen } = deployment;
  // Each listener fires once, so the same signal again ends the process on the spot.
  const stopping = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const metrics = deployment.metrics && (await import("./metrics.ts")).createMetrics();
  const server = await startServer({ ...listen, config, database, log, observeCall: metrics?.observeCall });
  const metricsServer = deployment.metrics && (await metrics?.serve(server.services, deployment.metrics));
  const jobs = startJobs(server.services, metrics?.observeJob);
  log.info({ url: config.url, host: listen.host, port: server.port }, "Picket is listening");

  await stopping;
  log.info({ calls: server.services.limits.running.inUse() }, "Stopping once the calls under way have finished");
  await Promise.all([jobs.stop(), server.close()]);
  metricsServer?.close();
  log.info("Stopped");
}

function cannotStart(why: string): 1 {
  console.error(`Picket cannot start. ${why}`);
  return 1;
}
