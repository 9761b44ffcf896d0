import { fileURLToPath } from "node:url";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { type SQL, sql } from "./orm.ts";

/** Drizzle on either driver, or a transaction of it. On PGlite, using the outer one in a transaction deadlocks. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  kind: "postgres" | "pglite";
  db: Db;
  /** Runs a statement that is planned once per connection. For the few that every agent call makes. */
  prepared<Row>(statement: string, parameters: string[]): Promise<Row[]>;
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
