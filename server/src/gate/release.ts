import { sqlState } from "@picket/db";
import pRetry from "p-retry";
import { batched } from "../platform/batched.ts";
import type { Core } from "../platform/core.ts";
import { filesReleased } from "./subject.ts";

export interface Release {
  userId: string;
  day: number;
  fileId: string;
  limit: number;
}

// It need not wait for the disk: the call's audit row is committed after it, and flushes both.
const RELEASE = `
  with asked as (
    select r.*, (select true from released_files where user_id = "userId" and day = r.day and file_id = "fileId") is not null as known
    from json_to_recordset($1::text::json) as r (n int, "userId" text, day int, "fileId" text, "limit" int)
  ), numbered as (
    select *, ${filesReleased('"userId"', "fresh.day")}
      + row_number() over (partition by "userId", day order by n) as slot
    from (select "userId", day, "fileId", min("limit") as most, min(n) as n from asked where not known group by 1, 2, 3) as fresh
  ), added as (
    insert into released_files (user_id, day, file_id, slot) select "userId", day, "fileId", slot from numbered where slot <= most
    returning user_id, day, file_id
  )
  select known or ("userId", day, "fileId") in (select * from added) as released, set_config('synchronous_commit', 'off', true)
  from asked order by n`;

const LOST_A_RACE = new Set(["23505", "40P01"]);

/** Counts a file toward its user's `filesPerDay`, exactly, whatever other replicas do. False if there is no room. */
export function createRelease({ database }: Core): (release: Release) => Promise<boolean> {
  return batched(async (releases) => {
    const asked = JSON.stringify(releases.map((release, n) => ({ n, ...release })));
    const rows = await pRetry(() => database.prepared<{ released: boolean }>(RELEASE, [asked]), {
      retries: 30,
      minTimeout: 1,
      maxTimeout: 20,
      randomize: true,
      shouldRetry: ({ error }) => LOST_A_RACE.has(sqlState(error) ?? ""),
    });
    return rows.map(({ released }) => released);
  });
}
