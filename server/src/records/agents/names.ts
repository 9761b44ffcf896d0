import { type Db, rowsOf, sql, textArray } from "@picket/db";
import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";

const KNOWN = new Map(Object.entries({ ...ENTRY_NAMES.agents, any: "Any client", key: "Keys" }));

/** Labels for presets and client ids. A client's is the name that it gave itself, so show the id beside it. */
export async function agentNames(db: Db, entries: string[]): Promise<(entry: string) => string> {
  const rows = await rowsOf<{ entry: string; name: string | null }>(
    db,
    sql`select entry, coalesce(
        (select label from demands where kind = 'client' and value = entry limit 1),
        (select metadata ->> 'client_name' from oauth_clients where id = entry),
        (select name from agents where client_id = entry limit 1)) as name
      from unnest(${textArray(entries.filter((entry) => !KNOWN.has(entry)))}) as entry`,
  );
  const names = new Map(rows.map(({ entry, name }) => [entry, name]));
  return (entry) => KNOWN.get(entry) ?? names.get(entry) ?? entry;
}
