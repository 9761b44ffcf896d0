import { isDeepStrictEqual } from "node:util";
import { type Db, groups, inArray, isNull, sql } from "@picket/db";
import pMap from "p-map";
import type { DirectoryApi, DirectoryGroup } from "../../google/directory.ts";
import { currentRevision } from "../revisions/policies.ts";
import { batches } from "./batches.ts";

/** Eight requests at a time come to about the Admin SDK's default quota of 2,400 a minute. */
export const CONCURRENCY = 8;

export interface Memberships {
  groups: Map<string, DirectoryGroup & { everyone: boolean }>;
  /** Every group that holds the user, however deep. */
  of(userId: string): Set<string>;
}

export async function readMemberships(
  api: DirectoryApi,
  report: (done: number, total: number) => void,
): Promise<Memberships> {
  const listed = await api.groups();
  const present: DirectoryGroup[] = [];
  const holdEveryone: string[] = [];
  const holders = new Map<string, string[]>();
  let done = 0;
  const readOne = async (group: DirectoryGroup): Promise<void> => {
    const members = await api.members(group.id);
    report(++done, listed.length);
    if (!members) return;
    present.push(group);
    if (members.everyone) holdEveryone.push(group.id);
    for (const id of [...members.userIds, ...members.groupIds]) {
      if (!holders.get(id)?.push(group.id)) holders.set(id, [group.id]);
    }
  };
  await pMap(listed, readOne, { concurrency: CONCURRENCY });

  // A set visits what is added to it on the way, and each member once, so cycles end.
  const withHolders = (groupIds: string[]): Set<string> => {
    const all = new Set(groupIds);
    for (const id of all) for (const holder of holders.get(id) ?? []) all.add(holder);
    return all;
  };
  const everyone = withHolders(holdEveryone);
  return {
    groups: new Map(present.map((group) => [group.id, { ...group, everyone: everyone.has(group.id) }])),
    of: (userId) => withHolders([...everyone, ...(holders.get(userId) ?? [])]),
  };
}

/** The groups that the current policy has a rule for. These keep their last members once deleted. */
export async function ruledGroupIds(db: Db): Promise<Set<string>> {
  const { policy } = await currentRevision(db);
  return new Set(policy.groups.map(({ groupId }) => groupId));
}

export interface GroupChanges {
  changed: (DirectoryGroup & { everyone: boolean })[];
  gone: string[];
}

export async function compareGroups(db: Db, found: Memberships["groups"]): Promise<GroupChanges> {
  const rows = await db.select().from(groups).where(isNull(groups.deletedAt));
  const stored = new Map(rows.map(({ deletedAt: _, ...group }) => [group.id, group]));
  return {
    changed: [...found.values()].filter((group) => !isDeepStrictEqual(group, stored.get(group.id))),
    gone: [...stored.keys()].filter((id) => !found.has(id)),
  };
}

export async function saveGroups(tx: Db, { changed, gone }: GroupChanges, time: Date): Promise<void> {
  for await (const batch of batches(changed)) {
    await tx.execute(sql`
      insert into groups (id, email, name, everyone)
      select * from json_to_recordset(${JSON.stringify(batch)}::text::json)
        as found (id text, email text, name text, everyone boolean)
      on conflict (id) do update
        set email = excluded.email, name = excluded.name, everyone = excluded.everyone, deleted_at = null`);
  }
  for await (const ids of batches(gone))
    await tx.update(groups).set({ deletedAt: time }).where(inArray(groups.id, ids));
}
