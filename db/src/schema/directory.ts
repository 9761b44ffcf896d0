import { pg } from "../orm.ts";
import { instant } from "./columns.ts";

export const orgUnits = pg.pgTable("org_units", {
  /** Google's id, except that the root is always "root": it can hold rules before any sync. */
  id: pg.text("id").primaryKey(),
  parentId: pg.text("parent_id"),
  name: pg.text("name").notNull(),
  path: pg.text("path").notNull(),
  /** Ids from the root down to this unit. */
  chain: pg.text("chain").array().notNull(),
  deletedAt: instant("deleted_at"),
});

export const groups = pg.pgTable("groups", {
  id: pg.text("id").primaryKey(),
  /** Lower case. */
  email: pg.text("email").notNull(),
  name: pg.text("name").notNull(),
  deletedAt: instant("deleted_at"),
});

export const users = pg.pgTable(
  "users",
  {
    /** Google's `sub`. */
    id: pg.text("id").primaryKey(),
    /** Lower case. Not unique: Google lets a new account take a deleted one's address. */
    email: pg.text("email").notNull(),
    name: pg.text("name").notNull(),
    status: pg
      .text("status", { enum: ["active", "suspended", "deleted"] })
      .notNull()
      .default("active"),
    /** Null while the user's unit is unknown; then no policy applies and no call succeeds. */
    orgUnitId: pg.text("org_unit_id"),
    /** Every group that the user is in, directly or through another. */
    groupIds: pg.text("group_ids").array().notNull().default([]),
    /** When this one user was last looked up live. A sync counts through `workspace.directorySyncedAt`. */
    checkedAt: instant("checked_at"),
    lastSignInAt: instant("last_sign_in_at"),
  },
  (table) => [pg.index("users_email").on(table.email), pg.index("users_org_unit").on(table.orgUnitId, table.email)],
);
