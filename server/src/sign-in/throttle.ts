import { and, anonymousRequests, eq, type SQL, sql } from "@picket/db";
import type { Core } from "../platform/core.ts";

export const THROTTLE_SECONDS = 600;

/**
 * For each window, in kilobytes begun, of which an ordinary request is one. A whole office or a hosted agent may
 * share an address, so each gets a lot, until all together pass `crowded`. Then each gets only a few, which leaves
 * room for newcomers. Nothing is stored past `full`.
 */
const LIMITS = {
  sign_in: { each: 3000, crowded: 10_000, full: 15_000 },
  authorize: { each: 3000, crowded: 10_000, full: 15_000 },
  register: { each: 200, crowded: 1000, full: 2000 },
} as const;
const EACH_IN_A_CROWD = 10;

const EVERYONE = "all";

/** One IPv6 host has a whole /64 to choose from. */
function networkOf(address: string | null): SQL | string {
  if (!address?.includes(":")) return address ?? "unknown";
  return sql`network(set_masklen(${address.replace(/%.*/, "")}::text::inet, 64))::text`;
}

/** Counts a request that stores `bytes` before anyone has signed in, and says whether it is one too many. */
export async function isThrottled(
  { db, now }: Pick<Core, "db" | "now">,
  kind: keyof typeof LIMITS,
  address: string | null,
  bytes = 0,
): Promise<boolean> {
  const { each, crowded, full } = LIMITS[kind];
  const table = anonymousRequests;
  const window = THROTTLE_SECONDS * 1000;
  const expiresAt = new Date((Math.floor(now().getTime() / window) + 1) * window);
  const weight = Math.max(1, Math.ceil(bytes / 1024));

  async function add(who: SQL | string): Promise<number> {
    const [counted] = await db
      .insert(table)
      .values({ kind, address: who, expiresAt, requests: weight })
      .onConflictDoUpdate({
        target: [table.kind, table.address, table.expiresAt],
        set: { requests: sql`${table.requests} + ${weight}` },
      })
      .returning();
    return counted?.requests ?? Infinity;
  }

  const [{ requests: total } = { requests: 0 }] = await db
    .select()
    .from(table)
    .where(and(eq(table.kind, kind), eq(table.address, EVERYONE), eq(table.expiresAt, expiresAt)));
  if (total >= full || (await add(networkOf(address))) > (total < crowded ? each : EACH_IN_A_CROWD)) return true;
  // Refused requests are left out of the total, or one address could use it all up.
  return (await add(EVERYONE)) > full;
}
