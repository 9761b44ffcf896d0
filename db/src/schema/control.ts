import { pg, sql } from "../orm.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

const ROLES = ["super_admin", "ou_admin", "auditor"] as const;

/** No OU means the whole Workspace, so an OU admin must never be without one. */
const SCOPE_FITS_ROLE = sql`(role = 'ou_admin') = (org_unit_id is not null)`;

export const roles = pg.pgTable(
  "roles",
  {
    userId: pg
      .text("user_id")
      .primaryKey()
      .references(() => users.id),
    role: pg.text("role", { enum: ROLES }).notNull(),
    /** The top of an OU admin's subtree. */
    orgUnitId: pg.text("org_unit_id"),
    grantedAt: instant("granted_at").notNull(),
  },
  () => [pg.check("roles_scope", SCOPE_FITS_ROLE)],
);

export const adminTokens = pg.pgTable(
  "admin_tokens",
  {
    id: pg.uuid("id").primaryKey().defaultRandom(),
    hash: pg.text("hash").notNull().unique(),
    name: pg.text("name").notNull(),
    role: pg.text("role", { enum: [...ROLES, "policy_editor"] }).notNull(),
    orgUnitId: pg.text("org_unit_id"),
    createdBy: pg.text("created_by").references(() => users.id),
    createdAt: instant("created_at").notNull(),
    expiresAt: instant("expires_at").notNull(),
    lastUsedAt: instant("last_used_at"),
  },
  () => [pg.check("admin_tokens_scope", SCOPE_FITS_ROLE)],
);

/** Sources and clients that people were refused. */
export const demands = pg.pgTable(
  "demands",
  {
    kind: pg.text("kind", { enum: ["source", "client"] }).notNull(),
    /** The entry of `sources` or `agents` that would approve it. */
    value: pg.text("value").notNull(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id),
    /** A client's self-declared name. */
    label: pg.text("label"),
    /** The presets that a client matches, any of which would approve it too. */
    presets: pg.text("presets").array().notNull().default([]),
    refusals: pg.integer("refusals").notNull(),
    lastAt: instant("last_at").notNull(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.kind, table.value, table.userId] }),
    pg.index("demands_user").on(table.userId),
  ],
);

/** What people have asked an admin for, and the answers. */
export const accessRequests = pg.pgTable(
  "access_requests",
  {
    id: pg.uuid("id").primaryKey().defaultRandom(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id),
    /** The setting that would have to change. */
    key: pg.text("key", { enum: ["service", "apiKeys", "sources", "agents"] }).notNull(),
    /** The entry of `sources` or `agents`, and otherwise empty. */
    entry: pg.text("entry").notNull(),
    /** The presets that a client matches, any of which would approve it too. */
    presets: pg.text("presets").array().notNull().default([]),
    reason: pg.text("reason").notNull(),
    createdAt: instant("created_at").notNull(),
    status: pg.text("status", { enum: ["waiting", "granted", "declined"] }).notNull(),
    answeredBy: pg.text("answered_by"),
    answeredAt: instant("answered_at"),
    /** The admin's words to the person. */
    reply: pg.text("reply"),
    /** When what was granted ends. */
    until: instant("until"),
  },
  (table) => [
    pg.index("access_requests_user").on(table.userId, table.createdAt),
    pg.uniqueIndex("access_requests_waiting").on(table.userId, table.key, table.entry).where(sql`status = 'waiting'`),
  ],
);

/** Drive gives no shared drive's name under `drive.file`, so admins name them. */
export const driveLabels = pg.pgTable("drive_labels", {
  driveId: pg.text("drive_id").primaryKey(),
  label: pg.text("label").notNull(),
  labelledBy: pg.text("labelled_by").notNull(),
});
