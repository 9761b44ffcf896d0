import { describe, expect, test } from "vitest";
import { createDerive } from "../derived.ts";
import { textDocument } from "../document.ts";
import { chooseTable, tablesNamed } from "./choose.ts";
import { TABLES } from "./placed-tables.ts";
import { runQuery } from "./query.ts";

async function ask(text, query = {}, sheet = undefined) {
  const [derive, document] = [createDerive(), textDocument({ type: "text/plain", text })];
  const columns = (query.aggregate ?? []).flatMap(({ column }) => column ?? []);
  const { table } = chooseTable(tablesNamed(await derive(document, TABLES), sheet), columns);
  return runQuery(await derive(document, table.data), { limit: 100, ...query });
}
const sum = (column = "Amount") => ({ aggregate: [{ fn: "sum", column }] });
const where = (column, op, value) => ({ where: [{ column, op, value }] });
const QUARTERS = { groupBy: ["date:quarter"], aggregate: [{ fn: "sum", column: "AMOUNT" }, { fn: "count" }] };

const HEADER = "Date,Region,Amount\n";
const ROWS = "2027-01-31,North,1234.56\n2027-02-15,South,0.1\n2027-04-02,North,-20\n";

describe("a file as people keep it gives the same answer as a clean one", () => {
  test.each(
    Object.entries({
      clean: HEADER + ROWS,
      "Windows and old Mac line ends": `${HEADER.replace("\n", "\r")}${ROWS.replaceAll("\n", "\r\n")}`,
      "a title and blank rows": `Sales, first half\n\n,,\n${HEADER}\n${ROWS}\n,,\n`,
      "the details of an export": `Report,Sales\nExported,2027-05-01\n\n${HEADER}${ROWS}`,
      "groups above the header": `When,What,\n${HEADER}${ROWS}`,
      "units below the header": `${HEADER},,EUR\n${ROWS}`,
      "dashes below the header": `${HEADER}----,-,---\n${ROWS}`,
      "a total": `${HEADER}${ROWS}Total,,1214.66\n`,
      "a total with no label": `${HEADER}${ROWS},,1214.66\n`,
      "a total on top": `${HEADER}Grand total,,1214.66\n${ROWS}`,
      subtotals: `${HEADER}2027-01-31,North,1234.56\n2027-02-15,South,0.1\n,Q1 total,1234.66\n2027-04-02,North,-20\n,Q2 total,-20\n`,
      "a repeated header": `${HEADER}${ROWS.replace("\n", `\n\n${HEADER}`)}`,
      "a remark at the foot": `${HEADER}${ROWS}\nSource: the ledger\n`,
      "a separator line": `sep=;\n${(HEADER + ROWS).replaceAll(",", ";")}`,
      tabs: (HEADER + ROWS).replaceAll(",", "\t"),
      "quotes and spaces":
        '"Date" , "Region", Amount \n2027-01-31, "North, East", "1,234.56"\n2027-02-15, "So""uth\n", .1\n2027-04-02,x,-2e1'.replace(
          '" ,',
          '",',
        ),
      German:
        "Umsatz, netto\nDate;Region;Amount\n31.01.2027;Nord;1.234,56 €\n15.02.2027;Süd;0,10 €\n02.04.2027;Nord;-20,00 €\nSumme;;1.214,66 €",
      American:
        'Date,Region,Amount\n1/31/2027,North,"$1,234.56"\n2/15/27,South,$0.10\n4/2/2027 11:59 PM,North,($20.00)',
      French: "Date;Region;Amount\n31/01/2027;Nord;1\u202f234,56\n15 févr. 2027;Sud;0,1\n02/04/2027;Nord;−20",
      Japanese: "Date,Region,Amount\n2027年1月31日,東,１２３４.５６\n2027/02/15,西,0.1\n2027/4/2,東,20-\n合計,,1214.66",
    }),
  )("%s", async (_, text) => {
    expect((await ask(text, QUARTERS)).rows).toEqual([
      ["2027-Q1", 1234.66, 2],
      ["2027-Q2", -20, 1],
    ]);
  });
});

test("a total row is named, and a customer called Total is data", async () => {
  const rows = "Customer,Country,Amount\nTotal,France,10\nTotal Energies,France,5\nBP,UK,7\n";
  expect(await ask(`${rows}TOTAL,,22\n`, sum())).toMatchObject({
    rows: [[22]],
    notes: expect.arrayContaining([expect.stringMatching(/Left out as a total.*row 5 \("TOTAL"\)/)]),
  });
});

test("sums are exact", async () => {
  expect((await ask(`Amount\n${"0.1\n".repeat(1000)}0.0000001\n`, sum())).rows).toEqual([[100.0000001]]);
  const large = await ask("Amount\n9007199254740991\n0.01\n", sum());
  expect(large.notes.join()).toContain("9007199254740991.01");
});

test("cells that are not numbers are counted, never taken for zero", async () => {
  const { rows, notes } = await ask("Item,Amount\na,4\nb,n/a\nc,about 5\nd,\ne,2\nf,3\n", {
    aggregate: [{ fn: "avg", column: "Amount" }],
  });
  expect([rows, notes]).toEqual([[[3]], [expect.stringMatching(/^2 cells in "Amount" are not numbers.*row 3, 4/)]]);
});

