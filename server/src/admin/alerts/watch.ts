import { dayOf, MINUTE_MS } from "../../platform/time.ts";
import { productName } from "../../records/agents/product.ts";
import type { AlertKind, NewAlert } from "../../records/alerts/store.ts";
import type { Thresholds } from "../../records/alerts/thresholds.ts";
import { ROLE_NAMES, type Role } from "../../records/roles/admin.ts";
import { SINK_NAMES, type SinkName } from "../../records/sinks/names.ts";
import { isReason } from "../../rules/decision/reasons.ts";
import { adminNamed, files, safeEmail } from "./wording.ts";

const HOUR_MS = 60 * MINUTE_MS;
const BURST_MS = 5 * MINUTE_MS;
export const HABIT_DAYS = 30;
/** The memory is stored anew with each batch, so it holds no more reads than this unless the threshold needs them. */
const READS_KEPT = 1000;

/** An agent that waits for a yes asks again and again, and one that an admin has stopped is no news to them. */
const EXPECTED_REFUSALS = ["approval_required", "frozen", "service_off"];

/** What the watch needs of an audit row. */
export interface WatchedRow {
  time: Date;
  event: string;
  outcome: string;
  userId: string | null;
  userEmail: string | null;
  orgUnitId: string | null;
  actor: string | null;
  agent: string | null;
  /** The files whose content the call disclosed. */
  content: string[] | null;
  detail: Record<string, unknown> | null;
}

/** One person's recent past, or the Workspace's. Times are in milliseconds. */
export interface Memory {
  /** When each file was last read within the hour, oldest first. */
  reads: Map<string, number>;
  refusals: number[];
  /** For each UTC day, the most files read within an hour. */
  peaks: Record<string, number>;
  raised: Partial<Record<AlertKind, number>>;
}

type Finding = Pick<NewAlert, "kind" | "text" | "filter">;

/** Whose memory a row belongs to. */
export const subjectOf = ({ event, userId }: WatchedRow): string => (event === "call" && userId) || "";

const between = (from: number, to: number): Record<string, string> => ({
  from: new Date(from).toISOString(),
  to: new Date(to).toISOString(),
});

/** What they have done on three earlier days. One bad day, or two, teaches the watch nothing. */
function habitOf({ peaks }: Memory, today: number): number {
  for (const day of Object.keys(peaks)) if (Number(day) < today - HABIT_DAYS) delete peaks[day];
  const earlier = Object.entries(peaks).flatMap(([day, peak]) => (Number(day) < today ? peak : []));
  return earlier.sort((a, b) => b - a)[2] ?? 0;
}

/** Each kind is raised once in an hour for a person, so its rows run on to the end of that hour. */
function* findInCall(memory: Memory, row: WatchedRow, thresholds: Thresholds): Generator<Finding> {
  const { outcome, content, detail } = row;
  const at = row.time.getTime();
  const whose = `Agents of ${safeEmail(row.userEmail)}`;
  const calls = (from: number, more: object): Finding["filter"] => ({
    user: row.userId ?? "",
    event: "call",
    ...more,
    ...between(from, at + HOUR_MS),
  });

  if (content) {
    const { reads, peaks } = memory;
    for (const id of content) {
      reads.delete(id);
      reads.set(id, at);
    }
    const today = dayOf(row.time);
    const habit = habitOf(memory, today);
    const threshold = Math.max(thresholds.bulkFiles, habit * thresholds.bulkTimesHabit);
    for (const [id, readAt] of reads) {
      if (readAt > at - HOUR_MS && reads.size <= Math.max(threshold, READS_KEPT)) break;
      reads.delete(id);
    }
    peaks[today] = Math.max(peaks[today] ?? 0, reads.size);
    if (reads.size >= threshold) {
      const usual = habit > 0 ? ` They usually read up to ${files(habit)}.` : "";
      const text = `${whose} read ${files(reads.size)} or more within an hour.${usual}`;
      yield { kind: "bulk_read", text, filter: calls(reads.values().next().value ?? at, { outcome: "allowed" }) };
    }
  }
  if (isReason(outcome) && !EXPECTED_REFUSALS.includes(outcome)) {
    memory.refusals = [...memory.refusals.filter((time) => time > at - BURST_MS), at].slice(-thresholds.refusals);
    if (memory.refusals.length === thresholds.refusals) {
      const text = `${whose} were refused ${thresholds.refusals} times or more within five minutes.`;
      yield { kind: "refusals", text, filter: calls(Math.min(...memory.refusals), { outcome: "refused" }) };
    }
  }
  if (outcome === "sensitive_content")
    yield { kind: "blocked_content", text: `${whose} met content that policy blocks.`, filter: calls(at, { outcome }) };
  if (detail?.audience === "outside" && detail.writtenId && !detail.repeated) {
    const text = `${whose} wrote where people outside the Workspace can see it.`;
    yield { kind: "outside_write", text, filter: calls(at, { audience: "outside" }) };
  }
}

function frozenThing({ detail, userEmail, agent }: WatchedRow): string {
  if (detail?.kind === "user") return safeEmail(userEmail);
  if (detail?.kind === "file") return "A file";
  return `An agent product${productName(agent ?? "") ? ` (${productName(agent ?? "")})` : ""}`;
}

function findInEvent({ raised }: Memory, row: WatchedRow): Finding | undefined {
  const { event, outcome, actor, detail } = row;
  const at = row.time.getTime();
  const found = (kind: AlertKind, text: string): Finding => ({ kind, text, filter: { event, ...between(at, at + 1) } });
  if (event === "pause") return found("pause", `All agents were paused by ${adminNamed(actor)}.`);
  if (event === "freeze") return found("freeze", `${frozenThing(row)} was frozen by ${adminNamed(actor)}.`);
  // Without an actor it is the first admin, at a time when there is nobody else to tell.
  if (event === "role_granted" && actor)
    return found(
      "new_admin",
      `${safeEmail(row.userEmail)} was made ${ROLE_NAMES[detail?.role as Role]} by ${adminNamed(actor)}.`,
    );
  if (event === "sink_failing")
    return found(
      "sink_failing",
      `The ${SINK_NAMES[detail?.sink as SinkName].label} is failing. ${detail?.error} Picket keeps trying.`,
    );
  if (event !== "directory_sync") return undefined;
  // One alert for each run of failures.
  const known = raised.sync_failing !== undefined;
  raised.sync_failing = outcome === "allowed" ? undefined : at;
  if (known || outcome === "allowed") return undefined;
  return found("sync_failing", "The directory sync is failing, so changes at Google are not reaching Picket.");
}

/** The alerts that the log's next row sets off. It updates the memory, has no clock and does no I/O. */
export function watch(memory: Memory, row: WatchedRow, thresholds: Thresholds): NewAlert[] {
  const { time, userId, orgUnitId } = row;
  const isNews = ({ kind }: Finding): boolean => {
    if (time.getTime() - (memory.raised[kind] ?? Number.NEGATIVE_INFINITY) < HOUR_MS) return false;
    memory.raised[kind] = time.getTime();
    return true;
  };
  const findings =
    row.event === "call" ? [...findInCall(memory, row, thresholds)].filter(isNews) : [findInEvent(memory, row)];
  return findings.flatMap((finding) => (finding ? { ...finding, time, userId, orgUnitId } : []));
}
