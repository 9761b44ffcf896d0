import { randomBytes } from "node:crypto";
import { type Database, type Db, openDatabase, rowsOf, sql } from "@picket/db";

/** Making a database takes seconds, so a run has one, and puts it back as it was before each scenario. */
export interface ScratchDatabase extends Database {
  reset(): Promise<void>;
}

/** Copies every table as it is now, and gives a function that puts the copies back. */
export async function saveTables(db: Db): Promise<() => Promise<void>> {
  const saved = `saved_${randomBytes(4).toString("hex")}`;
  const run = (statements: string[]): Promise<unknown> =>
    db.execute(sql.raw(`do $$ begin ${statements.join("; ")}; end $$`));
  const tables = await rowsOf<{ name: string; columns: string }>(
    db,
    sql`select quote_ident(table_name) as name, string_agg(quote_ident(column_name), ', ') as columns
      from information_schema.columns join information_schema.tables using (table_schema, table_name)
      where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER' group by table_name`,
  );
  await run([
    `create schema ${saved}`,
    ...tables.map(({ name, columns }) => `create table ${saved}.${name} as select ${columns} from ${name}`),
  ]);
  const statements = [
    // Turns off foreign keys, and the triggers that keep the audit log append-only, for this one transaction.
    "set local session_replication_role = replica",
    ...tables.map(({ name }) => `delete from ${name}`),
    ...tables.map(
      ({ name, columns }) => `insert into ${name} (${columns}) overriding system value table ${saved}.${name}`,
    ),
  ];
  return async () => {
    await run(statements);
    await db.execute(sql`vacuum audit_events, call_counts, picks, replay_facts`);
  };
}

/** PGlite plans a statement anew each time, which is a third of the cost of a step. Postgres keeps the plan, and so does this. */
function keepingPlans(db: Db): Database["prepared"] {
  const names = new Map<string, Promise<string>>();
  async function prepare(statement: string): Promise<string> {
    const name = `kept_${names.size}`;
    await db.execute(sql.raw(`prepare ${name} as ${statement}`));
    return name;
  }
  return async <Row>(statement: string, parameters: string[]) => {
    const name = names.get(statement) ?? prepare(statement);
    names.set(statement, name);
    // `execute` takes no bound parameters.
    return rowsOf<Row>(db, sql`execute ${sql.raw(await name)} ${parameters}`.inlineParams());
  };
}

export async function openScratchDatabase(): Promise<ScratchDatabase> {
  const database = await openDatabase("pglite:memory");
  return { ...database, prepared: keepingPlans(database.db), reset: await saveTables(database.db) };
}
