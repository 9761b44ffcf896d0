import { pg, sql } from "../orm.ts";
import { instant } from "./columns.ts";
import { connections } from "./connections.ts";

/** Each user's calls in the current minute. The migration makes it unlogged, so counting never waits for the disk. */
export const callCounts = pg.pgTable("call_counts", {
  userId: pg.text("user_id").primaryKey(),
  /** Minutes since 1970. */
  minute: pg.integer("minute").notNull(),
  calls: pg.integer("calls").notNull(),
  /** Of Drive's quota. */
  units: pg.bigint("units", { mode: "number" }).notNull(),
});

/** Files whose content went to a user's agents. Slots are unique and gapless, so replicas cannot overshoot a limit. */
export const releasedFiles = pg.pgTable(
  "released_files",
  {
    userId: pg.text("user_id").notNull(),
    /** Days since 1970, in UTC. */
    day: pg.integer("day").notNull(),
    fileId: pg.text("file_id").notNull(),
    slot: pg.integer("slot").notNull(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.userId, table.day, table.fileId] }),
    // Every slot is above 0. The condition keeps lookups by file off this index, where they would read a whole day.
    pg.uniqueIndex("released_files_slot").on(table.userId, table.day, table.slot).where(sql`slot > 0`),
  ],
);

/** Content that Drive refused as malware or spam, which its metadata need not show. */
export const abusiveFiles = pg.pgTable("abusive_files", {
  fileId: pg.text("file_id").primaryKey(),
  contentMark: pg.text("content_mark").notNull(),
});

/** Recent writes, so that a repeated request writes once. */
export const writes = pg.pgTable(
  "writes",
  {
    fingerprint: pg.text("fingerprint").primaryKey(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => connections.userId, { onDelete: "cascade" }),
    callId: pg.uuid("call_id").notNull(),
    state: pg.text("state", { enum: ["claimed", "started", "done", "unknown"] }).notNull(),
    /** The file that was written, once that is known. */
    fileId: pg.text("file_id"),
    /** The file that it changes. Null for a write that makes one, which keeps a place among the picks while it runs. */
    updates: pg.text("updates"),
    startedAt: instant("started_at").notNull(),
  },
  (table) => [pg.index("writes_user").on(table.userId)],
);
