import { and, grants, isNull, sql } from "@picket/db";
import { type Drive, DriveRefusal } from "../google/drive.ts";
import { createClient } from "../google/rest/client.ts";
import { createHttp } from "../google/rest/http.ts";
import { openDrive } from "../google/rest/open-drive.ts";
import { type Capacity, createCapacity } from "../platform/capacity.ts";
import type { Core } from "../platform/core.ts";
import { isGrant } from "../records/connections/grants.ts";
import { type AccessToken, createTokens, type GrantRef } from "../records/connections/tokens.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import type { Settings } from "../rules/policy/settings.ts";
import { createQuotaMeter, type QuotaMeter, quotaBudget } from "./limits/quota.ts";
import { GRANT_STAMP } from "./subject.ts";

export interface Drives {
  open(grant: GrantRef, settings: Settings, signal: AbortSignal): Drive;
  /** The only Google token that ever leaves the server: short-lived, `drive.file` alone. Undefined unless connected. */
  pickerToken(userId: string): Promise<AccessToken | undefined>;
  /** How long one call may take in all. */
  deadlineMs: number;
  quota: QuotaMeter;
  /** Bytes of downloads on their way to agents. */
  downloads: Capacity;
  close(): Promise<void>;
}

export function createDrives(core: Core, deadlineMs: number): Drives {
  // A third, so that a request which stalls can still be tried again.
  const http = createHttp(Math.ceil(deadlineMs / 3));
  const client = createClient(http, core.config.google.endpoints.drive);
  const tokens = createTokens(core);
  const quota = createQuotaMeter(core.now);

  return {
    deadlineMs,
    quota,
    downloads: createCapacity({ total: 256 << 20, perOwner: 160 << 20 }),
    open: (grant, settings, signal) =>
      openDrive(client, {
        signal,
        labels: settings.blockedLabels,
        token: async (rejected) => (await tokens.get(grant, rejected)).token,
        spend(units) {
          if (quota.spend(grant.userId, units, quotaBudget(settings))) return;
          throw new Refusal("rate_limited", {
            cause: "This account has used its share of Drive's quota for this minute.",
            remedy: "Try again in a minute.",
          });
        },
      }),
    async pickerToken(userId) {
      const [row] = await core.db
        .select({ stamp: sql<string>`${sql.raw(GRANT_STAMP)}` })
        .from(grants)
        .where(and(isGrant(userId, "picked"), isNull(grants.endedAt)));
      try {
        return row && (await tokens.get({ userId, access: "picked", stamp: row.stamp }));
      } catch (error) {
        if (error instanceof DriveRefusal) return undefined;
        throw error;
      }
    },
    close: http.close,
  };
}
