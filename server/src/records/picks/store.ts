import {
  and,
  assignments,
  connections,
  type Db,
  eq,
  gt,
  inArray,
  isNull,
  picks,
  rowsOf,
  sql,
  writes,
} from "@picket/db";
import { MINUTE_MS } from "../../platform/time.ts";
import type { FileFacts } from "../../rules/decision/facts.ts";
import { sourceEntry } from "../../rules/decision/source.ts";

export interface NewPick {
  fileId: string;
  resourceKey?: string | undefined;
  name: string;
  facts: FileFacts;
  pickedAt: Date;
}

const ROWS_PER_INSERT = 2000;

/** Adds or renews picks, and assigns them if an agent is named. It checks nothing: that is the gate's work. */
export async function storePicks(db: Db, userId: string, list: NewPick[], agentId?: string): Promise<void> {
  for (let start = 0; start < list.length; start += ROWS_PER_INSERT) {
    const rows = list.slice(start, start + ROWS_PER_INSERT).map(({ facts, ...pick }) => ({
      ...pick,
      userId,
      mimeType: facts.mimeType,
      source: facts.source ? sourceEntry(facts.source) : "unknown",
      facts: JSON.stringify(facts),
    }));
    await db
      .insert(picks)
      .values(rows)
      .onConflictDoUpdate({
        target: [picks.userId, picks.fileId],
        set: {
          resourceKey: sql`coalesce(excluded.resource_key, ${picks.resourceKey})`,
          name: sql`excluded.name`,
          mimeType: sql`excluded.mime_type`,
          source: sql`excluded.source`,
          facts: sql`excluded.facts`,
          pickedAt: sql`excluded.picked_at`,
        },
      });
    if (agentId)
      await db
        .insert(assignments)
        .values(rows.map(({ fileId }) => ({ agentId, userId, fileId })))
        .onConflictDoNothing();
  }
}

/** Makes a user's picking take turns until the transaction ends. False if they have disconnected meanwhile. */
export async function lockPicks(tx: Db, userId: string): Promise<boolean> {
  return (
    (
      await tx
        .select({ id: connections.id })
        .from(connections)
        .where(eq(connections.userId, userId))
        .for("no key update")
    ).length > 0
  );
}

/** No write runs this long, so an older one that is still open has lost its replica. */
const LONGEST_WRITE_MS = 2 * MINUTE_MS;

/** A person's picks, and the places that are kept for files being made. One statement, so that none counts twice. */
export async function countPicks(db: Db, userId: string, now: Date): Promise<number> {
  const since = new Date(now.getTime() - LONGEST_WRITE_MS);
  const making = and(
    eq(writes.userId, userId),
    eq(writes.state, "started"),
    isNull(writes.updates),
    gt(writes.startedAt, since),
  );
  const held = sql`select ((select count(*) from picks where user_id = ${userId}) + (select count(*) from writes where ${making}))::int as held`;
  return (await rowsOf<{ held: number }>(db, held))[0]?.held ?? 0;
}

/** Gives picks the names that their files now have. Files that are not picked are passed over. */
export async function storeNames(db: Db, userId: string, files: { id: string; name: string }[]): Promise<void> {
  if (files.length === 0) return;
  const given = JSON.stringify(files.map(({ id, name }) => ({ id, name })));
  // A pick that is being changed just now is left for the next time, so that this never waits or deadlocks.
  await db.execute(sql`update picks set name = renamed.name from (
      select file_id, given.name from picks join json_to_recordset(${given}::text::json) as given (id text, name text) on file_id = id
      where user_id = ${userId} and picks.name <> given.name for no key update of picks skip locked
    ) as renamed where user_id = ${userId} and picks.file_id = renamed.file_id`);
}

export async function pickNames(db: Db, userId: string, fileIds: string[]): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: picks.fileId, name: picks.name })
    .from(picks)
    .where(and(eq(picks.userId, userId), inArray(picks.fileId, fileIds)));
  return new Map(rows.map(({ id, name }) => [id, name]));
}
