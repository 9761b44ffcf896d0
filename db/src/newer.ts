import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Db, MIGRATIONS, rowsOf } from "./database.ts";
import { sql } from "./orm.ts";

/**
 * Throws if a later release has migrated the database. This one would not see what that release stores, such as a new
 * kind of restriction, and so could allow what an admin has forbidden.
 */
export async function refuseNewerDatabase(db: Db): Promise<void> {
  const journal: { entries: { when: number }[] } = JSON.parse(
    readFileSync(join(MIGRATIONS, "meta/_journal.json"), "utf8"),
  );
  const latest = Math.max(...journal.entries.map(({ when }) => when));
  const unknown = await rowsOf(db, sql`select from drizzle.__drizzle_migrations where created_at > ${latest}::bigint`);
  if (unknown.length > 0)
    throw Object.assign(new Error("it has been upgraded by a newer release of Picket"), { code: "NEWER_DATABASE" });
}
