import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { PGlite, PGliteOptions } from "@electric-sql/pglite";
import { type Database, MIGRATIONS } from "./database.ts";
import { lockFolder } from "./lock-folder.ts";
import { refuseNewerDatabase } from "./newer.ts";

// CommonJS, like the rest of Drizzle: see orm.ts.
const require = createRequire(import.meta.url);
const engine: typeof import("@electric-sql/pglite") = require("@electric-sql/pglite");
const { drizzle }: typeof import("drizzle-orm/pglite") = require("drizzle-orm/pglite");
const { migrate }: typeof import("drizzle-orm/pglite/migrator") = require("drizzle-orm/pglite/migrator");

export async function openPglite(options: PGliteOptions): Promise<Database & { client: PGlite }> {
  const client = await engine.PGlite.create(options);
  await client.exec("set time zone 'UTC'");
  const db = drizzle(client);
  try {
    await migrate(db, { migrationsFolder: MIGRATIONS });
    await refuseNewerDatabase(db);
  } catch (error) {
    await client.close();
    throw error;
  }
  return {
    kind: "pglite",
    db,
    client,
    prepared: async <Row>(statement: string, parameters: string[]) =>
      (await client.query<Row>(statement, parameters)).rows,
    workFor: (_, run) => run(),
    isStuck: () => false,
    close: () => client.close(),
  };
}

export async function openPgliteFolder(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder);
  try {
    const database = await openPglite({ dataDir: join(folder, "pgdata") });
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
