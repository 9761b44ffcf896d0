import { and, type Db, desc, getTableColumns, gt, lt, policyRevisions, sql } from "@picket/db";
import { loadNames, refsOfChanges } from "../../records/revisions/load-names.ts";
import { policyAt } from "../../records/revisions/policies.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { type Change, diffPolicies } from "../../rules/policy/diff.ts";
import { type WordedChange, wordChanges } from "../../rules/policy/word-changes.ts";
import { visibleChanges } from "./scope.ts";

export interface HistoryEntry {
  revision: number;
  author: string;
  note: string;
  origin: "console" | "file" | "restore";
  restoredFrom: number | null;
  createdAt: Date;
  /** The first of them; the diff against the revision before has them all. */
  changes: WordedChange[];
  changeCount: number;
}

const LISTED_CHANGES = 20;

/** Newest first. An OU admin gets the revisions that changed their subtree, and only that part of each. */
export async function listHistory(
  db: Db,
  scope: Scope,
  { before, after = 0, limit }: { before?: number | undefined; after?: number; limit: number },
): Promise<{ entries: HistoryEntry[]; nextCursor: number | null }> {
  const { policy: _, orgUnitIds, ...columns } = getTableColumns(policyRevisions);
  const rows = await db
    .select(columns)
    .from(policyRevisions)
    .where(
      and(
        gt(columns.revision, after),
        before === undefined ? undefined : lt(columns.revision, before),
        scope.orgUnitId === null
          ? undefined
          : sql`exists (select from unnest(${orgUnitIds}) as changed where ${withinScope(scope, sql`changed`)})`,
      ),
    )
    .orderBy(desc(columns.revision))
    .limit(limit + 1);
  const page = rows.slice(0, limit).map((row) => ({ ...row, changes: row.changes as Change[] }));
  const names = await loadNames(db, refsOfChanges(page.flatMap(({ changes }) => changes)));
  const entries = page.map(({ changes, note, ...row }) => {
    const visible = visibleChanges(scope, changes, names);
    return {
      ...row,
      // A note may speak of the parts that are hidden.
      note: visible.length === changes.length ? note : "",
      changes: wordChanges(names, visible.slice(0, LISTED_CHANGES)),
      changeCount: visible.length,
    };
  });
  return { entries, nextCursor: rows.length > limit ? (page.at(-1)?.revision ?? null) : null };
}

export async function changesBetween(
  db: Db,
  scope: Scope,
  from: number,
  to: number,
): Promise<{ changes: Change[]; worded: WordedChange[] }> {
  const all = diffPolicies(await policyAt(db, from), await policyAt(db, to));
  const names = await loadNames(db, refsOfChanges(all));
  const changes = visibleChanges(scope, all, names);
  return { changes, worded: wordChanges(names, changes) };
}
