import { and, auditEvents, lte, max } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { type AuditFilter, auditCondition } from "./filter.ts";
import { comparedTo, type RowKey } from "./page.ts";

export const EXPORT_FORMATS = ["jsonl", "csv"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The public names of a row's fields, in the export and in the feed. */
export const EXPORTED = {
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

/** Small enough that turning a batch into text does not hold up agents' calls. */
const BATCH_ROWS = 500;

const jsonLines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

async function csvWriter(): Promise<(rows: object[], first: boolean) => string> {
  const { stringify } = await import("csv-stringify/sync");
  return (rows, header) =>
    stringify(rows, {
      header,
      columns: Object.keys(EXPORTED),
      record_delimiter: "windows",
      quoted_match: /[\r\n;\t]/,
      escape_formulas: true,
      cast: { date: (date) => date.toISOString() },
    });
}

/**
 * Records the export, and gives the text of the rows that the log then holds, oldest first. Each batch is a query of
 * its own, so a slow reader holds neither memory nor a connection.
 */
export async function exportAudit(
  { db, now }: Core,
  admin: Admin,
  format: ExportFormat,
  filter: AuditFilter,
): Promise<AsyncGenerator<string>> {
  const where = await auditCondition(db, admin, filter);
  const write = format === "csv" ? await csvWriter() : jsonLines;
  const detail = { format, ...filter, file: filter.file?.id };
  await recordEvent(db, { time: now(), event: "audit_exported", actor: admin.actor, detail });
  const [last] = await db.select({ time: max(auditEvents.time) }).from(auditEvents);
  const bounded = and(where, lte(auditEvents.time, last?.time ?? now()));

  async function* batches(): AsyncGenerator<string> {
    let after: RowKey | undefined;
    do {
      const rows = await db
        .select(EXPORTED)
        .from(auditEvents)
        .where(and(bounded, after && comparedTo(">", after)))
        .orderBy(auditEvents.time, auditEvents.id)
        .limit(BATCH_ROWS);
      yield write(rows, after === undefined);
      after = rows[BATCH_ROWS - 1];
    } while (after);
  }
  return batches();
}
