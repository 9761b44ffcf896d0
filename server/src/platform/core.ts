import type { Database, Db } from "@picket/db";
import type { Logger } from "pino";
import type { Config } from "./config/config.ts";
import type { Vault } from "./secrets/vault.ts";

/** What every part of the server may rely on. */
export interface Core {
  config: Config;
  database: Database;
  db: Db;
  vault: Vault;
  log: Logger;
  now(): Date;
}
