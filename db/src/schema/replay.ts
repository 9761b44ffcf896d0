import { pg } from "../orm.ts";

/** How often each user's calls met each combination of facts, so that a preview can decide them again. */
export const replayFacts = pg.pgTable(
  "replay_facts",
  {
    userId: pg.text("user_id").notNull(),
    /** Days since 1970, in UTC. */
    day: pg.integer("day").notNull(),
    factsHash: pg.uuid("facts_hash").notNull(),
    /** JSON. */
    facts: pg.text("facts").notNull(),
    calls: pg.integer("calls").notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.userId, table.day, table.factsHash] })],
);
