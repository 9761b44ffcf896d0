import { and, asc, type Db, gt, inArray, isNull, lte, ne, or, rowsOf, sql, users } from "@picket/db";
import type { DirectoryUser } from "../../google/directory.ts";
import type { Core } from "../../platform/core.ts";
import { BATCH_ROWS, batches } from "./batches.ts";
import { stopUsers } from "./stop.ts";

export type UserRow = Pick<typeof users.$inferSelect, "id" | "email" | "name" | "status" | "orgUnitId" | "groupIds">;

export function userRow(user: DirectoryUser, orgUnitId: string | null, groupIds: Set<string>): UserRow {
  const { id, email, name, suspended } = user;
  return { id, email, name, status: suspended ? "suspended" : "active", orgUnitId, groupIds: [...groupIds].sort() };
}

/** Every stored user, a batch at a time. */
export async function* storedUsers(db: Db): AsyncGenerator<UserRow[]> {
  const { id, email, name, status, orgUnitId, groupIds } = users;
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows: UserRow[] = await db
      .select({ id, email, name, status, orgUnitId, groupIds })
      .from(users)
      .where(gt(id, after))
      .orderBy(asc(id))
      .limit(BATCH_ROWS);
    yield rows;
    after = rows.at(-1)?.id;
  }
}

export interface UserChanges {
  changed: UserRow[];
  gone: string[];
  /** When Google was first asked. A user who was looked up since then is left alone. */
  readAt: Date;
}

export async function saveUsers(core: Core, tx: Db, { changed, gone, readAt }: UserChanges): Promise<void> {
  for await (const batch of batches(changed)) {
    const saved = await rowsOf<{ id: string; stopped: boolean }>(
      tx,
      // A subquery in `returning` sees the table as it was before the statement.
      sql`
      insert into users (id, email, name, status, org_unit_id, group_ids)
      select * from json_to_recordset(${JSON.stringify(batch)}::text::json)
        as found (id text, email text, name text, status text, "orgUnitId" text, "groupIds" text[])
      on conflict (id) do update set email = excluded.email, name = excluded.name, status = excluded.status,
        org_unit_id = excluded.org_unit_id, group_ids = excluded.group_ids
        where users.checked_at is null or users.checked_at <= ${readAt.toISOString()}
      returning id, status <> 'active' and exists (
        select from users was where was.id = users.id and was.status = 'active') as stopped`,
    );
    await stopUsers(
      { ...core, db: tx },
      saved.filter(({ stopped }) => stopped),
      "suspended",
    );
  }
  for await (const ids of batches(gone)) {
    const deleted = await tx
      .update(users)
      .set({ status: "deleted" })
      .where(
        and(
          inArray(users.id, ids),
          ne(users.status, "deleted"),
          ...[users.checkedAt, users.lastSignInAt].map((seenAt) => or(isNull(seenAt), lte(seenAt, readAt))),
        ),
      )
      .returning({ id: users.id });
    await stopUsers({ ...core, db: tx }, deleted, "deleted");
  }
}
