import { pg, sql } from "../orm.ts";
import { agents } from "./agents.ts";
import { instant } from "./columns.ts";
import { connections } from "./connections.ts";

export const picks = pg.pgTable(
  "picks",
  {
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => connections.userId, { onDelete: "cascade" }),
    fileId: pg.text("file_id").notNull(),
    resourceKey: pg.text("resource_key"),
    name: pg.text("name").notNull(),
    mimeType: pg.text("mime_type").notNull(),
    /** As the `sources` setting would name it most narrowly. */
    source: pg.text("source").notNull(),
    /** The file's facts when it was picked, as JSON, for previews. */
    facts: pg.text("facts").notNull(),
    /** Previews roll picks up by these two: the shared drive's id or owner's domain, and a hash of the other facts. */
    place: pg
      .text("place")
      .generatedAlwaysAs(sql`coalesce(facts::jsonb #>> '{source,id}', facts::jsonb #>> '{source,domain}')`),
    shapeId: pg
      .bigint("shape_id", { mode: "number" })
      .generatedAlwaysAs(sql`hashtextextended((facts::jsonb #- '{source,id}' #- '{source,domain}')::text, 0)`),
    /** Expiry is counted from here by the policy of the day, so shortening `pickDays` reaches old picks. */
    pickedAt: instant("picked_at").notNull(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.userId, table.fileId] }),
    pg.index("picks_file").on(table.fileId),
    pg.index("picks_newest").on(table.userId, table.pickedAt, table.fileId),
    pg.index("picks_preview").on(table.userId, table.shapeId, table.place, table.pickedAt),
  ],
);

export const assignments = pg.pgTable(
  "assignments",
  {
    agentId: pg
      .uuid("agent_id")
      .notNull()
      .references(() => agents.id, { onDelete: "cascade" }),
    userId: pg.text("user_id").notNull(),
    fileId: pg.text("file_id").notNull(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.agentId, table.fileId] }),
    pg.index("assignments_pick").on(table.userId, table.fileId),
    pg
      .foreignKey({
        name: "assignments_pick_fk",
        columns: [table.userId, table.fileId],
        foreignColumns: [picks.userId, picks.fileId],
      })
      .onDelete("cascade"),
  ],
);
