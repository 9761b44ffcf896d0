import { pg, sql } from "../orm.ts";
import { agents } from "./agents.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

export const approvals = pg.pgTable(
  "approvals",
  {
    id: pg.uuid("id").primaryKey(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id),
    agentId: pg
      .uuid("agent_id")
      .notNull()
      .references(() => agents.id, { onDelete: "cascade" }),
    tool: pg.text("tool").notNull(),
    operation: pg.text("operation").notNull(),
    fileId: pg.text("file_id"),
    /** A keyed hash of everything that the approval is bound to. Erased once the approval ends. */
    fingerprint: pg.text("fingerprint"),
    /** A keyed hash of the settings that it was asked under. A spent one covers later pages until this is erased. */
    settingsMark: pg.text("settings_mark"),
    /** What the person is shown, encrypted. Erased once the approval ends. */
    request: pg.text("request"),
    state: pg
      .text("state", { enum: ["pending", "allowed", "standing", "denied", "spent", "withdrawn", "expired"] })
      .notNull(),
    /** The call that asked. */
    callId: pg.uuid("call_id").notNull(),
    /** The retry that spent it, and how that ended. */
    spentByCallId: pg.uuid("spent_by_call_id"),
    outcome: pg.text("outcome"),
    createdAt: instant("created_at").notNull(),
    decidedAt: instant("decided_at"),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    pg.index("approvals_user").on(table.userId, table.createdAt),
    pg.index("approvals_file").on(table.agentId, table.fileId),
    pg.uniqueIndex("approvals_open").on(table.fingerprint).where(sql`fingerprint is not null`),
  ],
);