test("what can be read in two ways is refused with its cause and the way to settle it", async () => {
  const text = "Date;Amount\n01/02/2027;1.234\n03/02/2027;2.000\n";
  await expect(ask(text, { groupBy: ["Date:month"] })).rejects.toThrow(/ambiguous.*"01\/02\/2027" \(row 2\).*Date:dmy/);
  await expect(ask(text, sum())).rejects.toThrow(/ambiguous.*Amount:decimal_comma/);
  expect((await ask(text, { groupBy: ["Date:dmy:month"], ...sum("Amount:decimal_comma") })).rows).toEqual([
    ["2027-02", 3234],
  ]);
  expect((await ask(text)).rows[0]).toEqual(["01/02/2027", "1.234"]);
  await expect(ask(HEADER + ROWS, where("Date", ">", "01/02/2027"))).rejects.toThrow(/ambiguous/);
});

test.each([
  ["=", "2027-Q1", 2],
  ["<=", "2027-03-31", 2],
  [">", "2027-03", 1],
  ["=", "2027", 3],
  ["!=", "31.03.2027", 2],
])("a date %s %s stands for its whole period", async (op, value, count) => {
  const text = "Date,N\n2027-01-01,1\n2027-03-31 23:30,2\n2027-04-01,4\n";
  expect((await ask(text, where("Date", op, value))).matchedRows).toBe(count);
});

test("a mistake gets its cause, and never an empty answer", async () => {
  const text = HEADER + ROWS;
  await expect(ask(text, sum("Revenue"))).rejects.toThrow('The columns are "Date", "Region", "Amount"');
  await expect(ask(text, sum("Region"))).rejects.toThrow('holds no numbers, but values such as "North"');
  await expect(ask(text, where("Amount", ">", "lots"))).rejects.toThrow("is not one");
  await expect(ask(text, where("Region", ">", "2027-01-01"))).rejects.toThrow("holds no dates");
  await expect(ask(text, { groupBy: ["Amount:year"] })).rejects.toThrow("Amount:serial");
  await expect(ask(`${HEADER}a,"b,1\n${ROWS}`)).rejects.toThrow(/Row 2 .* never closed/);
  expect((await ask(text, where("Region", "=", "N"))).notes.join()).toContain('"North", "South"');
});

test("codes keep their zeros, and mixed currencies and percentages are told", async () => {
  const text = "Zip,Amount,Share\n01234,$5,12%\n10115,€7,3%\n";
  expect((await ask(text)).rows[0]).toEqual(["01234", 5, 0.12]);
  expect((await ask(text, sum())).notes.join()).toContain('mixes "$", "€"');
  expect((await ask(text, sum("Share"))).notes.join()).toContain('"12%" is the number 0.12');
});

test("values that differ only in case are one, and those that only look alike are pointed out", async () => {
  const text = "Region,Amount\nNorth,1\nNORTH,2\nNorth.,4\n";
  expect((await ask(text, { groupBy: ["Region"], ...sum() })).rows).toEqual([
    ["North", 3],
    ["North.", 4],
  ]);
  expect((await ask(text, where("Region", "=", "north"))).notes.join()).toContain(
    '"north", "North." in "Region" look alike',
  );
});

test("two tables in one sheet are never added together", async () => {
  const text = "Item,Amount\nRent,10\nFood,5\n\nIncome\nSource,Amount\nWages,100\n";
  await expect(ask(text, sum())).rejects.toThrow(/Several tables.*\(row 1\).*\(row 6\)/);
  expect((await ask(text, sum(), "(row 6)")).rows).toEqual([[100]]);
});

test("the same header after a total begins another table, such as the year before", async () => {
  const year = (title, amount) => `${title}\nZone,Amount ^(a)\nEast,${amount}\nWest,1\nTotal,${amount + 1}\n`;
  const text = year("In 2027", 5) + year("In 2026", 3);
  await expect(ask(text, sum())).rejects.toThrow(/"\(row 2\)", titled "In 2027".*"\(row 7\)", titled "In 2026"/);
  expect((await ask(text, sum(), "(row 7)")).rows).toEqual([[4]]);
});

test("a group's name is put before a column's only where it plainly covers it", async () => {
  const rows = "Zone,Sales,Cost,Sales,Cost\nEast,1,2,3,4\n";
  expect((await ask(`,This year,,Last year,\n${rows}`)).columns[3]).toBe("Last year Sales");
  expect((await ask(`,,This year,,Last year\n${rows}`)).columns.slice(2, 4)).toEqual([
    "This year Cost",
    "Last year Sales",
  ]);
  expect((await ask(`,,This year,Last year,Draft\n${rows}`)).columns[3]).toBe("Sales (D)");
  expect((await ask(`In CHF,,This year,,\n${rows}`)).columns[3]).toBe("Sales (D)");
});

test("blanks that may stand for the value above are pointed out", async () => {
  const { notes } = await ask("Region,Item,Amount\nNorth,a,1\n,b,2\nSouth,c,4\n,d,8\n", where("Region", "=", "North"));
  expect(notes.join()).toContain('"Region" is empty in 2 rows');
});

test("years can head columns, and a table with no header keeps its first row", async () => {
  expect((await ask("Region,2026,2027\nNorth,5,7\nSouth,1,2\n", sum("2027"))).rows).toEqual([[9]]);
  expect((await ask("North,5\nSouth,1\n", sum("B"))).rows).toEqual([[6]]);
});

test("an answer that is cut short says so", async () => {
  const text = `N,Text\n${Array.from({ length: 900 }, (_, n) => `${n},${"word ".repeat(30)}`).join("\n")}`;
  const { rows, matchedRows, notes } = await ask(text, { limit: 1000 });
  expect([matchedRows, notes]).toEqual([900, [expect.stringContaining(`first ${rows.length} of 900 rows`)]]);
});
