import { describe, expect, test } from "vitest";
import { openDocument, style } from "../../../../test/fixtures/opendocument.ts";
import { saved } from "../../../../test/fixtures/source.ts";
import { budgetXlsx, workbook } from "../../../../test/fixtures/xlsx.ts";
import { cellAt } from "../table.ts";
import { extract } from "./extract.ts";

const read = (bytes) => extract({ bytes, expected: "document" });
const cellsOf = (table) =>
  [...table.rows].map((_, row) => [...table.columns].map((_, column) => cellAt(table, row, column)));
const forms = async (bytes, form = "shown") =>
  cellsOf((await read(bytes)).tables[0]).map((row) => row.map((cell) => cell[form]));

test.each([
  ["xlsx", budgetXlsx()],
  ["ods", saved("budget.ods")],
])("the tables of an %s have typed cells at their real places", async (_format, bytes) => {
  const { tables, text, sections } = await read(bytes);
  expect(sections.map(({ title }) => title)).toEqual(["Budget", "Spare", "Third", "Comments"]);
  expect(cellsOf(tables[0])[1].map(({ type, shown, stored }) => [type, shown, stored])).toEqual([
    ["text", "[Bolts](https://example.com/bolts)", "Bolts"],
    ["number", "12.5%", "0.125"],
    ["number", "$1,234.50", "1234.5"],
    ["date", "2027-03-01", "2027-03-01"],
  ]);
  expect(text.slice(tables[0].rowStarts[1], tables[0].rowStarts[2])).toMatch(/^\| \[Bolts\].* 2027-03-01 \|$/);
  expect([tables[2].hidden, [...tables[2].rows], [...tables[2].columns]]).toEqual([true, [3], [2, 3]]);
  expect(text.slice(tables[2].rowStarts[0])).toMatch(/^\| The answer/);
});

describe("an xlsx", () => {
  const sheet = (rows, more = {}, parts = {}) => workbook([{ name: "S", rows, ...more }], { parts });
  const rich = (...runs) => ({
    xml: ` t="inlineStr"><is>${runs.map(([text, font]) => `<r>${font ? `<rPr>${font}</rPr>` : ""}<t>${text}</t></r>`).join("")}</is>`,
  });
  const formula = (text, value, more = "") => ({ xml: ` t="str"><f${more}>${text}</f><v>${value}</v>` });

  test.each([
    [[-45, "0.00;[Red]0.00"], "-45.00"],
    [[-45, '0 "kg (net)";[Red]0 "kg (net)"'], "-45 kg (net)"],
    [[-45, "0;(0)"], "(45)"],
    [[-45, "0;0-"], "45-"],
    [[-0.001, "0.0;0.0"], "0.0"],
    [[8, "[White]0"], "[hidden: 8]"],
    [rich(["10"], ["-3", '<vertAlign val="superscript"/>']), "10^-3"],
    [rich(["2 "], ["m", '<rFont val="Symbol"/>'], ["l"]), "2 μl"],
    [rich(["Due "], ["never", '<color theme="0"/>']), "Due [hidden: never]"],
    [rich(["May", "<strike/>"], [" June"]), "~~May~~ June"],
    [formula('HYPERLINK("https://example.com/"&amp;B1,"Open")', "Open"), "[Open](https://example.com/41)"],
    [formula('HYPERLINK(LOWER(B1),"Open")', "Open"), '[Open](=HYPERLINK(LOWER(B1),"Open"))'],
  ])("shows %j as %s", async (cell, text) => expect((await forms(sheet([[cell, 41]])))[0][0]).toBe(text));

  test("marks hidden rows and columns, and what a merged cell covers, and keeps their values", async () => {
    const bytes = sheet(
      [
        [1, 2, 3],
        [4, 5, 6],
        [7, 8, 9],
      ],
      {
        before: '<cols><col min="3" max="3" hidden="1"/></cols>',
        hiddenRows: [2],
        after: '<mergeCells><mergeCell ref="A3:B3"/></mergeCells>',
      },
    );
    expect(await forms(bytes, "hidden")).toEqual([
      [false, false, true],
      [true, true, true],
      [false, true, true],
    ]);
    expect((await forms(bytes, "stored")).join()).toBe("1,2,3,4,5,6,7,8,9");
    expect((await read(bytes)).text).toContain("| 7 | [hidden: 8] | [hidden: 9] |");
  });

  test("goes by a cell's font and fill", async () => {
    const styles = `<styleSheet><fonts><font/><font><color rgb="FFFFFFFF"/></font><font><strike/></font></fonts><fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FF003366"/></patternFill></fill></fills>
      <cellXfs><xf/><xf fontId="1"/><xf fontId="1" fillId="1"/><xf fontId="2"/></cellXfs></styleSheet>`;
    const cells = [1, 2, 3].map((n) => ({ xml: ` s="${n}"><v>${n}</v>` }));
    expect(await forms(sheet([cells], {}, { "xl/styles.xml": styles }))).toEqual([["[hidden: 1]", "2", "~~3~~"]]);
  });

  test("gives a formula that was filled down in each of its cells", async () => {
    const shared = ' t="shared" si="0"';
    const bytes = sheet([[formula('B1*$C$1+LOG10(SUM(D:D))&amp;"A1"', "x", shared)], [null, formula("", "y", shared)]]);
    expect((await forms(bytes, "formula")).flat().filter(Boolean)).toEqual([
      '=B1*$C$1+LOG10(SUM(D:D))&"A1"',
      '=C2*$C$1+LOG10(SUM(E:E))&"A1"',
    ]);
  });

  test("gives a thread once, with its replies", async () => {
    const links = { threads: ["threadedComment", "../threads.xml"], notes: ["comments", "../notes.xml"] };
    const { text } = await read(
      sheet(
        [["Rent"]],
        { links },
        {
          "xl/threads.xml":
            '<list><threadedComment ref="A1" dT="2027-03-01T09:00:00" done="1"><text>High?</text></threadedComment><threadedComment ref="A1"><text>No</text></threadedComment></list>',
          "xl/notes.xml":
            '<comments><comment ref="A1"><text><t>A copy for older programs</t></text></comment></comments>',
        },
      ),
    );
    expect(text.split("## Comments\n\n")[1]).toBe(
      '- (resolved) S!A1, Someone on "Rent": High? (2027-03-01) / Reply from Someone: No',
    );
  });
});

