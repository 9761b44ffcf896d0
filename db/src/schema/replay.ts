import { pg } from "../orm.ts";

/** Facts that calls were decided on, less all that points to a person, client, drive or domain. Few, and shared by all. */
export const replayShapes = pg.pgTable("replay_shapes", {
  /** A hash of `facts`. */
  id: pg.bigint("id", { mode: "number" }).primaryKey(),
  /** JSON. */
  facts: pg.text("facts").notNull(),
});

/** How often each user's calls met each combination of facts, so that a preview can decide them again. */
export const replayFacts = pg.pgTable(
  "replay_facts",
  {
    /** A hash of the shape and the four particulars below. */
    factsHash: pg.bigint("facts_hash", { mode: "number" }).notNull(),
    shapeId: pg.bigint("shape_id", { mode: "number" }).notNull(),
    /** Days since 1970, in UTC. */
    day: pg.integer("day").notNull(),
    calls: pg.integer("calls").notNull(),
    userId: pg.text("user_id").notNull(),
    pickDays: pg.integer("pick_days"),
    /** The shared drive's id, or the owner's domain. */
    place: pg.text("place"),
    clientId: pg.text("client_id"),
    address: pg.inet("address"),
  },
  (table) => [pg.primaryKey({ columns: [table.userId, table.day, table.factsHash] })],
);
