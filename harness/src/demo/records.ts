import { type Db, rowsOf, sql, users } from "@picket/db";
import { createVault } from "@picket/server";
import { BadInput } from "../input/bad-input.ts";

/** Not a secret: whoever reaches the demo may sign in as anyone, and every token in it is the fake's. */
export const DEMO_ENCRYPTION_KEY = "the-picket-demo-protects-nothing-that-is-real";

type Name = "world" | "credentials" | "google" | "daysLeft";

/**
 * What the demo needs in order to start again. It is kept in the server's database, so that the two cannot part, and
 * sealed, so that someone who searches a dump for keys or file text finds what they would in a real deployment's.
 */
export interface Records {
  read(name: Name): Promise<string | undefined>;
  write(values: Partial<Record<Name, string>>): Promise<void>;
}

export async function openRecords(db: Db): Promise<Records> {
  const [found] = await rowsOf<{ ours: boolean }>(
    db,
    sql`select to_regclass('picket_demo.records') is not null as ours`,
  );
  if (!found?.ours) {
    if ((await db.$count(users)) > 0) {
      throw new BadInput("This database holds a Picket that is not a demo. Give the demo an empty one.");
    }
    await db.execute(sql`create schema if not exists picket_demo`);
    await db.execute(sql`create table picket_demo.records (name text primary key, sealed text not null)`);
  }
  const vault = createVault([DEMO_ENCRYPTION_KEY]);
  let writing: Promise<unknown> = Promise.resolve();
  return {
    async read(name) {
      const [row] = await rowsOf<{ sealed: string }>(
        db,
        sql`select sealed from picket_demo.records where name = ${name}`,
      );
      return row && vault.open(name, row.sealed);
    },
    async write(values) {
      const rows = Object.entries(values).map(([name, text]) => sql`(${name}, ${vault.seal(name, text)})`);
      const upsert = sql`insert into picket_demo.records values ${sql.join(rows, sql`, `)}
        on conflict (name) do update set sealed = excluded.sealed`;
      // In turn, so that an older value cannot land last.
      writing = Promise.allSettled([writing]).then(() => db.execute(upsert));
      await writing;
    },
  };
}