describe("an ods", () => {
  const STYLES = [
    style("table-cell", "white", { text: 'fo:color="#ffffff"' }),
    style("table-cell", "header", { "table-cell": 'fo:background-color="#003366"' }, "white"),
    '<style:style style:family="table-cell" style:name="losses" style:data-style-name="N"/><number:number-style style:name="Gain"/>',
    '<number:number-style style:name="N"><style:text-properties fo:color="#ffffff"/><style:map style:condition="value()&gt;=0" style:apply-style-name="Gain"/></number:number-style>',
    style("text", "up", { text: 'style:text-position="33% 58%"' }),
  ].join("");
  const sheet = (content) =>
    openDocument("spreadsheet", `<table:table table:name="S">${content}</table:table>`, STYLES);
  const cell = (attributes, text) => `<table:table-cell ${attributes}><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, attributes = "") => `<table:table-row ${attributes}>${cells}</table:table-row>`;
  const float = (value) => `office:value-type="float" office:value="${value}"`;

  test.each([
    [float(-45), "45,00 €", { shown: "-45,00 €", stored: "-45" }],
    [`${float(-2)} table:style-name="losses"`, "-2", { shown: "[hidden: -2]" }],
    [`${float(2)} table:style-name="losses"`, "2", { shown: "2" }],
    [float(7), "", { shown: "[hidden: 7]", hidden: true }],
    ["", '10<text:span text:style-name="up">6</text:span>', { shown: "10^6", stored: "10^6" }],
    ['table:style-name="white"', "a", { shown: "[hidden: a]", stored: "a" }],
    ['table:style-name="header"', "a", { shown: "a" }],
    ['office:value-type="time" office:time-value="PT36H00M00S"', "36:00", { type: "number", stored: "1.5" }],
    ['office:value-type="boolean" office:boolean-value="true"', "WAHR", { type: "boolean", stored: "TRUE" }],
    [`${float(3)} table:formula="of:=SUM([.A2:.B3];[$Costs.$C$1])"`, "3", { formula: "=SUM(A2:B3,Costs!$C$1)" }],
    [
      'table:formula="of:=HYPERLINK(&quot;https://example.com/4&quot;;&quot;Open&quot;)"',
      "Open",
      { shown: "[Open](https://example.com/4)" },
    ],
  ])("reads a cell with %s", async (attributes, text, expected) => {
    expect(cellAt((await read(sheet(row(cell(attributes, text))))).tables[0], 0, 0)).toMatchObject(expected);
  });

  test("marks hidden rows and columns, and counts repeated ones", async () => {
    const pair = cell('table:number-columns-repeated="2"', "a");
    const bytes = sheet(
      `<table:table-column/><table:table-column table:visibility="collapse"/>${row(pair)}${row("<table:table-cell/>", 'table:number-rows-repeated="900"')}${row(pair, 'table:visibility="filter"')}`,
    );
    expect(await forms(bytes, "hidden")).toEqual([
      [false, true],
      [true, true],
    ]);
    expect([...(await read(bytes)).tables[0].rows]).toEqual([1, 902]);
  });
});
