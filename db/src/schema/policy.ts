import { pg } from "../orm.ts";
import { instant } from "./columns.ts";

/** Never updated or deleted; a trigger sees to that. */
export const policyRevisions = pg.pgTable("policy_revisions", {
  revision: pg.integer("revision").primaryKey(),
  /** The whole policy, by unit and group id. */
  policy: pg.jsonb("policy").notNull(),
  /** Its difference from the one before, so that a page of history need not load every policy in it. */
  changes: pg.jsonb("changes").notNull().default([]),
  /** The OUs whose rules changed, which is what an OU admin's history is cut by. */
  orgUnitIds: pg.text("org_unit_ids").array().notNull().default([]),
  author: pg.text("author").notNull(),
  note: pg.text("note").notNull().default(""),
  origin: pg.text("origin", { enum: ["console", "file", "restore"] }).notNull(),
  restoredFrom: pg.integer("restored_from"),
  createdAt: instant("created_at").notNull(),
});

/** The revision that a file was last applied as, or found equal to. What came after it are edits to be kept. */
export const policyApplies = pg.pgTable("policy_applies", {
  /** The top of an OU admin's subtree, or "" for the whole Workspace. */
  scope: pg.text("scope").primaryKey(),
  revision: pg.integer("revision").notNull(),
});
