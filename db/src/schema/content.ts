import { pg } from "../orm.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

/** Which rules found something when a person's agent last read a file. Explain and My files fetch no content. */
export const fileFindings = pg.pgTable(
  "file_findings",
  {
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    fileId: pg.text("file_id").notNull(),
    /** The row says nothing once the file's content has changed. */
    contentMark: pg.text("content_mark").notNull(),
    /** The decision's facts about the content. They hold no value and no count. */
    content: pg.jsonb("content").notNull(),
    seenAt: instant("seen_at").notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.userId, table.fileId] })],
);
