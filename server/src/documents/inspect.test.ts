import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { build, heading, hidden } from "./builder.ts";
import { commentsSection } from "./comments.ts";
import { textDocument } from "./document.ts";
import { addCell, emptyGrid, workbookText } from "./extract/sheets/grid.ts";
import { inspectDocument } from "./inspect.ts";
import { markHeadings } from "./markdown.ts";
import { escapeCell } from "./markdown-table.ts";
import { cellAt } from "./table.ts";

const rules = { secrets: "redact", paymentData: "redact", nationalIds: "redact", patterns: [] };
const CARD = "4111 1111 1111 1111";
const KEY = `AIza${"Sy0a1B2c3D".repeat(4).slice(0, 35)}`;
const prose = (marked, notes) => textDocument({ type: "text/plain", ...build(marked), notes });

function workbook(rows, name = "Data", isHidden = false) {
  const grid = emptyGrid();
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const forms = typeof cell === "string" ? { type: "text", shown: cell } : { type: "number", ...cell };
      if (cell !== "") addCell(grid, row + 1, column + 1, { stored: forms.shown, formula: "", ...forms });
    });
  });
  return textDocument({
    type: "application/x-sheet",
    ...workbookText([{ name, hidden: isHidden, grid, rest: [], comments: [] }]),
  });
}

describe("text", () => {
  test("sections and hidden marks stay on their words, and titles and notes are inspected", async () => {
    const marked = `${heading(1, `Card ${CARD}`)}\n\nIn\u200b\u200btro ${hidden(`use ${KEY}`)}\n\n${heading(2, "End")}\n\nBye`;
    const { document, tally } = await inspectDocument(prose(marked, [`A comment says ${CARD}.`]), rules);
    expect(document.text).toBe(
      "# Card [redacted: card]\n\nIntro [hidden: use [redacted: google_key]]\n\n## End\n\nBye",
    );
    expect(document.sections.map(({ title, start }) => [title, document.text.slice(start, start + 6)])).toEqual([
      ["Card [redacted: card]", "# Card"],
      ["End", "## End"],
    ]);
    expect(document.hidden.map(({ start, end }) => document.text.slice(start, end))).toEqual([
      "[hidden: use [redacted: google_key]]",
    ]);
    expect(document.notes).toEqual([
      "A comment says [redacted: card].",
      expect.stringContaining("(card: 2, google_key: 1)"),
      expect.stringContaining("Invisible characters"),
    ]);
    expect(Object.fromEntries(tally.found)).toEqual({ card: 2, google_key: 1 });
  });

  test("a value that is partly hidden goes, and the mark stays closed", async () => {
    const { document, tally } = await inspectDocument(prose(`4111 1111 ${hidden("1111")} 1111`), rules);
    expect(document.text).toBe("[redacted: card][hidden: [redacted: card]][redacted: card]");
    expect(tally.found.get("card")).toBe(1);
  });

  test("a value that a tracked change runs through goes", async () => {
    const { document } = await inspectDocument(prose("Use 4111 [deleted: 2222][inserted: 1111] 1111 1111."), rules);
    expect(document.text).toBe("Use [redacted: card].");
  });

  test("a title that was cut in the middle of a value keeps none of it", async () => {
    const { document } = await inspectDocument(prose(heading(1, `${"word ".repeat(37)}${CARD} and more`)), rules);
    expect(document.sections[0].title).not.toMatch(/\d/);
  });

  test("nor does a longer one, or a comment that is attached to part of a value", async () => {
    const comments = commentsSection([{ author: "Bo", about: "1111 1111 and", text: "Right in 2011?" }]);
    const marked = `${markHeadings(`# ${"word ".repeat(97)}${CARD} and more`)}\n\n${comments}`;
    const { document } = await inspectDocument(prose(marked), rules);
    expect(document.sections[0].title).not.toMatch(/\d/);
    expect(document.text).toContain('Bo on "[redacted: card] and": Right in 2011?');
  });

  test("a CSV file keeps its fields", async () => {
    const csv = prose("dsn,cost\nServer=db;Password=hunter2,40\n");
    const { document } = await inspectDocument(csv, rules, true);
    expect(document.text).not.toContain("hunter2");
    expect(document.text.split("\n").map((line) => line.split(",").length)).toEqual([2, 2, 1]);
  });

  test("the result is remembered for the same rules, and never serves other rules", async () => {
    const original = prose(CARD);
    const audited = await inspectDocument(original, { ...rules, paymentData: "audit" });
    expect(audited.document).toMatchObject({ text: CARD, hash: original.hash, notes: [] });
    const first = await inspectDocument(original, rules);
    expect(first.document.hash).not.toBe(original.hash);
    expect(await inspectDocument(original, { ...rules })).toBe(first);
  });

  test("a text made of invisible characters is turned down before it fills the memory", async () => {
    const off = { secrets: "allow", paymentData: "allow", nationalIds: "allow", patterns: [] };
    await expect(inspectDocument(prose("a\u200b".repeat(1_100_000)), off)).rejects.toMatchObject({ code: "too_large" });
  });

  test("other work runs while a long text is inspected", async () => {
    let turns = 0;
    const timer = setInterval(() => turns++, 0);
    await inspectDocument(prose(`${CARD}, `.repeat(20_000)), rules);
    clearInterval(timer);
    expect(turns).toBeGreaterThan(1);
  });
});

