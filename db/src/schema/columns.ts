import { pg } from "../orm.ts";

/** Times come from the server's clock, never from the database's, so that there is only one. */
export function instant<Name extends string>(
  name: Name,
): import("drizzle-orm/pg-core").PgTimestampBuilderInitial<Name> {
  return pg.timestamp(name, { withTimezone: true, precision: 3 });
}
