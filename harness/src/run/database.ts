import { type Database, openDatabase, rowsOf, sql } from "@picket/db";

/** Making a database takes seconds, so a run has one, and puts it back as it was before each scenario. */
export interface ScratchDatabase extends Database {
  reset(): Promise<void>;
}

export async function openScratchDatabase(): Promise<ScratchDatabase> {
  const database = await openDatabase("pglite:memory");
  const run = (statements: string[]): Promise<unknown> =>
    database.db.execute(sql.raw(`do $$ begin ${statements.join("; ")}; end $$`));
  const tables = await rowsOf<{ name: string; columns: string }>(
    database.db,
    sql`select quote_ident(table_name) as name, string_agg(quote_ident(column_name), ', ') as columns
      from information_schema.columns join information_schema.tables using (table_schema, table_name)
      where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER' group by table_name`,
  );
  await run([
    "create schema pristine",
    ...tables.map(({ name, columns }) => `create table pristine.${name} as select ${columns} from ${name}`),
  ]);
  const statements = [
    // Turns off foreign keys, and the triggers that keep the audit log append-only, for this one transaction.
    "set local session_replication_role = replica",
    ...tables.map(({ name }) => `delete from ${name}`),
    ...tables.map(
      ({ name, columns }) => `insert into ${name} (${columns}) overriding system value table pristine.${name}`,
    ),
  ];
  return {
    ...database,
    async reset() {
      await run(statements);
      await database.db.execute(sql`vacuum audit_events, call_counts, picks, replay_facts`);
    },
  };
}