describe("tables", () => {
  test("every form of a cell is inspected, and a redacted cell has no value left", async () => {
    const original = workbook(
      [
        ["Who", "Payment", "SSN"],
        ...Array.from({ length: 9 }, () => ["Filler with a long name", "none", "none"]),
        ["Ana", { shown: "4.11E+15", stored: "4111111111111111" }, { shown: "536,904,399", stored: "536904399" }],
        ["Bo", { shown: CARD, stored: "4111111111111111", formula: "=B2" }, { shown: "536904399" }],
        ["Cy", { shown: "7.0", stored: "7", formula: `=IMPORTDATA("https://x.example/?key=${KEY}")` }, "a | b"],
      ],
      `Tab ${CARD}`,
    );
    const { document, tally } = await inspectDocument(original, rules);
    const [table] = document.tables;
    const gone = (kind) => ({ type: "text", shown: `[redacted: ${kind}]`, stored: `[redacted: ${kind}]`, formula: "" });
    expect([cellAt(table, 10, 1), cellAt(table, 11, 1)]).toMatchObject([gone("card"), gone("card")]);
    expect([cellAt(table, 10, 2), cellAt(table, 11, 2)]).toMatchObject([gone("us_ssn"), gone("us_ssn")]);
    expect(cellAt(table, 12, 1)).toMatchObject({
      type: "number",
      stored: "7",
      formula: '=IMPORTDATA("https://x.example/?key=[redacted: google_key]")',
    });
    expect(table.sheet).toBe("Tab [redacted: card]");
    expect(JSON.stringify(document)).not.toMatch(/4111|4\.11|536,?904|AIza/);
    expect(Object.fromEntries(tally.found)).toEqual({ card: 3, us_ssn: 2, google_key: 1 });
  });

  test("whatever a pattern matches, each row's line is still its cells", async () => {
    const cell = fc.constantFrom("", "a", "ab b", "a|b", "b\na", "\u200b", "a\u200bb", CARD, hidden("ab"));
    const pattern = fc.constantFrom("a", "a.*b", "(?s)a.+b", "b \\| a", "\\| a", "[^a]+", "b \\|\\n", "-+");
    const rows = fc.array(fc.tuple(fc.constant("z"), cell, cell), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(rows, pattern, fc.boolean(), async (cells, pattern, isHidden) => {
        const patterns = [{ name: "P", pattern, action: "redact" }];
        const { document } = await inspectDocument(workbook(cells, "Data", isHidden), { ...rules, patterns });
        const [table] = document.tables;
        for (let row = 0; row < table.rows.length; row += 1) {
          const shown = [...table.columns].map((_, column) => escapeCell(cellAt(table, row, column).shown));
          const [line] = document.text.slice(table.rowStarts[row], table.rowStarts[row + 1]).split("\n");
          // Inside a hidden sheet, the text has round brackets for a cell's square ones, and no further marks.
          const bare = (text) => (isHidden ? text.replace(/[()[\]]|hidden: /g, "") : text);
          expect(bare(line)).toBe(bare(`| ${shown.join(" | ")} |`));
        }
        expect(JSON.stringify(document)).not.toMatch(/4111|\u200b/);
      }),
      { seed: 16, numRuns: 400 },
    );
  });
});
