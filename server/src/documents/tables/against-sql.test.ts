import { DatabaseSync } from "node:sqlite";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createDerive } from "../derived.ts";
import { textDocument } from "../document.ts";
import { TABLES } from "./placed-tables.ts";
import { runQuery } from "./query.ts";

// SQLite holds the true values, with amounts as whole cents. Picket gets them as some country's spreadsheet saves them.

const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 8 });
const word = fc.constantFrom("north", "south", "east, far", 'the "west"', "mid;land", "two\nlines");
const day = fc.integer({ min: 0, max: 800 }).map((n) => new Date(Date.UTC(2026, 0, 1 + n)).toISOString().slice(0, 10));
const cents = fc.integer({ min: -2e8, max: 2e9 });
const units = fc.integer({ min: 0, max: 9 });
const row = fc.tuple(sometimes(word), sometimes(day), sometimes(cents), sometimes(units));

const money = (locale, currency) => {
  const format = new Intl.NumberFormat(locale, { style: "currency", currency, currencySign: "accounting" });
  return (value) => format.format(value / 100);
};
const parts = (order, separator) => (iso) => order.map((index) => iso.split("-")[index]).join(separator);
const STYLES = [
  { delimiter: ",", amount: (value) => (value / 100).toFixed(2), date: (iso) => iso },
  { delimiter: ",", amount: money("en-US", "USD"), date: parts([1, 2, 0], "/") },
  { delimiter: ";", amount: money("de-DE", "EUR"), date: parts([2, 1, 0], ".") },
  { delimiter: ";", amount: money("fr-FR", "EUR"), date: parts([2, 1, 0], "/") },
  { delimiter: "\t", amount: money("en-IN", "INR"), date: parts([2, 1, 0], "-") },
];

const comparison = fc.constantFrom("=", "!=", "<", "<=", ">", ">=");
const condition = fc.oneof(
  fc.tuple(fc.constant("region"), fc.constantFrom("=", "!="), word),
  fc.tuple(fc.constant("region"), fc.constant("contains"), fc.constantFrom("th", "st", ",")),
  fc.tuple(fc.constant("day"), comparison, day),
  fc.tuple(fc.constant("amount"), comparison, cents),
  fc.tuple(fc.constant("units"), comparison, units),
  fc.tuple(fc.constantFrom("region", "day", "amount"), fc.constantFrom("empty", "not_empty"), fc.constant(undefined)),
);
const GROUPS = {
  region: "region",
  units: "units",
  day: "day",
  "day:year": "substr(day, 1, 4)",
  "day:month": "substr(day, 1, 7)",
  "day:quarter": "substr(day, 1, 4) || '-Q' || ((substr(day, 6, 2) + 2) / 3)",
};
const AGGREGATES = {
  count: "count(*)",
  "count region": "count(region)",
  "count_distinct region": "count(distinct region)",
  "count_distinct units": "count(distinct units)",
  "sum amount": "sum(amount) / 100.0",
  "sum units": "sum(units)",
  "avg amount": "sum(amount) / (100.0 * count(amount))",
  "min amount": "min(amount) / 100.0",
  "max day": "max(day)",
  "min region": "min(region)",
};

function toSql([column, op, value]) {
  if (op === "empty" || op === "not_empty") return [`${column} is ${op === "empty" ? "" : "not"} null`];
  if (op === "contains") return [`instr(${column}, ?)`, value];
  return [`${column} ${op === "!=" ? "is not" : op} ?`, value];
}

test("queries agree with SQLite on random tables", async () => {
  const cases = fc.record({
    rows: fc.array(row, { maxLength: 60, size: "max" }),
    style: fc.constantFrom(...STYLES),
    titled: fc.boolean(),
    totalled: fc.boolean(),
    conditions: fc.array(condition, { maxLength: 2 }),
    groups: fc.subarray(Object.keys(GROUPS), { maxLength: 2 }),
    aggregates: fc.subarray(Object.keys(AGGREGATES), { maxLength: 3 }),
    sorted: fc.nat(),
    descending: fc.boolean(),
    limit: fc.integer({ min: 1, max: 70 }),
  });
  const agrees = async ({ style, titled, totalled, conditions, groups, aggregates, descending, limit, ...rest }) => {
    // The 25th can only be a day, which settles the order of day and month.
    const rows = [["north", "2027-01-25", 150, 1], ...rest.rows].map((cells, index) => [`r${index}`, ...cells]);
    using db = new DatabaseSync(":memory:");
    db.exec("create table t (id text, region text, day text, amount integer, units integer)");
    for (const cells of rows) db.prepare("insert into t values (?, ?, ?, ?, ?)").run(...cells);
    const total = rows.reduce((sum, cells) => sum + (cells[3] ?? 0), 0);
    const text = stringify(
      [
        ...(titled ? [["Sales, by day"], []] : []),
        ["ID", "Region", "Day", "Amount", "Units"],
        ...rows.map(([id, region, date, amount, count]) => [
          id,
          region,
          date && style.date(date),
          amount === null ? null : style.amount(amount),
          count,
        ]),
        ...(totalled ? [["Total", null, null, style.amount(total), null]] : []),
      ],
      { delimiter: style.delimiter },
    );

    const isGrouped = groups.length + aggregates.length > 0;
    const asked = aggregates.map((each) => each.split(" ")).map(([fn, column]) => ({ fn, column }));
    const names = isGrouped
      ? [...groups, ...asked.map(({ fn, column }) => (column ? `${fn}(${column})` : fn))]
      : ["id", "region", "day", "amount"];
    const selected = isGrouped
      ? [...groups.map((each) => GROUPS[each]), ...aggregates.map((each) => AGGREGATES[each])]
      : ["id", "region", "day", "amount / 100.0"];
    const sorted = rest.sorted % names.length;
    const filters = conditions.map(toSql);
    const filter = ["true", ...filters.map(([sql]) => sql)].join(" and ");
    const values = filters.flatMap(([, ...value]) => value);
    const ties = isGrouped ? groups.map((each) => `, ${GROUPS[each]} nulls last`).join("") : ", rowid";
    const statement = db.prepare(
      `select ${selected} from t where ${filter} ${groups.length > 0 ? `group by ${groups.map((each) => GROUPS[each])}` : ""}
       order by ${sorted + 1} ${descending ? "desc" : ""} nulls last ${ties} limit ${limit}`,
    );
    statement.setReturnArrays(true);

    const [derive, document] = [createDerive(), textDocument({ type: "text/plain", text })];
    const [table] = await derive(document, TABLES);
    const answer = await runQuery(await derive(document, table.data), {
      select: isGrouped ? undefined : names,
      where: conditions.map(([column, op, value]) => ({
        column,
        op,
        value: value === undefined ? value : String(column === "amount" ? value / 100 : value),
      })),
      groupBy: groups,
      aggregate: asked,
      orderBy: [{ column: names[sorted], descending }],
      limit,
    });
    expect(answer.rows).toEqual(statement.all(...values));
    expect(answer.matchedRows).toBe(db.prepare(`select count(*) as n from t where ${filter}`).get(...values).n);
  };
  await fc.assert(fc.asyncProperty(cases, agrees), { seed: 14, numRuns: Number(process.env.PICKET_SQL_RUNS ?? 400) });
});
