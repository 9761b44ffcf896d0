import { and, auditEvents, type Db, lte, max } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { CSV_FIELDS, EXPORTED, type ExportedRow, NAMES } from "./fields.ts";
import type { AuditFilter } from "./filter.ts";
import { countRows, type RowKey, readRows } from "./rows.ts";
import { type AuditSelection, auditSelection } from "./selection.ts";
import type { Cell } from "./workbook.ts";

export const EXPORT_FORMATS = ["jsonl", "csv", "xlsx"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Small enough that turning a batch into text does not hold up agents' calls. */
const BATCH_ROWS = 500;

type NamedRow = ExportedRow & Record<keyof typeof NAMES, string | null>;

/** The spreadsheet's columns: first what a person reads, and then the ids. */
const SHEET: Record<string, (row: NamedRow) => Cell> = {
  "Time (UTC)": (row) => row.time,
  Event: (row) => row.event,
  Outcome: (row) => row.outcome,
  Person: (row) => row.user,
  OU: (row) => row.orgUnitPath,
  "Done by": (row) => row.actor,
  Agent: (row) => row.agentName,
  Client: (row) => row.agent,
  Tool: (row) => row.tool,
  File: (row) => row.file_id,
  "Content disclosed": (row) => disclosedCell(row, "content"),
  "Names disclosed": (row) => disclosedCell(row, "name"),
  Address: (row) => row.address,
  Results: (row) => row.result_count,
  Bytes: (row) => row.result_bytes,
  Milliseconds: (row) => row.duration_ms,
  "Policy revision": (row) => row.policy_revision,
  Details: (row) => row.detail && JSON.stringify(row.detail),
  "User id": (row) => row.user_id,
  "Agent id": (row) => row.agent_id,
  "Credential id": (row) => row.credential_id,
  "Call id": (row) => row.call_id,
  "Approval id": (row) => row.approval_id,
  "Row id": (row) => row.id,
};

function disclosedCell({ event, disclosed }: ExportedRow, level: "name" | "content"): Cell {
  return event === "call" ? (disclosed?.[level].join(" ") ?? "Not known") : null;
}

/** Each batch is a query of its own, so a slow reader holds neither memory nor a connection. The first may be empty. */
async function* batches<Row extends RowKey>(
  db: Db,
  fields: Partial<typeof EXPORTED & typeof NAMES>,
  selection: AuditSelection,
): AsyncGenerator<Row[]> {
  let after: RowKey | undefined;
  do {
    const rows: Row[] = await readRows(db, fields, selection, { first: "oldest", after, limit: BATCH_ROWS });
    yield rows;
    after = rows[BATCH_ROWS - 1];
  } while (after);
}

const WRITERS: Record<ExportFormat, (db: Db, selection: AuditSelection) => AsyncGenerator<Uint8Array>> = {
  async *jsonl(db, selection) {
    for await (const rows of batches(db, EXPORTED, selection))
      yield Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  },

  async *csv(db, selection) {
    const { stringify } = await import("csv-stringify/sync");
    let header = true;
    for await (const rows of batches(db, CSV_FIELDS, selection)) {
      yield Buffer.from(
        stringify(rows, {
          header,
          columns: Object.keys(CSV_FIELDS),
          record_delimiter: "windows",
          quoted_match: /[\r\n;\t]/,
          escape_formulas: true,
          cast: { date: (date) => date.toISOString() },
        }),
      );
      header = false;
    }
  },

  async *xlsx(db, selection) {
    const { workbook } = await import("./workbook.ts");
    const columns = Object.values(SHEET);
    async function* cells(): AsyncGenerator<Cell[][]> {
      for await (const rows of batches<NamedRow>(db, { ...EXPORTED, ...NAMES }, selection))
        yield rows.map((row) => columns.map((cell) => cell(row)));
    }
    yield* workbook(Object.keys(SHEET), cells());
  },
};

/** Records the export, and gives the rows that the log then holds, oldest first. */
export async function exportAudit(
  { db, now }: Core,
  admin: Admin,
  format: ExportFormat,
  filter: AuditFilter,
): Promise<AsyncGenerator<Uint8Array>> {
  const selection = await auditSelection(db, admin, filter);
  if (format === "xlsx" && (await countRows(db, selection)).more)
    throw new RequestError(
      "invalid",
      "More rows match than a spreadsheet holds. Narrow the filter, or export JSON Lines.",
    );
  const detail = { format, ...filter, file: filter.file?.id };
  await recordEvent(db, { time: now(), event: "audit_exported", actor: admin.actor, detail });
  const [last] = await db.select({ time: max(auditEvents.time) }).from(auditEvents);
  return WRITERS[format](db, {
    ...selection,
    period: and(selection.period, lte(auditEvents.time, last?.time ?? now())),
  });
}
