import { pg } from "../orm.ts";
import { instant } from "./columns.ts";

/** The one row that every call reads, so that a change to it holds on all replicas at once. */
export const workspace = pg.pgTable("workspace", {
  id: pg.integer("id").primaryKey().default(1),
  /** 0 until the first policy is saved. */
  policyRevision: pg.integer("policy_revision").notNull().default(0),
  pausedAt: instant("paused_at"),
  pausedBy: pg.text("paused_by"),
  /** Lower case, secondary domains included. */
  domains: pg.text("domains").array().notNull().default([]),
  /** When the last complete directory sync began to read. */
  directorySyncedAt: instant("directory_synced_at"),
  auditRetentionDays: pg.integer("audit_retention_days").notNull().default(365),
});
