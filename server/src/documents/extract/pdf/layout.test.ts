import fc from "fast-check";
import { expect, test } from "vitest";
import { pdf, show } from "../../../../../test/fixtures/pdf.ts";
import { extract } from "../extract.ts";

const read = (drawn, page = {}) =>
  extract({ bytes: pdf([{ content: drawn.join("\n"), ...page }]), expected: "document" });
const textOf = async (drawn, page) => (await read(drawn, page)).text;
const flat = (text) => text.replace(/\s+/g, " ");
const stack = (lines, x, y = 700) => lines.map((line, n) => show(line, x, y - 12 * n));
const cellsOf = (text) =>
  text
    .split("\n")
    .filter((line) => line.startsWith("|") && !line.startsWith("| ---"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
const DIGIT_WIDTH = 5.56;

const LEFT = [
  "The buyer sends an order for the",
  "goods and the seller confirms it",
  "within two days of its arrival, or",
  "the order lapses with no notice.",
];
const RIGHT = [
  "The seller packs the goods and",
  "hands them to the carrier, who",
  "bears the risk from then on until",
  "the buyer has signed for them.",
];
const THIRD = ["Any dispute goes to the court of", "the town where the seller trades."];

test.each([
  ["one after the other", [...stack(LEFT, 60), ...stack(RIGHT, 240)]],
  ["from the right", [...stack(RIGHT, 240), ...stack(LEFT, 60)]],
  ["line by line", stack(LEFT, 60).flatMap((line, n) => [line, stack(RIGHT, 240)[n]])],
  ["at different heights", [...stack(LEFT, 60), ...stack(RIGHT, 240, 705)]],
])("short columns that are drawn %s are read in turn", async (_name, drawn) => {
  expect(flat(await textOf(drawn))).toBe([...LEFT, ...RIGHT].join(" "));
});

test("three columns stand between the page's header and footer", async () => {
  const edges = [show("Terms", 60, 760), show("March", 420, 760), show("Acme", 60, 40), show("Page one", 420, 40)];
  const text = await textOf([...edges, ...stack(LEFT, 60), ...stack(RIGHT, 240), ...stack(THIRD, 420)]);
  expect(flat(text)).toBe(["Terms March", ...LEFT, ...RIGHT, ...THIRD, "Acme Page one"].join(" "));
});

test("a page that is drawn on its side reads the same", async () => {
  const drawn = ["0 1 -1 0 792 0 cm", ...stack(LEFT, 60), ...stack(RIGHT, 240)];
  expect(flat(await textOf(drawn, { entries: "/Rotate 90" }))).toBe([...LEFT, ...RIGHT].join(" "));
});

test("passages that stand side by side between other lines are read in turn", async () => {
  const [from, to] = [
    ["From", "Acme", "Leeds"],
    ["To", "Bolt", "Bonn"],
  ];
  const drawn = [
    ...stack(from, 60),
    ...stack(to, 240),
    show("Terms", 60, 660),
    ...stack(LEFT, 60, 644),
    ...stack(RIGHT, 215, 644),
  ];
  expect(flat(await textOf(drawn))).toBe([...from, ...to, "Terms", ...LEFT, ...RIGHT].join(" "));
});

test("a list is not a table, and a slanted watermark stays out of its lines", async () => {
  const items = ["Order the goods", "Pay for them"].flatMap((item, n) => [
    show(`${n + 1}.`, 60, 700 - 12 * n),
    show(item, 90, 700 - 12 * n),
  ]);
  const watermark = "BT /F 40 Tf 0.7 0.7 -0.7 0.7 80 660 Tm (DRAFT) Tj ET";
  expect(await textOf([...items.toSpliced(1, 0, watermark)])).toBe("1. Order the goods\n2. Pay for them\n\nDRAFT");
});

test("every cell of a sparse table keeps its row and column, however it is ruled, aligned and drawn", async () => {
  const cell = fc.option(fc.nat(999_999).map(String), { nil: "", freq: 2 });
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 2, maxLength: 8 });
  const style = fc.record({ ruled: fc.boolean(), right: fc.boolean(), byColumn: fc.boolean() });
  const property = fc.asyncProperty(rows, style, async (figures, { ruled, right, byColumn }) => {
    const table = [
      ["Item", "1001", "1002", "1003"],
      ...figures.map((row, n) => [`Part ${n}`, ...row]),
      ["Total", "1", "2", "3"],
    ];
    const cells = table.flatMap((row, y) => row.map((text, x) => ({ text, x, y })));
    const drawn = cells
      .toSorted((a, b) => (byColumn ? a.x - b.x : 0))
      .map(({ text, x, y }) => {
        const left = 60 + 80 * x + (right && x > 0 ? 70 - DIGIT_WIDTH * text.length : 0);
        return `${ruled ? `${56 + 80 * x} ${696 - 14 * y} 80 14 re S` : ""} ${show(text, left, 700 - 14 * y)}`;
      });
    expect(cellsOf(await textOf([...drawn, show("7", 300, 40)]))).toEqual(table);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("text that wraps in a cell stays in its row", async () => {
  const row = (y, ...cells) => cells.flatMap((lines, x) => stack(lines, 60 + 150 * x, y));
  const drawn = [
    ...row(700, ["Item"], ["Terms"], ["Fee"]),
    ...row(684, ["Support"], ["Answers within a day,", "Monday to Friday"], ["90.00"]),
    ...row(656, ["Hosting and", "Backups"], ["Two sites"], ["40.00"]),
    ...row(628, ["Training"], ["On request"], ["15.00"]),
  ];
  expect(cellsOf(await textOf(drawn))).toEqual([
    ["Item", "Terms", "Fee"],
    ["Support", "Answers within a day, Monday to Friday", "90.00"],
    ["Hosting and Backups", "Two sites", "40.00"],
    ["Training", "On request", "15.00"],
  ]);
});

const STATEMENT = [
  ["Details", "Out", "In"],
  ["Rent", "900", ""],
  ["Salary", "", "2100"],
  ["Power", "80", ""],
];

test.each([
  [
    "rules only between its columns",
    [
      ...[56, 156, 256].map((x) => `${x} 696 100 14 re ${x} 640 100 56 re S`),
      ...STATEMENT.flatMap((row, y) => row.map((text, x) => show(text, 60 + 100 * x, 700 - 14 * y))),
    ],
  ],
  [
    "names at the left and figures at the right",
    STATEMENT.flatMap((row, y) =>
      row.map((text, x) =>
        show(text, 60 + 100 * x + (x > 0 && y > 0 ? 85 - DIGIT_WIDTH * text.length : 0), 700 - 14 * y),
      ),
    ),
  ],
  [
    "typed spaces",
    STATEMENT.map((row, y) => show(row.map((text) => text.padEnd(9)).join(""), 60, 700 - 12 * y, 10, "M")),
  ],
])("a statement with %s tells paid in from paid out", async (_name, drawn) => {
  expect(cellsOf(await textOf(drawn))).toEqual(STATEMENT);
});

test.each([
  ["several rows", [STATEMENT[1], STATEMENT[3]], false],
  ["one row", [STATEMENT[2]], false],
  ["ruled rows", [STATEMENT[1], STATEMENT[3]], true],
])("a table that goes on overleaf with %s keeps its empty columns", async (_name, rest, ruled) => {
  const cell = (text, x, y) =>
    `${ruled ? `${56 + 100 * x} ${696 - 14 * y} 100 14 re S` : ""} ${show(text, 60 + 100 * x, 700 - 14 * y)}`;
  const page = (rows) => ({ content: rows.flatMap((row, y) => row.map((text, x) => cell(text, x, y))).join(" ") });
  const { text } = await extract({ bytes: pdf([page(STATEMENT), page(rest)]), expected: "document" });
  expect(cellsOf(text)).toEqual([...STATEMENT, ...rest]);
});

test("column names that are set on their side stay over their columns", async () => {
  const sideways = (text, x) => `BT /F 10 Tf 0 1 -1 0 ${x} 700 Tm (${text}) Tj ET`;
  const rows = STATEMENT.slice(1).flatMap((row, y) => row.map((text, x) => show(text, 60 + 100 * x, 686 - 14 * y)));
  const drawn = [show("Details", 60, 700), sideways("Paid", 166), sideways("out", 178), sideways("In", 270), ...rows];
  expect(cellsOf(await textOf(drawn))).toEqual([["Details", "Paid out", "In"], ...STATEMENT.slice(1)]);
});

test("a right-to-left table begins at its right", async () => {
  const drawn = [
    show("dc", 60, 700, 10, "U"),
    show("ba", 160, 700, 10, "U"),
    show("12", 60, 686),
    show("aa", 160, 686, 10, "U"),
  ];
  expect(cellsOf(await textOf(drawn))).toEqual([
    ["אב", "גד"],
    ["אא", "12"],
  ]);
});

test("rows that make no clean table keep their places, with a note", async () => {
  const row = (y, ...cells) => cells.map(([text, x]) => show(text, x, y, 10, "M"));
  const { text, notes } = await read([
    ...row(700, ["Item", 60], ["Out", 120], ["In", 160]),
    ...row(688, ["Rent", 60], ["900", 120], ["5", 160]),
    ...row(676, ["Loan", 60], ["1,000,000", 120]),
  ]);
  expect(text).toBe("```\nItem        Out     In\nRent        900     5\nLoan        1,000,000\n```");
  expect(notes).toEqual([expect.stringMatching(/lined up with spaces: 1\./)]);
});

test("words that are scattered anywhere all come out, once each", async () => {
  const place = fc.record({
    x: fc.integer({ min: 20, max: 540 }),
    y: fc.integer({ min: 500, max: 700 }),
    size: fc.constantFrom(7, 10, 16),
  });
  const property = fc.asyncProperty(
    fc.array(place, { minLength: 1, maxLength: 60, size: "max" }),
    fc.boolean(),
    async (places, ruled) => {
      const words = places.map((_, n) => `W${100 + n}x`);
      const grid = ruled ? [100, 200, 300].flatMap((x) => [520, 560, 600].map((y) => `${x} ${y} 100 40 re S`)) : [];
      const text = await textOf([...grid, ...places.map(({ x, y, size }, n) => show(words[n], x, y, size))]);
      expect(text.match(/W\d+x/g).sort()).toEqual(words);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
