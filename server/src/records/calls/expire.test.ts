import { callCounts, releasedFiles } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS, dayOf, minuteOf } from "../../platform/time.ts";
import { expireCounters } from "./expire.ts";

test("counters that a limit could still need are kept, even just after midnight", async () => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  const now = new Date("2027-03-02T00:00:01Z");
  for (const [userId, agoMs] of Object.entries({ today: 0, lastNight: 2000, old: 2 * DAY_MS })) {
    const time = new Date(now.getTime() - agoMs);
    await db.insert(callCounts).values({ userId, minute: minuteOf(time), calls: 1, units: 1 });
    await db.insert(releasedFiles).values({ userId, day: dayOf(time), fileId: "memo", slot: 1 });
  }
  await expireCounters({ db, now: () => now });
  for (const table of [callCounts, releasedFiles]) {
    expect((await db.select().from(table)).map(({ userId }) => userId).sort()).toEqual(["lastNight", "today"]);
  }
});
