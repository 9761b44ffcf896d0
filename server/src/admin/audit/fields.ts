import { auditEvents, sql } from "@picket/db";
import { DISCLOSED, type Disclosed } from "../../records/disclosures/levels.ts";

/** The columns of `csv`, under their public names. Programs read them by position, so they never change. */
export const CSV_FIELDS = {
  time: auditEvents.time,
  call_id: auditEvents.callId,
  user: auditEvents.userEmail,
  agent: auditEvents.agent,
  credential_id: auditEvents.credentialId,
  tool: auditEvents.tool,
  file_id: auditEvents.fileId,
  outcome: auditEvents.outcome,
  approval_id: auditEvents.approvalId,
  result_count: auditEvents.resultCount,
  result_bytes: auditEvents.resultBytes,
  duration_ms: auditEvents.durationMs,
  policy_revision: auditEvents.policyRevision,
  id: auditEvents.id,
  event: auditEvents.event,
  actor: auditEvents.actor,
  user_id: auditEvents.userId,
  org_unit_id: auditEvents.orgUnitId,
  agent_id: auditEvents.agentId,
  address: auditEvents.address,
  trace: auditEvents.trace,
  detail: auditEvents.detail,
};

/** A row in JSON Lines, the feed and the sinks. */
export const EXPORTED = { ...CSV_FIELDS, disclosed: DISCLOSED };

type Columns = typeof CSV_FIELDS;
type ValueOf<Column extends Columns[keyof Columns]> =
  Column["_"]["data"] | (Column["_"]["notNull"] extends true ? never : null);

export type ExportedRow = { [Name in keyof Columns]: ValueOf<Columns[Name]> } & { disclosed: Disclosed | null };

/** As they are now, not as they were then. An agent's name is self-declared, or the name of a key. */
export const NAMES = {
  orgUnitPath: sql<string | null>`(select path from org_units where id = audit_events.org_unit_id)`,
  agentName: sql<string | null>`(select name from agents where id = audit_events.agent_id)`,
};
