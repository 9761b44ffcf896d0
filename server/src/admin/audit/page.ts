import { and, auditEvents, type Db, desc, getTableColumns, rowsOf, type SQL, sql } from "@picket/db";
import { z } from "zod";
import { RequestError } from "../../platform/request-error.ts";
import { DISCLOSED, type Disclosed } from "../../records/disclosures/levels.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { wordingOf } from "../../rules/decision/descriptions.ts";
import { isReason } from "../../rules/decision/reasons.ts";
import { readTrace, type TraceStep } from "../../rules/decision/trace.ts";
import { WORDING, type Wording } from "../../rules/decision/wording.ts";
import { NAMES } from "./fields.ts";
import { type AuditFilter, auditCondition } from "./filter.ts";

/** A row's place in time order. */
export interface RowKey {
  time: Date;
  id: number;
}

export const rowKeySchema: z.ZodType<RowKey, string> = z
  .string()
  .regex(/^\d{1,14}-\d{1,15}$/, "Use a key or cursor as Picket gave it")
  .transform((text) => {
    const [time, id] = text.split("-");
    return { time: new Date(Number(time)), id: Number(id) };
  });

export const comparedTo = (operator: "<" | "=" | ">", { time, id }: RowKey): SQL =>
  sql`(${auditEvents.time}, ${auditEvents.id}) ${sql.raw(operator)} (${time.toISOString()}::timestamptz, ${id}::bigint)`;

export type AuditRow = Omit<typeof auditEvents.$inferSelect, "xid" | "fileLevel" | "namedIds" | "contentIds"> & {
  disclosed: Disclosed | null;
  /** Names the row in `audit.get`, and is the cursor for the rows after it. */
  key: string;
  orgUnitPath: string | null;
  /** Self-declared, or the name of a key. */
  agentName: string | null;
};

const { xid: _, fileLevel: _level, namedIds: _named, contentIds: _content, ...COLUMNS } = getTableColumns(auditEvents);

async function newest(db: Db, where: SQL | undefined, limit: number): Promise<AuditRow[]> {
  const rows = await db
    .select({ ...COLUMNS, ...NAMES, disclosed: DISCLOSED })
    .from(auditEvents)
    .where(where)
    .orderBy(desc(auditEvents.time), desc(auditEvents.id))
    .limit(limit);
  return rows.map((row) => ({ ...row, key: `${row.time.getTime()}-${row.id}` }));
}

/** Counting stops here, which is also about what a spreadsheet holds. */
const MOST_COUNTED = 1_000_000;

export async function countRows(db: Db, where: SQL | undefined): Promise<{ rows: number; more: boolean }> {
  const [{ rows } = { rows: 0 }] = await rowsOf<{ rows: number }>(
    db,
    sql`select count(*)::int as rows from (select from ${auditEvents} where ${where ?? sql`true`} limit ${MOST_COUNTED + 1}) as found`,
  );
  return { rows: Math.min(rows, MOST_COUNTED), more: rows > MOST_COUNTED };
}

/** Newest first. */
export async function auditPage(
  db: Db,
  scope: Scope,
  { filter, cursor, limit }: { filter: AuditFilter; cursor?: RowKey | null | undefined; limit: number },
): Promise<{ rows: AuditRow[]; nextCursor: string | null }> {
  const where = await auditCondition(db, scope, filter);
  const found = await newest(db, and(where, cursor ? comparedTo("<", cursor) : undefined), limit + 1);
  const rows = found.slice(0, limit);
  return { rows, nextCursor: (found.length > limit && rows.at(-1)?.key) || null };
}

export async function auditDetail(
  db: Db,
  scope: Scope,
  key: RowKey,
): Promise<AuditRow & { steps: TraceStep[]; wording: Wording | null }> {
  const [row] = await newest(db, and(comparedTo("=", key), withinScope(scope, auditEvents.orgUnitId)), 1);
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
    wording: failed ? wordingOf(failed.check) : isReason(row.outcome) ? WORDING[row.outcome] : null,
  };
}
