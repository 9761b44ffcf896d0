import { pg, sql } from "../orm.ts";
import { instant } from "./columns.ts";

const transactionId = pg.customType<{ data: string }>({ dataType: () => "xid8" });

/** Append-only. It holds ids, and never content, file names, search words or secrets. */
export const auditEvents = pg.pgTable(
  "audit_events",
  {
    id: pg.bigint("id", { mode: "number" }).generatedAlwaysAsIdentity(),
    /** Ids commit out of order; a feed that follows transactions skips no row. */
    xid: transactionId("xid").notNull().default(sql`pg_current_xact_id()`),
    time: instant("time").notNull(),
    /** `call` for an agent's call, and otherwise what happened, such as `sign_in`. */
    event: pg.text("event").notNull(),
    outcome: pg.text("outcome").notNull(),
    /** Whom the row concerns, as they were then. */
    userId: pg.text("user_id"),
    userEmail: pg.text("user_email"),
    orgUnitId: pg.text("org_unit_id"),
    /** The admin or admin token that acted, where it was not the user. */
    actor: pg.text("actor"),
    callId: pg.uuid("call_id"),
    agentId: pg.uuid("agent_id"),
    /** The OAuth client's id, or `key`. */
    agent: pg.text("agent"),
    credentialId: pg.uuid("credential_id"),
    address: pg.text("address"),
    /** Only on an agent's call. */
    tool: pg.text("tool"),
    fileId: pg.text("file_id"),
    /** One letter for each check. */
    trace: pg.text("trace"),
    approvalId: pg.uuid("approval_id"),
    resultCount: pg.integer("result_count"),
    resultBytes: pg.integer("result_bytes"),
    durationMs: pg.integer("duration_ms"),
    policyRevision: pg.integer("policy_revision"),
    detail: pg.jsonb("detail").$type<Record<string, unknown>>(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.time, table.id] }),
    pg.index("audit_events_feed").on(table.xid, table.id),
    pg.index("audit_events_user").on(table.userId, table.time, table.id),
  ],
);
