import { and, auditEvents, type Db, rowsOf, type SQL, sql } from "@picket/db";
import { isAbout, lists, mentions } from "../../records/disclosures/levels.ts";
import type { AuditSelection } from "./selection.ts";

/** A row's place in time order. */
export interface RowKey {
  time: Date;
  id: number;
}

export interface Stretch {
  first: "newest" | "oldest";
  /** The last row that the reader already has. */
  after?: RowKey | null | undefined;
  limit: number;
}

type Fields = Parameters<Db["select"]>[0];

export const comparedTo = (operator: "<" | "=" | ">", { time, id }: RowKey): SQL =>
  sql`(${auditEvents.time}, ${auditEvents.id}) ${sql.raw(operator)} (${time.toISOString()}::timestamptz, ${id}::bigint)`;

/** A file that is in one row of this many is found sooner by reading the log in order than through its indexes. */
const COMMON_ONE_IN = 400;

/** Other filters thin a common file's rows out. A second try reads this many times as far, if that looks like enough. */
const FURTHER = 4;

/** The next rows of a selection, in time order. */
export async function readRows<Row extends RowKey>(
  db: Db,
  fields: Fields,
  { period, others, file }: AuditSelection,
  { first, after, limit }: Stretch,
): Promise<Row[]> {
  const [onwards, backwards, direction] =
    first === "newest" ? (["<", ">", "desc"] as const) : ([">", "<", "asc"] as const);
  const order = sql.raw(`time ${direction}, id ${direction}`);
  const ahead = and(period, after ? comparedTo(onwards, after) : undefined);
  const read = (where: SQL | undefined): Promise<Row[]> =>
    db.select(fields).from(auditEvents).where(where).orderBy(order).limit(limit) as unknown as Promise<Row[]>;
  if (!file) return read(and(ahead, others));

  // The indexes of listed files know no order, and Postgres cannot tell a rare file from a common one. Left to itself
  // it reads the whole log in the hope of filling a page, so it may read only as far as a common file would need.
  for (let reach = 1; ; reach = FURTHER) {
    const [edge] = await db
      .select({ time: auditEvents.time, id: auditEvents.id })
      .from(auditEvents)
      .where(ahead)
      .orderBy(order)
      .offset(limit * COMMON_ONE_IN * reach)
      .limit(1);
    const near = await read(and(ahead, others, mentions(file), edge && comparedTo(backwards, edge)));
    if (!edge || near.length === limit) return near;
    if (reach === FURTHER || near.length * FURTHER < limit) break;
  }

  // `offset 0` hides the limit from the planner, which then takes the indexes.
  const keys = (match: SQL): SQL => sql`select time, id from ${auditEvents} where ${and(ahead, others, match)}`;
  return read(sql`(time, id) in (
    (${keys(isAbout(file))} order by ${order} limit ${limit}) union all (${keys(lists(file))} offset 0)
    order by ${order} limit ${limit})`);
}

/** Counting stops here, which is also about what a spreadsheet holds. */
const MOST_COUNTED = 1_000_000;

export async function countRows(
  db: Db,
  { period, others, file }: AuditSelection,
): Promise<{ rows: number; more: boolean }> {
  const matching = (match: SQL): SQL => sql`select from ${auditEvents} where ${and(period, others, match)}`;
  // Apart, the rows about a file can be counted in their index alone.
  const found = file ? sql`${matching(isAbout(file))} union all ${matching(lists(file))}` : matching(sql`true`);
  const [{ rows } = { rows: 0 }] = await rowsOf<{ rows: number }>(
    db,
    sql`select count(*)::int as rows from (${found} limit ${MOST_COUNTED + 1}) as found`,
  );
  return { rows: Math.min(rows, MOST_COUNTED), more: rows > MOST_COUNTED };
}
