import { pg, sql } from "../orm.ts";
import { instant } from "./columns.ts";

/** Transaction ids start afresh when a dump is restored. A trigger then advances this, so that `xid` never goes back. */
export const auditEpoch = pg.pgSequence("audit_epoch");

/** Append-only. It holds ids, and never content, file names, search words or secrets. */
export const auditEvents = pg.pgTable(
  "audit_events",
  {
    id: pg.bigint("id", { mode: "number" }).generatedAlwaysAsIdentity(),
    /** Ids commit out of order; a feed that follows transactions skips no row. */
    xid: pg
      .bigint("xid", { mode: "number" })
      .notNull()
      .default(sql`((coalesce(pg_sequence_last_value('audit_epoch'), 0) << 40) + pg_current_xact_id()::text::bigint)`),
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
    /** What the answer told of `file_id`. Null on other events, and on calls from before disclosures were recorded. */
    fileLevel: pg.text("file_level", { enum: ["none", "name", "content"] }),
    /** The other files that the answer told of. Null where there are none, so that a plain read touches no more indexes. */
    namedIds: pg.text("named_ids").array(),
    contentIds: pg.text("content_ids").array(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.time, table.id] }),
    pg.index("audit_events_feed").on(table.xid, table.id),
    pg.index("audit_events_user").on(table.userId, table.time, table.id),
    pg.index("audit_events_org_unit").on(table.orgUnitId, table.time, table.id),
    pg.index("audit_events_agent").on(table.agent, table.time),
    pg.index("audit_events_tool").on(table.tool, table.time),
    pg.index("audit_events_file").on(table.fileId, table.time).where(sql`file_id is not null`),
    // An allowed call, the commonest row by far, touches none of these.
    pg.index("audit_events_outcome").on(table.outcome, table.time, table.id).where(sql`outcome <> 'allowed'`),
    pg.index("audit_events_tool_outcome").on(table.tool, table.time).where(sql`outcome <> 'allowed'`),
    pg.index("audit_events_event").on(table.event, table.time, table.id).where(sql`event <> 'call'`),
    pg.index("audit_events_actor").on(table.actor, table.time, table.id).where(sql`actor is not null`),
    // A short pending list keeps each merge into the index too brief for a call to notice.
    pg
      .index("audit_events_named")
      .using("gin", table.namedIds)
      .with({ gin_pending_list_limit: 128 })
      .where(sql`named_ids is not null`),
    pg
      .index("audit_events_content")
      .using("gin", table.contentIds)
      .with({ gin_pending_list_limit: 128 })
      .where(sql`content_ids is not null`),
    pg.index("audit_events_undisclosed").on(table.time).where(sql`event = 'call' and file_level is null`),
  ],
);

/** Calls counted by hour and by UTC day, off the hot path. A column that a cut does not count by is empty. */
export const auditCounts = pg.pgTable(
  "audit_counts",
  {
    span: pg.text("span", { enum: ["hour", "day"] }).notNull(),
    /**
     * `workspace` counts by agent and outcome, `org_unit` by OU, and `both` by all three. `finding` counts by OU and by
     * the kind of value that inspection found, which it keeps in `outcome`.
     */
    cut: pg.text("cut", { enum: ["workspace", "org_unit", "both", "finding"] }).notNull(),
    orgUnitId: pg.text("org_unit_id").notNull(),
    start: instant("start").notNull(),
    agent: pg.text("agent").notNull(),
    outcome: pg.text("outcome").notNull(),
    calls: pg.integer("calls").notNull(),
    refused: pg.integer("refused").notNull(),
  },
  (table) => [
    pg.primaryKey({
      name: "audit_counts_pk",
      columns: [table.span, table.cut, table.orgUnitId, table.start, table.agent, table.outcome],
    }),
  ],
);

/** One row: the place in the feed up to which `audit_counts` has counted. */
export const auditCounted = pg.pgTable("audit_counted", {
  xid: pg.bigint("xid", { mode: "number" }).notNull(),
  id: pg.bigint("id", { mode: "number" }).notNull(),
});
