import { and, auditEvents, type Db, getTableColumns } from "@picket/db";
import { z } from "zod";
import { RequestError } from "../../platform/request-error.ts";
import { DISCLOSED, type Disclosed } from "../../records/disclosures/levels.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { forPeople } from "../../rules/decision/for-people.ts";
import { isReason } from "../../rules/decision/reasons.ts";
import { readTrace, type TraceStep } from "../../rules/decision/trace.ts";
import type { Wording } from "../../rules/decision/wording.ts";
import { NAMES } from "./fields.ts";
import type { AuditFilter } from "./filter.ts";
import { comparedTo, type RowKey, readRows } from "./rows.ts";
import { type AuditSelection, auditSelection } from "./selection.ts";

export const rowKeySchema: z.ZodType<RowKey, string> = z
  .string()
  .regex(/^\d{1,14}-\d{1,15}$/, "Use a key or cursor as Picket gave it")
  .transform((text) => {
    const [time, id] = text.split("-");
    return { time: new Date(Number(time)), id: Number(id) };
  });

export type AuditRow = Omit<typeof auditEvents.$inferSelect, "xid" | "fileLevel" | "namedIds" | "contentIds"> & {
  disclosed: Disclosed | null;
  /** Names the row in `audit.get`, and is the cursor for the rows after it. */
  key: string;
  orgUnitPath: string | null;
  /** Self-declared, or the name of a key. */
  agentName: string | null;
};

const { xid: _, fileLevel: _level, namedIds: _named, contentIds: _content, ...COLUMNS } = getTableColumns(auditEvents);

async function newest(db: Db, selection: AuditSelection, limit: number, after?: RowKey | null): Promise<AuditRow[]> {
  const fields = { ...COLUMNS, ...NAMES, disclosed: DISCLOSED };
  const rows = await readRows<Omit<AuditRow, "key">>(db, fields, selection, { first: "newest", after, limit });
  return rows.map((row) => ({ ...row, key: `${row.time.getTime()}-${row.id}` }));
}

/** Newest first. */
export async function auditPage(
  db: Db,
  scope: Scope,
  { filter, cursor, limit }: { filter: AuditFilter; cursor?: RowKey | null | undefined; limit: number },
): Promise<{ rows: AuditRow[]; nextCursor: string | null }> {
  const found = await newest(db, await auditSelection(db, scope, filter), limit + 1, cursor);
  const rows = found.slice(0, limit);
  return { rows, nextCursor: (found.length > limit && rows.at(-1)?.key) || null };
}

export async function auditDetail(
  db: Db,
  scope: Scope,
  key: RowKey,
): Promise<AuditRow & { steps: TraceStep[]; wording: Wording | null }> {
  const [row] = await newest(db, { others: and(comparedTo("=", key), withinScope(scope, auditEvents.orgUnitId)) }, 1);
  if (!row)
    throw new RequestError(
      "not_found",
      "There is no such audit row among those that you may see. It may be past its retention period.",
    );
  const steps = row.trace ? readTrace(row.trace) : [];
  const failed = steps.find(({ result }) => result === "failed");
  return {
    ...row,
    steps,
    wording: failed ? forPeople(failed.check) : isReason(row.outcome) ? forPeople(row.outcome) : null,
  };
}
