import { type Db, rowsOf, sql, textArray } from "@picket/db";
import { z } from "zod";
import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";

const KNOWN = new Map(Object.entries({ ...ENTRY_NAMES.agents, any: "Any client", key: "Keys" }));

/** Labels for presets and client ids. A client's is the name that it gave itself, so show the id beside it. */
export async function agentNames(db: Db, entries: string[]): Promise<(entry: string) => string> {
  const rows = await rowsOf<{ entry: string; name: string | null; redirect: string | null; seenAs: string | null }>(
    db,
    sql`select entry, metadata ->> 'client_name' as name, metadata -> 'redirect_uris' ->> 0 as redirect, coalesce(
        (select label from demands where kind = 'client' and value = entry and label is not null limit 1),
        (select name from agents where client_id = entry limit 1)) as "seenAs"
      from unnest(${textArray(entries.filter((entry) => !KNOWN.has(entry)))}) as entry
      left join oauth_clients on oauth_clients.id = entry`,
  );
  function nameOf({ entry, name, redirect, seenAs }: (typeof rows)[number]): string {
    // The host, which a client cannot make up, tells two of one name apart.
    if (name && redirect) return `${name} (${URL.parse(redirect)?.hostname || redirect})`;
    // Only a client that an admin registered has a UUID, and its row goes when it is removed.
    if (!redirect && z.uuid().safeParse(entry).success) return seenAs ? `${seenAs} (removed)` : "A removed client";
    return seenAs ?? entry;
  }
  const names = new Map(rows.map((row) => [row.entry, nameOf(row)]));
  return (entry) => KNOWN.get(entry) ?? names.get(entry) ?? entry;
}
