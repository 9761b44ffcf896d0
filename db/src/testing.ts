import { createHash, randomUUID } from "node:crypto";
import { existsSync, openAsBlob } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PGlite } from "@electric-sql/pglite";
import { type Database, MIGRATIONS } from "./database.ts";
import { openDatabase } from "./open.ts";

async function run(url: string, statements: string): Promise<void> {
  const { default: postgres } = await import("postgres");
  const client = postgres(url, { max: 1, onnotice: () => {} });
  await client.unsafe(statements).finally(() => client.end());
}

/** A new, empty database on a Postgres server. */
export async function createScratchDatabase(serverUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `picket_test_${randomUUID().replaceAll("-", "")}`;
  await run(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(serverUrl, `drop database if exists ${name} with (force)`) };
}

/** A database as an SQL dump has it, not yet migrated: on the server in PICKET_TEST_DATABASE_URL, or else on PGlite. */
export async function restoreDump(dump: string): Promise<{ url: string; drop(): Promise<void> }> {
  const serverUrl = process.env.PICKET_TEST_DATABASE_URL;
  if (serverUrl) {
    const scratch = await createScratchDatabase(serverUrl);
    await run(scratch.url, dump);
    return scratch;
  }
  const folder = await mkdtemp(join(tmpdir(), "picket-dump-"));
  const client = await (await import("@electric-sql/pglite")).PGlite.create(join(folder, "pgdata"));
  await client.exec(dump).finally(() => client.close());
  return { url: `pglite:${folder}`, drop: () => rm(folder, { recursive: true }) };
}

/** A migrated database that is gone once closed: on the server in PICKET_TEST_DATABASE_URL, or else on PGlite. */
export async function openTestDatabase(): Promise<Database & { url?: string }> {
  const serverUrl = process.env.PICKET_TEST_DATABASE_URL;
  if (!serverUrl) {
    const database = await restorePglite();
    // A closed PGlite holds 100 MB through its file system, and a worker keeps each test file's variables for good.
    return { ...database, close: () => database.close().then(() => void delete database.client.fs) };
  }
  const { url, drop } = await createScratchDatabase(serverUrl);
  const database = await openDatabase(url);
  return { ...database, url, close: () => database.close().then(drop) };
}

/** Restoring a dump takes a tenth of the time of making a database, so the first test leaves one for the rest. */
async function restorePglite(): Promise<Database & { client: PGlite }> {
  const { openPglite } = await import("./pglite.ts");
  const hash = createHash("sha256").update(import.meta.resolve("@electric-sql/pglite"));
  hash.update(await readFile(import.meta.filename));
  hash.update(await readFile(join(MIGRATIONS, "meta/_journal.json")));
  for (const name of await readdir(MIGRATIONS))
    if (name.endsWith(".sql")) hash.update(await readFile(join(MIGRATIONS, name)));
  const dump = fileURLToPath(new URL(`../node_modules/.cache/${hash.digest("hex")}.tar`, import.meta.url));
  if (existsSync(dump)) return openPglite({ loadDataDir: await openAsBlob(dump) });

  const database = await openPglite({});
  // Postgres's two templates are more than half of the files, and PGlite never uses them.
  await database.client.exec("update pg_database set datistemplate = false");
  for (const name of ["template0", "template1"]) await database.client.exec(`drop database ${name}`);
  const draft = `${dump}.${randomUUID()}`;
  await mkdir(dirname(dump), { recursive: true });
  await writeFile(draft, (await database.client.dumpDataDir("none")).stream());
  await rename(draft, dump);
  return database;
}
