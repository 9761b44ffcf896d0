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
    role: pg.text("role", { enum: ROLES }).notNull(),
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
  (table) => [pg.primaryKey({ columns: [table.kind, table.value, table.userId] })],
);

/** Drive gives no shared drive's name under `drive.file`, so admins name them. */
export const driveLabels = pg.pgTable("drive_labels", {
  driveId: pg.text("drive_id").primaryKey(),
  label: pg.text("label").notNull(),
  labelledBy: pg.text("labelled_by").notNull(),
});
