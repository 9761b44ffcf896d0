import { pg } from "../orm.ts";
import { agents } from "./agents.ts";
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

/** The files that an agent has made, which `editFiles: own` lets it edit. */
export const madeFiles = pg.pgTable(
  "made_files",
  {
    agentId: pg
      .uuid("agent_id")
      .notNull()
      .references(() => agents.id, { onDelete: "cascade" }),
    fileId: pg.text("file_id").notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.agentId, table.fileId] })],
);

/** The last call that edited each file. Drive's metadata can lag an edit, so this is what ends cached text on every replica. */
export const fileEdits = pg.pgTable("file_edits", {
  fileId: pg.text("file_id").primaryKey(),
  callId: pg.uuid("call_id").notNull(),
  editedAt: instant("edited_at").notNull(),
});
