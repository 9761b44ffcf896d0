import { fileURLToPath } from "node:url";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { type SQL, sql } from "./orm.ts";

/** Drizzle on either driver, or a transaction of it. On PGlite, using the outer one in a transaction deadlocks. */
export type Db = PgDatabase<PgQueryResultHKT>;

/**
 * Each lane has connections and deadlines of its own. `urgent` is kept free for pausing, freezing and revoking, and
 * `slow` is for housekeeping, where one statement may take minutes.
 */
export type Lane = "ordinary" | "urgent" | "slow";

export interface Work {
  /** Whom it is for: a person, an admin token, an address or a job. No owner gets all of a lane's connections. */
  owner: string;
  lane?: Lane | undefined;
}

export interface Database {
  kind: "postgres" | "pglite";
  db: Db;
  /** Runs a statement that is planned once per connection. For the few that every agent call makes. */
  prepared<Row>(statement: string, parameters: string[]): Promise<Row[]>;
  /** Whatever `run` does through `db`, however deep down, counts as this work. PGlite has one connection, and ignores it. */
  workFor<Result>(work: Work, run: () => Result): Result;
  /** Whether every ordinary connection has been held for seconds while others wait for one. */
  isStuck(): boolean;
  close(): Promise<void>;
}

export const MIGRATIONS: string = fileURLToPath(new URL("../migrations", import.meta.url));

/** The rows of raw SQL, which the drivers wrap differently. They also differ on bigint and time: cast those. */
export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

/** Postgres's five-character error code, which Drizzle puts one level down. */
export function sqlState(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" ? error.code : sqlState(error.cause);
}

/** A list as one parameter, however long it is. */
export const textArray = (entries: Iterable<string>): SQL => sql`${sql.param([...entries])}::text[]`;
