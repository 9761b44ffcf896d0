import { type Budget, createBudget } from "../../platform/budget.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Pace } from "./pace.ts";
import { createPace } from "./pace.ts";
import { createQuotaMeter, type QuotaMeter } from "./quota.ts";

const MB = 1 << 20;

/** A request counts as this much at least, which also covers an answer of up to that size. */
export const LEAST_REQUEST_BYTES: number = 64 << 10;

/** What the calls on one replica share. Every budget's owners are people, however many keys and agents they have. */
export interface Limits {
  /** How long one call may take in all, and then how long its agent may take to read the answer. */
  deadlineMs: number;
  quota: QuotaMeter;
  /** Calls under way. This only counts them; the decision holds the limit. */
  running: Budget;
  /** Bytes of large requests that are still arriving. */
  uploads: Budget;
  /** Bytes of requests that are being served. */
  requests: Budget;
  /** Bytes of downloads on their way from Drive. */
  downloads: Budget;
  /** Bytes of large answers that their agents have not read yet. */
  answers: Budget;
  pace: Pace;
}

export const noRoomFor = (what: string): Failure =>
  new Failure("upstream_unavailable", `Picket has too many ${what} under way. Try again in a moment.`);

export function createLimits(now: () => Date, deadlineMs: number): Limits {
  const waiting = (what: string) => ({ waitMs: deadlineMs / 4, busy: () => noRoomFor(what) });
  return {
    deadlineMs,
    quota: createQuotaMeter(now),
    running: createBudget({ total: Infinity, perOwner: Infinity }),
    uploads: createBudget({ total: 128 * MB, perOwner: 16 * MB, light: 4 * MB, ...waiting("large requests") }),
    requests: createBudget({ total: 128 * MB, perOwner: 32 * MB, light: MB / 2 }),
    downloads: createBudget({ total: 192 * MB, perOwner: 64 * MB, light: 10 * MB, ...waiting("downloads") }),
    pace: createPace(waiting("large answers")),
    answers: createBudget({ total: 192 * MB, perOwner: 64 * MB, light: 10.5 * MB }),
  };
}
