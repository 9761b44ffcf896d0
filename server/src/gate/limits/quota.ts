import { minuteOf } from "../../platform/time.ts";
import type { QuotaReports } from "../../records/calls/admit.ts";
import type { Settings } from "../../rules/policy/settings.ts";

/**
 * The Drive quota units that one user may spend in a minute. A list can cost as much as a thousand repeat reads, so
 * counting calls alone would let one user drain the project. By default this is 15% of a project's quota.
 */
export const quotaBudget = (settings: Settings): number => Math.max(25_000, 250 * settings.callsPerMinute);

/** Counts units in memory. */
export interface QuotaMeter extends QuotaReports {
  /** False, and nothing counted, if it would pass the budget. */
  spend(userId: string, units: number, budget: number): boolean;
}

export function createQuotaMeter(now: () => Date): QuotaMeter {
  const spent = new Map<string, number>();
  const unreported = new Map<string, number>();
  let minute = minuteOf(now());

  function turnOver(): void {
    const current = minuteOf(now());
    if (current === minute) return;
    minute = current;
    spent.clear();
    unreported.clear();
  }

  return {
    spend(userId, units, budget) {
      turnOver();
      const total = (spent.get(userId) ?? 0) + units;
      if (total > budget) return false;
      spent.set(userId, total);
      unreported.set(userId, (unreported.get(userId) ?? 0) + units);
      return true;
    },
    takeUnreported() {
      turnOver();
      const list = Array.from(unreported, ([userId, units]) => ({ userId, units }));
      unreported.clear();
      return list;
    },
    learn(userId, reported) {
      spent.set(userId, reported + (unreported.get(userId) ?? 0));
    },
  };
}
