import { type Database, openDatabase } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import type { Config } from "../../platform/config/config.ts";
import { databaseFault } from "../../platform/database-fault.ts";
import { createLog } from "../../platform/log.ts";
import { createServices } from "../replica/start.ts";
import { type Finding, failed } from "./finding.ts";

export interface Opened extends AsyncDisposable {
  services: Gate;
}

/** What a replica would work with, or why its database cannot be opened. */
export async function openServices({
  config,
  databaseUrl,
}: {
  config: Config;
  databaseUrl: string;
}): Promise<Opened | Finding> {
  let database: Database;
  try {
    database = await openDatabase(databaseUrl);
  } catch (error) {
    const { cause, remedy } = databaseFault(error);
    return { check: "Database", ...failed(cause, remedy) };
  }
  const services = createServices({ config, database, log: createLog("silent") });
  return {
    services,
    async [Symbol.asyncDispose]() {
      await services.close();
      await database.close();
    },
  };
}
