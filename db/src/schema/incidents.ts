import { pg } from "../orm.ts";
import { instant } from "./columns.ts";

/** What admins have stopped. Every call reads it, and no policy revision holds it, so no restore can lift a freeze. */
export const freezes = pg.pgTable(
  "freezes",
  {
    kind: pg.text("kind", { enum: ["user", "file", "agent"] }).notNull(),
    /** A person's id, a file's id, or else a preset, a client id or `key`. */
    target: pg.text("target").notNull(),
    frozenAt: instant("frozen_at").notNull(),
    frozenBy: pg.text("frozen_by").notNull(),
    /** The rank of the admin who froze it: the top of their subtree, or null for a super admin. */
    orgUnitId: pg.text("org_unit_id"),
  },
  (table) => [pg.primaryKey({ columns: [table.kind, table.target] })],
);

/** Alerts that nobody has acknowledged yet. The audit log keeps them all. */
export const alerts = pg.pgTable(
  "alerts",
  {
    id: pg.uuid("id").primaryKey(),
    /** Of the row that set it off. */
    time: instant("time").notNull(),
    kind: pg.text("kind").notNull(),
    userId: pg.text("user_id"),
    orgUnitId: pg.text("org_unit_id"),
    text: pg.text("text").notNull(),
    /** The audit filter that gives the rows behind it. */
    filter: pg.jsonb("filter").$type<Record<string, string>>().notNull(),
  },
  (table) => [pg.index("alerts_time").on(table.time)],
);

/** One row: how far the log has been watched for alerts, and the thresholds that a super admin has changed. */
export const alertWatch = pg.pgTable("alert_watch", {
  one: pg.boolean("one").primaryKey().default(true),
  xid: pg.bigint("xid", { mode: "number" }).notNull(),
  id: pg.bigint("id", { mode: "number" }).notNull(),
  thresholds: pg.jsonb("thresholds").$type<Record<string, number>>().notNull().default({}),
});

/** What the watch remembers of each person's recent calls and habit. The empty id is the Workspace itself. */
export const alertMemories = pg.pgTable("alert_memories", {
  userId: pg.text("user_id").primaryKey(),
  memory: pg.json("memory").notNull(),
  updatedAt: instant("updated_at").notNull(),
});

/** How far each sink has got in the feed. Its address and secrets stay in the environment. */
export const sinks = pg.pgTable("sinks", {
  name: pg.text("name", { enum: ["webhook", "otlp", "alert_webhook"] }).primaryKey(),
  xid: pg.bigint("xid", { mode: "number" }).notNull(),
  id: pg.bigint("id", { mode: "number" }).notNull(),
  /** One replica sends at a time, which keeps the rows in order. */
  leaseId: pg.uuid("lease_id"),
  leaseUntil: instant("lease_until").notNull(),
  deliveredAt: instant("delivered_at"),
  failingSince: instant("failing_since"),
  error: pg.text("error"),
  /** Whether the audit log has been told of this run of failures. */
  reported: pg.boolean("reported").notNull().default(false),
  /** Rows that an OTLP receiver said it had dropped. The protocol forbids sending them again. */
  rejected: pg.bigint("rejected", { mode: "number" }).notNull().default(0),
});
