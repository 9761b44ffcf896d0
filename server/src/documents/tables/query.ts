import { countInTurns } from "../../platform/turns.ts";
import { fold } from "../fold.ts";
import { PAGE_TOKENS, tokensIn } from "../page.ts";
import { invalid, listOf } from "../wording.ts";
import { type Accumulator, aggregatorOf, type FunctionName } from "./aggregate.ts";
import { notesOn, type Use } from "./cell-notes.ts";
import type { DataTable } from "./data-table.ts";
import { compareKeys, doubtAbout, type Field, fieldOf, keyReaderOf, type Scalar, writerOf } from "./field.ts";
import { type Operator, testOf } from "./filter.ts";

export interface Query {
  select?: string[] | undefined;
  where?: { column: string; op: Operator; value?: string | undefined }[] | undefined;
  groupBy?: string[] | undefined;
  aggregate?: { fn: FunctionName; column?: string | undefined }[] | undefined;
  orderBy?: { column: string; descending: boolean }[] | undefined;
  limit: number;
}

export interface Answer {
  columns: string[];
  rows: Scalar[][];
  matchedRows: number;
  notes: string[];
}

/** The first rows of an answer, in order, and how many it has in all. */
interface Result {
  columns: string[];
  rows: Scalar[][];
  total: number;
  notes: (string | false | undefined)[];
}

const MAX_GROUPS = 250_000;

export async function runQuery(table: DataTable, query: Query): Promise<Answer> {
  const uses: Use[] = [];
  const matched = await filterRows(table, query.where ?? [], uses);
  const isGrouped = query.groupBy?.length || query.aggregate?.length;
  const result = await (isGrouped ? groupRows : selectRows)(table, query, matched, uses);

  let room = PAGE_TOKENS;
  const cut = result.rows.findIndex((row) => {
    room -= tokensIn(JSON.stringify(row));
    return room < 0;
  });
  const rows = cut < 0 ? result.rows : result.rows.slice(0, Math.max(cut, 1));
  const advice = rows.length < result.rows.length ? "No more fit in one answer: select fewer columns" : "Raise limit";
  const notes = [
    ...table.notes,
    ...result.notes,
    rows.length < result.total &&
      `These are the first ${rows.length} of ${result.total} ${isGrouped ? "groups" : "rows"}. ${advice}, or narrow where.`,
    matched.length === 0 && noMatchNote(uses),
  ];
  for (const use of uses) notes.push(...(await notesOn(table, use)));
  return {
    columns: result.columns,
    rows,
    matchedRows: matched.length,
    notes: [...new Set(notes.filter((note) => typeof note === "string"))],
  };
}

async function filterRows(table: DataTable, where: NonNullable<Query["where"]>, uses: Use[]): Promise<number[]> {
  const conditions = where.map(({ column, op, value }) => {
    const field = fieldOf(table, column);
    return { field, equals: op === "=" || op === "!=" ? value : undefined, ...testOf(table, field, op, value) };
  });
  let { rows } = table;
  for (const { field, passes, as, equals } of conditions) {
    const before = rows;
    // Two conditions on one column, such as the ends of a period, get one note.
    if (!uses.some((use) => use.field.column === field.column && use.as === as))
      uses.push({ field, as, rows: before, role: "compared", value: equals });
    const kept: number[] = [];
    await countInTurns(before.length, (index) => {
      if (passes(before[index] as number)) kept.push(before[index] as number);
    });
    rows = kept;
  }
  return rows;
}

/** The usual cause is a value that the table spells in another way. */
function noMatchNote(uses: Use[]): string | false {
  const last = uses.findLast(({ role, rows }) => role === "compared" && rows.length > 0);
  if (!last) return false;
  const { name, texts, marked } = last.field.column;
  const values = new Set(last.rows.slice(0, 2000).map((row) => marked.get(row) ?? (texts[row] as string)));
  values.delete("");
  const examples = [...values].slice(0, 10);
  return `No row matched.${values.size > 0 ? ` ${JSON.stringify(name)} has values such as ${listOf(examples, 10)}.` : ""}`;
}

/** The first `limit` in order, without ever sorting a long list at once. Ties keep their order. */
async function firstInOrder<Item>(
  items: Item[],
  limit: number,
  keysOf: (item: Item) => Scalar[],
  directions: number[],
): Promise<Item[]> {
  type Keyed = { item: Item; keys: Scalar[] };
  const compare = (a: Keyed, b: Keyed): number => {
    for (let index = 0; index < a.keys.length; index += 1) {
      const order = compareKeys(a.keys[index] as Scalar, b.keys[index] as Scalar, directions[index]);
      if (order !== 0) return order;
    }
    return 0;
  };
  let best: Keyed[] = [];
  let worst: Keyed | undefined;
  await countInTurns(items.length, (index) => {
    const item = items[index] as Item;
    const keyed = { item, keys: keysOf(item) };
    if (worst && compare(keyed, worst) >= 0) return;
    if (best.push(keyed) < limit * 2) return;
    best = best.sort(compare).slice(0, limit);
    worst = best.at(-1);
  });
  return best
    .sort(compare)
    .slice(0, limit)
    .map(({ item }) => item);
}

const directionsOf = ({ orderBy = [] }: Query): number[] => orderBy.map(({ descending }) => (descending ? -1 : 1));

