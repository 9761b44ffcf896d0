import { sqlState } from "@picket/db";
import pRetry from "p-retry";
import { batched } from "../../platform/batched.ts";
import type { Core } from "../../platform/core.ts";
import { filesReleased } from "./caller.ts";

interface Counted {
  userId: string;
  day: number;
  fileId: string;
  limit: number;
}

/** The number that the file has, or would have had, among the day's files; 0 if it was counted before. */
export type CountFile = (file: Counted) => Promise<number>;

// It need not wait for the disk: the call's audit row is committed after it, and flushes both.
const COUNT = `
  with asked as (
    select r.*, (select true from released_files where user_id = "userId" and day = r.day and file_id = "fileId") is not null as known
    from json_to_recordset($1::text::json) as r (n int, "userId" text, day int, "fileId" text, "limit" int)
  ), numbered as (
    select *, ${filesReleased('"userId"', "fresh.day")}
      + row_number() over (partition by "userId", day order by n) as slot
    from (select "userId", day, "fileId", min("limit") as most, min(n) as n from asked where not known group by 1, 2, 3) as fresh
  ), added as (
    insert into released_files (user_id, day, file_id, slot) select "userId", day, "fileId", slot from numbered where slot <= most
  )
  select coalesce((select slot from numbered where ("userId", day, "fileId") = (asked."userId", asked.day, asked."fileId")), 0)::int as slot,
    set_config('synchronous_commit', 'off', true)
  from asked order by n`;

const LOST_A_RACE = new Set(["23505", "40P01"]);

/** Counts a file toward its user's `filesPerDay`, exactly, whatever other replicas do. */
export function createCountFile({ database }: Pick<Core, "database">): CountFile {
  return batched(async (files) => {
    const asked = JSON.stringify(files.map((file, n) => ({ n, ...file })));
    const rows = await pRetry(() => database.prepared<{ slot: number }>(COUNT, [asked]), {
      retries: 30,
      minTimeout: 1,
      maxTimeout: 20,
      randomize: true,
      shouldRetry: ({ error }) => LOST_A_RACE.has(sqlState(error) ?? ""),
    });
    return rows.map(({ slot }) => slot);
  });
}
