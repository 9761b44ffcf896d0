import { anonymousRequests, type SQL, sql } from "@picket/db";
import type { Core } from "../platform/core.ts";

export const THROTTLE_SECONDS = 600;

/** For each address in each window. Generous, because a whole office or a hosted agent may share one address. */
const LIMITS = { sign_in: 6000, authorize: 6000, register: 200 } as const;

/** One IPv6 host has a whole /64 to choose from. */
function networkOf(address: string | null): SQL | string {
  if (!address?.includes(":")) return address ?? "unknown";
  return sql`network(set_masklen(${address.replace(/%.*/, "")}::text::inet, 64))::text`;
}

/** Counts a request that stores a row before anyone has signed in, and says whether it is one too many. */
export async function isThrottled(core: Core, kind: keyof typeof LIMITS, address: string | null): Promise<boolean> {
  const window = THROTTLE_SECONDS * 1000;
  const expiresAt = new Date((Math.floor(core.now().getTime() / window) + 1) * window);
  const [counted] = await core.db
    .insert(anonymousRequests)
    .values({ kind, address: networkOf(address), expiresAt, requests: 1 })
    .onConflictDoUpdate({
      target: [anonymousRequests.kind, anonymousRequests.address, anonymousRequests.expiresAt],
      set: { requests: sql`${anonymousRequests.requests} + 1` },
    })
    .returning();
  return !counted || counted.requests > LIMITS[kind];
}
