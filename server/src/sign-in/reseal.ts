import { approvals, directoryLink, grants, oauthClients, rowsOf, type SQL, sql } from "@picket/db";
import type { Core } from "../platform/core.ts";
import { requestContext } from "../records/approvals/seek.ts";
import { grantContext } from "../records/connections/grants.ts";
import { resealLink } from "../records/directory/link.ts";
import type { Access } from "../rules/policy/settings.ts";
import { clientSecretContext } from "./oauth/clients.ts";

type Column = { name: string; table: unknown; getSQL(): SQL };

interface Sealed {
  column: Column;
  /** The row's key, from which the value's context follows. */
  key: Column[];
  context(key: string[]): string;
}

const ofGrant = {
  key: [grants.userId, grants.access],
  context: ([userId = "", access]: string[]) => grantContext(userId, access as Access),
};

/** Every sealed column that outlives a few minutes, but for the directory's token, which reseals itself. */
const SEALED: Sealed[] = [
  { column: grants.refreshToken, ...ofGrant },
  { column: grants.accessToken, ...ofGrant },
  { column: oauthClients.secret, key: [oauthClients.id], context: ([id = ""]) => clientSecretContext(id) },
  { column: approvals.request, key: [approvals.id], context: ([id = ""]) => requestContext(id) },
];

/** A sealed value begins with its key's id and a dot. */
function underOldKey({ vault }: Pick<Core, "vault">, column: Column): SQL {
  return sql`from ${column.table} where split_part(${column}, '.', 1) <> ${vault.seal("", "").split(".")[0]}`;
}

/** How many stored secrets the newest key did not seal. At none, the older keys can be dropped. */
export async function secretsUnderOldKeys(core: Pick<Core, "db" | "vault">): Promise<number> {
  let total = 0;
  for (const column of [...SEALED.map((each) => each.column), directoryLink.refreshToken]) {
    const [row] = await rowsOf<{ n: number }>(core.db, sql`select count(*)::int as n ${underOldKey(core, column)}`);
    total += row?.n ?? 0;
  }
  return total;
}

/** Moves stored secrets under the newest key. Those that no configured key opens are counted and left as they are. */
export async function resealSecrets(core: Core): Promise<{ resealed: number; unreadable: number }> {
  const { db, vault } = core;
  const before = await secretsUnderOldKeys(core);
  if (before === 0) return { resealed: 0, unreadable: 0 };
  await resealLink(core);
  for (const { column, key, context } of SEALED) {
    const keyJson = sql`json_build_array(${sql.join(key, sql`, `)})`;
    const query = sql`select ${keyJson} as id, ${column} as sealed ${underOldKey(core, column)}`;
    for (const { id, sealed } of await rowsOf<{ id: string[]; sealed: string }>(db, query)) {
      const text = vault.open(context(id), sealed);
      if (text === undefined) continue;
      // Matching the old value too leaves alone a token that was renewed meanwhile.
      const unchanged = [...key.map((part, index) => sql`${part} = ${id[index]}`), sql`${column} = ${sealed}`];
      await db.execute(
        sql`update ${column.table} set ${sql.identifier(column.name)} = ${vault.seal(context(id), text)}
          where ${sql.join(unchanged, sql` and `)}`,
      );
    }
  }
  const unreadable = await secretsUnderOldKeys(core);
  return { resealed: before - unreadable, unreadable };
}
