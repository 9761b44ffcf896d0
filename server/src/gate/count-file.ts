import { dayOf } from "../platform/time.ts";
import type { Counted } from "../records/calls/count-file.ts";
import type { ContentOperation } from "../rules/decision/operations.ts";
import type { Cleared } from "./approval.ts";
import { type Call, disclose } from "./call.ts";
import { check, withUsage } from "./check.ts";

const countedOf = ({ person, now, settings }: Call, { ref }: Cleared<ContentOperation>): Counted => ({
  userId: person.id,
  day: dayOf(now),
  fileId: ref.id,
  limit: settings.filesPerDay,
});

/** Counts a file toward `filesPerDay`. Other calls may have taken the last of the day's files since this one began. */
export async function countFile(call: Call, file: Cleared<ContentOperation>): Promise<void> {
  const files = file.state.releasedToday ? 0 : await call.gate.calls.countFile(countedOf(call, file));
  if (files > call.settings.filesPerDay) check(call, withUsage(file.facts, { files }));
  disclose(call, file, "content");
}

/**
 * The same for a call about one file, in the statement that writes its audit row. No answer leaves before that row, so
 * the count is as exact, and a first read needs one statement fewer.
 */
export function countWithRow(call: Call, file: Cleared<ContentOperation>): void {
  disclose(call, file, "content");
  if (!file.state.releasedToday)
    call.audit.toCount = { counted: countedOf(call, file), apart: () => countFile(call, file) };
}
