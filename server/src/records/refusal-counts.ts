import { type Db, demands, sql } from "@picket/db";

export type Demand = Omit<typeof demands.$inferInsert, "refusals">;

/** Notes that someone was refused a source or a client, so that admins see what people are asking for. */
export async function recordDemand(db: Db, demand: Demand): Promise<void> {
  await db
    .insert(demands)
    .values({ ...demand, refusals: 1 })
    .onConflictDoUpdate({
      target: [demands.kind, demands.value, demands.userId],
      set: { refusals: sql`${demands.refusals} + 1`, lastAt: demand.lastAt },
    });
}
