import { createRequire } from "node:module";
import postgres, { type Options } from "postgres";
import { type Database, MIGRATIONS } from "./database.ts";
import { refuseNewerDatabase } from "./newer.ts";

// CommonJS, like the rest of Drizzle: see orm.ts.
const require = createRequire(import.meta.url);
const { drizzle }: typeof import("drizzle-orm/postgres-js") = require("drizzle-orm/postgres-js");
const { migrate }: typeof import("drizzle-orm/postgres-js/migrator") = require("drizzle-orm/postgres-js/migrator");

const MIGRATION_LOCK = 0x7069636b;

const OPTIONS: Options<Record<string, never>> = {
  connect_timeout: 5,
  // The default grows to 20 s, for which calls would hang after the database is back.
  backoff: () => 0.05,
  onnotice: () => {},
  connection: { application_name: "picket", TimeZone: "UTC", jit: "off" },
};

export async function openPostgres(url: string): Promise<Database> {
  await migrateOnce(url);
  // The default cost is a spinning disk's, by which a filtered audit page would read whole indexes to spare a few rows.
  const pool = postgres(url, { ...OPTIONS, max: 10, connection: { ...OPTIONS.connection, random_page_cost: "1.1" } });
  // Agents' calls have connections of their own, so that an export or a preview never makes one wait. Their
  // statements take a batch of any size, for which one plan of index lookups is right, and planning anew would be
  // the main cost.
  const hot = postgres(url, {
    ...OPTIONS,
    max: 4,
    query_timeout: 10,
    connection: {
      ...OPTIONS.connection,
      plan_cache_mode: "force_generic_plan",
      enable_seqscan: "off",
      enable_mergejoin: "off",
      enable_hashjoin: "off",
      enable_bitmapscan: "off",
    },
  });
  return {
    kind: "postgres",
    db: drizzle(pool),
    prepared: <Row>(statement: string, parameters: string[]) =>
      hot.unsafe<Row[] & object[]>(statement, parameters, { prepare: true }),
    close: async () => {
      await Promise.all([pool.end({ timeout: 5 }), hot.end({ timeout: 5 })]);
    },
  };
}

/** Replicas that start together take turns; the lock ends with its connection. */
async function migrateOnce(url: string): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle(client), { migrationsFolder: MIGRATIONS });
    await refuseNewerDatabase(drizzle(client));
  } finally {
    await client.end({ timeout: 5 });
  }
}
