import { and, type Db, groups, isNull, ne, orgUnits, type SQL, sql, users } from "@picket/db";
import { type Scope, withinScope } from "../roles/admin.ts";
import { cursorOf, type Keyset } from "./keyset.ts";
import { type Person, selectPeople } from "./person.ts";

/** Without accents or strokes. Most text is ASCII and has none, so it skips the work. */
const unaccented = (text: SQL): SQL => sql`(case when octet_length(${text}) = length(${text}) then ${text} else
  lower(translate(regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g'), 'øØłŁđĐı', 'oOlLdDi')) end)`;

/** Each word, whatever its letter case and accents, is somewhere in the text, which is in lower case. No character is a pattern. */
export function hasWords(text: SQL, words: string): SQL | undefined {
  const list = words.split(/\s+/).filter(Boolean);
  return and(...list.map((word) => sql`strpos(${unaccented(text)}, ${unaccented(sql`lower(${word})`)}) > 0`));
}

export interface PeopleQuery {
  search: string;
  /** This OU and those below it. */
  orgUnitId?: string | undefined;
  cursor?: Keyset | null | undefined;
  limit: number;
}

/** People whom Google has deleted are found by a search, and otherwise left out. */
export async function searchPeople(
  db: Db,
  scope: Scope,
  { search, orgUnitId, cursor, limit }: PeopleQuery,
): Promise<{ people: Person[]; nextCursor: string | null }> {
  const where = and(
    withinScope(scope, users.orgUnitId),
    withinScope({ orgUnitId: orgUnitId ?? null }, users.orgUnitId),
    hasWords(sql`${users.words}`, search) ?? ne(users.status, "deleted"),
    cursor ? sql`(${users.email}, ${users.id}) > (${cursor[0]}, ${cursor[1]})` : undefined,
  );
  const found = await selectPeople(db, where, limit + 1, search !== "");
  const last = found.length > limit ? found[limit - 1] : undefined;
  return { people: found.slice(0, limit), nextCursor: last ? cursorOf([last.email, last.id]) : null };
}

export function searchGroups(
  db: Db,
  search: string,
  limit: number,
): Promise<{ id: string; email: string; name: string }[]> {
  return db
    .select({ id: groups.id, email: groups.email, name: groups.name })
    .from(groups)
    .where(and(isNull(groups.deletedAt), hasWords(sql`lower(${groups.email} || ' ' || ${groups.name})`, search)))
    .orderBy(groups.email)
    .limit(limit);
}

export interface OrgUnitSummary extends Pick<typeof orgUnits.$inferSelect, "id" | "parentId" | "name" | "path"> {
  /** Active people in this OU itself. */
  people: number;
}

/** In order of path, and all of them unless searched: a tree needs the whole. */
export function listOrgUnits(db: Db, scope: Scope, search: string): Promise<OrgUnitSummary[]> {
  const { id, parentId, name, path } = orgUnits;
  const counted = sql`(select org_unit_id, count(*)::int as people from users where status = 'active' group by 1) as counted`;
  return db
    .select({ id, parentId, name, path, people: sql<number>`coalesce(counted.people, 0)` })
    .from(orgUnits)
    .leftJoin(counted, sql`counted.org_unit_id = ${id}`)
    .where(and(isNull(orgUnits.deletedAt), withinScope(scope, id), hasWords(sql`lower(${path})`, search)))
    .orderBy(path);
}
