import type { Database, Db } from "@picket/db";
import type { Logger } from "pino";
import type { Config } from "./config/config.ts";
import type { Outcome } from "./decision/reasons.ts";
import type { Directory } from "./directory/directory.ts";
import type { Reader } from "./documents/reader.ts";
import type { Drives } from "./gate/drives.ts";
import type { Ledger } from "./gate/ledger.ts";
import type { Policies } from "./revisions/policies.ts";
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

/** The parts that hold state. `server.ts` makes each once and passes them in. */
export interface Services extends Core {
  policies: Policies;
  directory: Directory;
  drives: Drives;
  ledger: Ledger;
  reader: Reader;
  /** Told of each call once it has ended, for metrics. */
  observeCall(call: { tool: string; outcome: Outcome; durationMs: number }): void;
  /** Fetches OAuth clients' metadata documents and keys. Left out, the OAuth provider's own guarded fetch does. */
  fetchClientDocument?: typeof fetch | undefined;
}
