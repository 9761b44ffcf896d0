import { callCounts, lt, releasedFiles, writes } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS, dayOf, minuteOf } from "../../platform/time.ts";

/** Drops what limits and repeated writes no longer need. A day's margin covers replicas whose clocks differ. */
export async function expireCounters({ db, now }: Core): Promise<void> {
  const yesterday = new Date(now().getTime() - DAY_MS);
  await db.delete(writes).where(lt(writes.startedAt, yesterday));
  await db.delete(releasedFiles).where(lt(releasedFiles.day, dayOf(yesterday)));
  await db.delete(callCounts).where(lt(callCounts.minute, minuteOf(yesterday)));
}
