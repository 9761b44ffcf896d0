import { pg, sql } from "../orm.ts";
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
  /** Holds the whole organisation, itself or through another group. Google lists such a group under no user. */
  everyone: pg.boolean("everyone").notNull().default(false),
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
    /** What a search reads. Stored, since folding every name would take most of a search's time. */
    words: pg.text("words").notNull().generatedAlwaysAs(sql`lower(email || ' ' || name)`),
  },
  (table) => [pg.index("users_email").on(table.email), pg.index("users_org_unit").on(table.orgUnitId, table.email)],
);

/** Drive's labels, and each choice in them, as of the last sync that could read them. */
export const labels = pg.pgTable("labels", {
  /** A label's id, or LABEL.FIELD.CHOICE. */
  id: pg.text("id").primaryKey(),
  name: pg.text("name").notNull(),
  /** The ids and addresses of the users and groups who may read the label. Null where everyone may. */
  readers: pg.text("readers").array(),
});

/** One row: the admin whose consent reads the directory, and how syncing goes. Directory writes lock it first. */
export const directoryLink = pg.pgTable("directory_link", {
  id: pg.integer("id").primaryKey().default(1),
  userId: pg.text("user_id").notNull(),
  email: pg.text("email").notNull(),
  /** Encrypted. */
  refreshToken: pg.text("refresh_token").notNull(),
  linkedAt: instant("linked_at").notNull(),
  /** When the stored OU tree was read, by a sync or a live lookup. */
  orgUnitsReadAt: instant("org_units_read_at"),
  /** The running sync. It keeps renewing the lease, which therefore lapses when its process dies. */
  leaseId: pg.uuid("lease_id"),
  leaseUntil: instant("lease_until"),
  progress: pg.jsonb("progress"),
  startedAt: instant("started_at"),
  /** What the last complete sync found. */
  summary: pg.jsonb("summary"),
  succeededAt: instant("succeeded_at"),
  /** Set until a sync succeeds. */
  error: pg.text("error"),
  failedAt: instant("failed_at"),
  labelsReadAt: instant("labels_read_at"),
  /** Why the labels cannot be read. It fails no sync, since an admin may withhold their scope. */
  labelsError: pg.text("labels_error"),
});
