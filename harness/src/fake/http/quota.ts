import { z } from "zod";
import type { Reason } from "./api-error.ts";

const COSTS: Record<string, number> = {
  "drive.batch": 0,
  "drive.comments.list": 100,
  "drive.files.list": 100,
  "drive.permissions.list": 100,
  "drive.files.export": 200,
  "drive.files.media": 200,
  "drive.files.update": 50,
  "drive.files.copy": 50,
  "drive.files.delete": 50,
  "drive.files.create": 50,
};

export const unitsOf = (kind: string): number => COSTS[kind] ?? (kind.startsWith("drive.") ? 5 : 0);

/** Units a minute. The defaults are Drive's own. */
export const quotaSchema = z.strictObject({
  perUser: z.int().nonnegative().default(325_000),
  perProject: z.int().nonnegative().default(1_000_000),
});

export type QuotaLimits = z.output<typeof quotaSchema>;

export interface QuotaUsage {
  total: number;
  byUser: Record<string, number>;
}

export interface Quota {
  usage: QuotaUsage;
  /** Counts the units, or says which limit they would pass. */
  spend(user: string, units: number, limits: QuotaLimits | null, now: Date): Reason | undefined;
}

export function createQuota(): Quota {
  const usage: QuotaUsage = { total: 0, byUser: {} };
  let window = { minute: 0, total: 0, byUser: new Map<string, number>() };
  return {
    usage,
    spend(user, units, limits, now) {
      if (limits) {
        const minute = Math.floor(now.getTime() / 60_000);
        if (minute !== window.minute) window = { minute, total: 0, byUser: new Map() };
        const own = (window.byUser.get(user) ?? 0) + units;
        if (own > limits.perUser) return "userRateLimitExceeded";
        if (window.total + units > limits.perProject) return "rateLimitExceeded";
        window.byUser.set(user, own);
        window.total += units;
      }
      usage.total += units;
      usage.byUser[user] = (usage.byUser[user] ?? 0) + units;
      return undefined;
    },
  };
}
