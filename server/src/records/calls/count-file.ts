import { sqlState } from "@picket/db";
import pRetry from "p-retry";
import { batched } from "../../platform/batched.ts";
import type { Core } from "../../platform/core.ts";
import { filesReleased } from "./caller.ts";

export interface Counted {
  userId: string;
  day: number;
  fileId: string;
  limit: number;
}

/** The number that the file has, or would have had, among the day's files; 0 if it was counted before. */
export type CountFile = (file: Counted) => Promise<number>;

/** Clauses for a `with` that give each new file in a JSON list of `Counted` the next `slot` of its person's day. */
export const numberingClauses = (files: string): string => `
  asked as (
    select r.*, (select true from released_files where user_id = "userId" and day = r.day and file_id = "fileId") is not null as known
    from rows from (json_to_recordset(${files}) as ("userId" text, day int, "fileId" text, "limit" int))
      with ordinality as r ("userId", day, "fileId", "limit", n)
  ), numbered as (
    select *, ${filesReleased('"userId"', "fresh.day")}
      + row_number() over (partition by "userId", day order by n) as slot
    from (select "userId", day, "fileId", min("limit") as most, min(n) as n from asked where not known group by 1, 2, 3) as fresh
  )`;

export const ADD_NUMBERED = `insert into released_files (user_id, day, file_id, slot) select "userId", day, "fileId", slot from numbered`;

/** The key of the lock on a person's count. Without it, two statements that add the same files could deadlock. */
export const COUNT_LOCK = `hashtextextended('files:' || "userId", 0)`;

// It need not wait for the disk: the call's audit row is committed after it, and flushes both.
const COUNT = `
  with ${numberingClauses("$1::text::json")}, locked as materialized (
    select pg_advisory_xact_lock(key) from (select distinct ${COUNT_LOCK} as key from numbered order by 1) as keys
  ), added as (
    ${ADD_NUMBERED} where slot <= most and (select count(*) from locked) > 0
  )
  select coalesce((select slot from numbered where ("userId", day, "fileId") = (asked."userId", asked.day, asked."fileId")), 0)::int as slot,
    set_config('synchronous_commit', 'off', true)
  from asked order by n`;

/** Another statement has taken the same slot, or counted the same file, since this one began. */
export const lostRace = (error: unknown): boolean => ["23505", "40P01"].includes(sqlState(error) ?? "");

/** Counts a file toward its user's `filesPerDay`, exactly, whatever other replicas do. */
export function createCountFile({ database }: Pick<Core, "database">): CountFile {
  return batched(async (files) => {
    const asked = JSON.stringify(files);
    const rows = await pRetry(() => database.prepared<{ slot: number }>(COUNT, [asked]), {
      retries: 30,
      minTimeout: 1,
      maxTimeout: 20,
      randomize: true,
      shouldRetry: ({ error }) => lostRace(error),
    });
    return rows.map(({ slot }) => slot);
  });
}
