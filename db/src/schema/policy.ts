import { pg } from "../orm.ts";
import { instant } from "./columns.ts";

export const policyRevisions = pg.pgTable("policy_revisions", {
  revision: pg.integer("revision").primaryKey(),
  /** The whole policy, by unit and group id. */
  policy: pg.jsonb("policy").notNull(),
  author: pg.text("author").notNull(),
  note: pg.text("note").notNull().default(""),
  origin: pg.text("origin", { enum: ["console", "file", "restore"] }).notNull(),
  createdAt: instant("created_at").notNull(),
});
