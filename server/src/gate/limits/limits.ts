import { busy } from "../../documents/busy.ts";
import { type Budget, createBudget } from "../../platform/budget.ts";
import { createQuotaMeter, type QuotaMeter } from "./quota.ts";

/** What the calls on one replica share, and how much of it each may have. */
export interface Limits {
  /** How long one call may take in all. */
  deadlineMs: number;
  quota: QuotaMeter;
  /** Calls under way. This only counts them; the decision holds the limit. */
  running: Budget;
  /** Bytes of downloads on their way to agents. */
  downloads: Budget;
}

export function createLimits(now: () => Date, deadlineMs: number): Limits {
  return {
    deadlineMs,
    quota: createQuotaMeter(now),
    running: createBudget({ total: Infinity, perOwner: Infinity }),
    downloads: createBudget({ total: 256 << 20, perOwner: 160 << 20, busy }),
  };
}