async function selectRows(table: DataTable, query: Query, matched: number[], uses: Use[]): Promise<Result> {
  const all = table.columns.map(({ name }) => name);
  const names = query.select?.length ? query.select.flatMap((name) => (name === "*" ? all : name)) : all;
  const fields = names.map((name) => fieldOf(table, name));
  const keys = (query.orderBy ?? []).map(({ column }) => keyReaderOf(table, fieldOf(table, column)));
  const rows =
    keys.length > 0
      ? await firstInOrder(matched, query.limit, (row) => keys.map((keyOf) => keyOf(row)), directionsOf(query))
      : matched.slice(0, query.limit);
  const writers = fields.map((field) => writerOf(table, field));
  for (const field of fields) uses.push({ field, as: field.type, rows, role: "given" });
  const written: Scalar[][] = [];
  await countInTurns(rows.length, (index) => written.push(writers.map((write) => write(rows[index] as number))));
  return {
    columns: fields.map(({ label }) => label),
    rows: written,
    total: matched.length,
    notes: fields.map((field) => field.type !== "text" && doubtAbout(table, field, field.type)),
  };
}

interface Group {
  keys: Scalar[];
  firstRow: number;
  accumulators: Accumulator[];
}

async function groupRows(table: DataTable, query: Query, matched: number[], uses: Use[]): Promise<Result> {
  const fields = (query.groupBy ?? []).map((name) => fieldOf(table, name));
  const aggregates = (query.aggregate ?? []).map(({ fn, column }) => {
    const field = column === undefined || column === "*" ? undefined : fieldOf(table, column);
    return { fn, field, begin: aggregatorOf(table, fn, field) };
  });
  const outputs: Output[] = [...fields.map((field) => ({ fn: undefined, field })), ...aggregates];
  for (const name of query.select ?? []) if (name !== "*") positionOf(outputs, name);
  const order = (query.orderBy ?? []).map(({ column }) => positionOf(outputs, column));
  for (const { fn, field } of outputs) {
    if (!field) continue;
    const as = fn === "sum" || fn === "avg" ? "number" : fn === "count" ? "text" : field.type;
    uses.push({ field, as, rows: matched, role: !fn || fn === "count_distinct" ? "grouped" : "added" });
  }

  const keyReaders = fields.map((field) => keyReaderOf(table, field));
  const groups = new Map<Scalar, Group>();
  const begin = (keys: Scalar[], firstRow: number): Group => ({
    keys,
    firstRow,
    accumulators: aggregates.map((aggregate) => aggregate.begin()),
  });
  if (fields.length === 0) groups.set(null, begin([], 0));
  await countInTurns(matched.length, (index) => {
    const row = matched[index] as number;
    const keys = keyReaders.map((keyOf) => keyOf(row));
    const id = keys.length > 1 ? JSON.stringify(keys) : (keys[0] ?? null);
    let group = groups.get(id);
    if (!group) {
      if (groups.size * Math.max(1, aggregates.length) >= MAX_GROUPS)
        throw invalid(`There are over ${groups.size} groups. Narrow where, or group by fewer columns.`);
      group = begin(keys, row);
      groups.set(id, group);
    }
    for (const accumulator of group.accumulators) accumulator.add(row);
  });

  const keyAt = ({ keys, accumulators }: Group, position: number): Scalar =>
    position < keys.length ? (keys[position] as Scalar) : (accumulators[position - keys.length]?.result().key ?? null);
  const keysOf = (group: Group): Scalar[] => [...order.map((position) => keyAt(group, position)), ...group.keys];
  const first = await firstInOrder([...groups.values()], query.limit, keysOf, directionsOf(query));
  const writers = fields.map((field) => writerOf(table, field));
  const exact: string[] = [];
  const rows = first.map(({ firstRow, accumulators }) => {
    const results = accumulators.map((accumulator) => accumulator.result());
    exact.push(...results.flatMap((result) => result.exact ?? []));
    return [...writers.map((write) => write(firstRow)), ...results.map(({ value }) => value)];
  });
  return {
    columns: outputs.map(labelOf),
    rows,
    total: groups.size,
    notes: [exact.length > 0 && `A JSON number cannot hold every digit. The exact sums are ${listOf(exact, 20)}.`],
  };
}

/** A column of a grouped answer: a group, or an aggregate. */
interface Output {
  fn: FunctionName | undefined;
  field: Field | undefined;
}

const labelOf = ({ fn, field }: Output): string => (fn && field ? `${fn}(${field.label})` : (fn ?? field?.label ?? ""));

/** Takes the answer's own name for a column, or any shorter one that fits only that column. */
function positionOf(outputs: Output[], name: string): number {
  const squeeze = (text: string): string => fold(text).replace(/[\s_()*]|:(dmy|mdy|serial|decimal_\w+)/g, "");
  const wanted = squeeze(name);
  const exact = outputs.findIndex((output) => squeeze(labelOf(output)) === wanted);
  if (exact >= 0) return exact;
  const near = outputs.filter(({ fn, field }) =>
    [fn, field?.column.name].some((each) => each && squeeze(each) === wanted),
  );
  if (near.length === 1) return outputs.indexOf(near[0] as Output);
  throw invalid(
    `A grouped answer has only its groups and aggregates, so select and order_by must name one of ${listOf(outputs.map(labelOf), 30)}.`,
  );
}
