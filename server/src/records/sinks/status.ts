import { auditEvents, sinks, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";

export interface SinkStatus
  extends Pick<typeof sinks.$inferSelect, "name" | "deliveredAt" | "failingSince" | "error" | "rejected"> {
  /** Whether any replica has worked on it in the last minute. */
  running: boolean;
  /** The age of the next row that it is due, or 0 if it has them all. */
  lagSeconds: number;
}

/** The sinks that any replica has run in the last day, whatever this replica's own variables say. */
export async function sinkStatuses({ db, now }: Pick<Core, "db" | "now">): Promise<SinkStatus[]> {
  const { name, deliveredAt, failingSince, error, rejected } = sinks;
  const rows = await db
    .select({
      ...{ name, deliveredAt, failingSince, error, rejected },
      running: sql<boolean>`lease_until > now() - interval '1 minute'`,
      nextAt:
        sql`(select time from audit_events as e where (e.xid, e.id) > (sinks.xid, sinks.id) order by e.xid, e.id limit 1)`.mapWith(
          auditEvents.time,
        ),
    })
    .from(sinks)
    .where(sql`lease_until > now() - interval '1 day'`)
    .orderBy(name);
  return rows.map(({ nextAt, ...sink }) => ({
    ...sink,
    lagSeconds: nextAt ? Math.max(0, Math.round((now().getTime() - nextAt.getTime()) / 1000)) : 0,
  }));
}
