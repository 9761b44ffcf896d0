import { createHash, randomUUID } from "node:crypto";
import { existsSync, openAsBlob } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Database, MIGRATIONS } from "./database.ts";
import { openDatabase } from "./open.ts";

/** A new, empty database on a Postgres server. */
export async function createScratchDatabase(serverUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const { default: postgres } = await import("postgres");
  const run = async (statement: string): Promise<void> => {
    const client = postgres(serverUrl, { max: 1, onnotice: () => {} });
    await client.unsafe(statement).finally(() => client.end());
  };
  const name = `picket_test_${randomUUID().replaceAll("-", "")}`;
  await run(`create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database if exists ${name} with (force)`) };
}

/** A migrated database that is gone once closed: on the server in PICKET_TEST_DATABASE_URL, or else on PGlite. */
export async function openTestDatabase(): Promise<Database & { url?: string }> {
  const serverUrl = process.env.PICKET_TEST_DATABASE_URL;
  if (!serverUrl) return restorePglite();
  const { url, drop } = await createScratchDatabase(serverUrl);
  const database = await openDatabase(url);
  return { ...database, url, close: () => database.close().then(drop) };
}

/** Restoring a dump takes a tenth of the time of making a database, so the first test leaves one for the rest. */
async function restorePglite(): Promise<Database> {
  const { openPglite } = await import("./pglite.ts");
  const hash = createHash("sha256").update(import.meta.resolve("@electric-sql/pglite"));
  for (const name of await readdir(MIGRATIONS))
    if (name.endsWith(".sql")) hash.update(await readFile(join(MIGRATIONS, name)));
  const dump = fileURLToPath(new URL(`../node_modules/.cache/${hash.digest("hex")}.tar`, import.meta.url));
  if (existsSync(dump)) return openPglite({ loadDataDir: await openAsBlob(dump) });

  const database = await openPglite({});
  const draft = `${dump}.${randomUUID()}`;
  await mkdir(dirname(dump), { recursive: true });
  await writeFile(draft, (await database.client.dumpDataDir("none")).stream());
  await rename(draft, dump);
  return database;
}
