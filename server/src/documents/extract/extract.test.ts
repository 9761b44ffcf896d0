import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { contractDocx, plainDocx } from "../../../../test/fixtures/docx.ts";
import { PNG } from "../../../../test/fixtures/package.ts";
import { roadmapPptx } from "../../../../test/fixtures/pptx.ts";
import { saved } from "../../../../test/fixtures/source.ts";
import { budgetXlsx, workbook } from "../../../../test/fixtures/xlsx.ts";
import { extract } from "./extract.ts";

const read = (bytes, expected = "unknown") => extract({ bytes, expected });
const shown = async (cell, options = {}) =>
  (await read(workbook([{ name: "S", rows: [[cell]] }], options))).text.split("\n")[2].slice(2, -2);

function rewrite(bytes, part, change) {
  const files = unzipSync(bytes);
  return zipSync({ ...files, [part]: strToU8(change(strFromU8(files[part]))) });
}

const CONTRACT = [
  "Indemnity is capped.[^1]",
  "[^1]: At twice the fees.",
  "Termination needs notice.",
  "| Bolts | 4.20 |",
  "Pay in [deleted: sixty][inserted: thirty] days.",
  "[hidden: Drafting aid]",
  "Signed in Lyon",
  "Up to 10^6 units",
  "Boxed warning",
  "- Confidential draft\n- Contract 7741",
  '": Ask legal & finance',
];
const BUDGET = [
  "## Budget\n\n| Item | Share | Cost | Due |",
  "| [Bolts](https://example.com/bolts) | 12.5% | $1,234.50 | 2027-03-01 |",
  'on "$1,234.50": Check the supplier',
  "Figures exclude tax",
  "## Spare\n\n(empty)",
  "## Third (hidden)\n\n[hidden: \n| The answer | 42 |",
];
const ROADMAP = [
  "# Slide 1\n\n## Roadmap",
  "> Speaker notes:\n>\n> Mention the budget",
  "Board only",
  "## Comments\n\n- Slide 1, Bo: June is safer",
  "# Slide 3 (hidden)",
  "| Design | 12 |",
];

test.each([
  ["docx", contractDocx(), [...CONTRACT, "(cost)/(hours)", "(picture)", "| East | 25% |"], /Pictures.*tracked.*hidden/],
  ["odt", saved("contract.odt"), CONTRACT, /Pictures.*tracked.*hidden/],
  ["doc", saved("contract.doc"), CONTRACT.slice(0, 4), /comments, headers.*checkboxes.*Hidden.*Superscripts/],
  ["xlsx", budgetXlsx(), [...BUDGET, "C2, Bo on", "Share by region"], /Charts/],
  ["ods", saved("budget.ods"), BUDGET, /Charts/],
  ["xls", saved("budget.xls"), ["| Bolts | 0.125 | 1234.5 | 2027-03-01 |"], /12\.5% reads 0\.125.*hidden sheets/],
  ["pptx", roadmapPptx(), [...ROADMAP, "# Slide 2\n\n(picture)", "| East | 25% |"], /Pictures/],
  ["odp", saved("roadmap.odp"), [...ROADMAP, "| East | 0.25 |"], /Pictures/],
])("a %s gives every fact, or names what is missing", async (_format, bytes, facts, notes) => {
  const document = await read(bytes);
  for (const fact of facts) expect(document.text).toContain(fact);
  expect(document.notes.join(" ")).toMatch(notes);
});

test("text in an element that is not known is kept", async () => {
  const unknown = "<x:new xmlns:x='urn:x'><w:p><w:r><w:t>Kept anyway</w:t></w:r></w:p></x:new></w:body>";
  const bytes = rewrite(plainDocx(["Known"]), "word/document.xml", (xml) => xml.replace("</w:body>", unknown));
  expect((await read(bytes)).text).toContain("Kept anyway");
});

test("the words of any docx paragraph come out once and in order", async () => {
  const words = fc.array(fc.stringMatching(/^[a-zéß東]{1,8}$/), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(fc.array(words, { minLength: 1 }), async (paragraphs) => {
    const lines = paragraphs.map((each) => each.join(" "));
    expect((await read(plainDocx(lines))).text).toBe(lines.join("\n\n"));
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

describe("a cell", () => {
  test.each([
    [[0.07, 9], "7%"],
    [[-1234.5, '#,##0.00 "€";(#,##0.00 "€")'], "(1,234.50 €)"],
    [[46447, 14], "2027-03-01"],
    [[46447.5, 22], "2027-03-01 12:00"],
    [[46447, 31], "2027-03-01"],
    [[46447, "d mmm yyyy"], "1 Mar 2027"],
    [[1.5, "[h]:mm"], "36:00"],
    [[501, "00000"], "00501"],
    [[7, ";;;"], "[hidden: 7]"],
    [123456789012345, "123456789012345"],
    [0.1 + 0.2, "0.3"],
    ["a|b\nc_x0041_", "a\\|b<br>cA"],
    [{ xml: ' t="b"><v>1</v>' }, "TRUE"],
    [{ xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' }, "#DIV/0!"],
    [{ xml: "><f>B1*2</f><v/>" }, "=B1*2"],
    [{ xml: ' t="inlineStr"><is><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></is>' }, "東京"],
  ])("%j reads %s", async (cell, text) => expect(await shown(cell)).toBe(text));

  test("in the 1904 date system shifts dates and not durations", async () => {
    expect(await shown([44985, 14], { date1904: true })).toBe("2027-03-01");
    expect(await shown([1.5, "[h]:mm"], { date1904: true })).toBe("36:00");
  });

  test("with an ambiguous date comes with its format", async () => {
    const { text, notes } = await read(workbook([{ name: "S", rows: [[[46447, "dd/mm/yyyy"]]] }]));
    expect([text.includes("01/03/2027"), notes]).toEqual([true, ["Dates are written as dd/mm/yyyy."]]);
  });

  test("reads the same under a namespace prefix", async () => {
    const prefixed = (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x=");
    const bytes = rewrite(budgetXlsx(), "xl/worksheets/sheet0.xml", prefixed);
    expect(await read(bytes)).toEqual(await read(budgetXlsx()));
  });
});

const WESTERN = "name,city,fee\r\nJosé Müller,Besançon,5 €\r\n“Renée”,São Paulo,£7\r\n";
test.each([
  ["utf-8", true, WESTERN],
  ["utf-8", false, `${WESTERN.repeat(3)}stray\0byte`],
  ["utf-16le", true, WESTERN],
  ["utf-16be", true, WESTERN],
  ["utf-16le", false, WESTERN],
  ["windows-1252", false, WESTERN],
  ["windows-1252", false, `${"1,Bob,London\n".repeat(40_000)}2,Renée,Zürich\n`],
  ["windows-1252", false, "Item,Cost\r\nOffice chairs,£1240.00\r\nTravel to London,£86.50\r\n"],
  ["windows-1250", false, "imię;miasto\nŁukasz Woźniak;Łódź\nTomáš Řehoř;Děčín\n"],
  ["utf-16le", true, '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
  ["windows-1251", false, "имя,город\nИван Петров,Москва\n"],
  ["shift_jis", false, "商品,数量\nねじ,三百個\n東京の倉庫,あり\n"],
])("text in %s (byte-order mark: %s) comes out unchanged", async (encoding, addBOM, text) => {
  expect((await read(iconv.encode(text, encoding, { addBOM }))).text).toBe(text);
});

// The detector takes both of these for Windows-1250, so the second has Ł for £. The note is all that tells of it.
test.each([
  ["windows-1250", "imię,miasto\nŁukasz,Łódź\n"],
  ["windows-1252", "name,fee\nBob,£40\n"],
])("a guess at the encoding of text in %s is named, with the remedy", async (encoding, text) => {
  const { notes } = await read(iconv.encode(text, encoding));
  expect(notes).toEqual([expect.stringMatching(/read as Windows-125\d.*currency signs.*save it as UTF-8/)]);
});

test("an empty text file says that it is", async () => {
  expect(await read(Buffer.of())).toMatchObject({ text: "", notes: ["The file is empty."] });
});

test("an image is passed on as it is, unless a model could not take it", async () => {
  expect(await read(PNG)).toEqual({ kind: "image", type: "image/png", mimeType: "image/png", bytes: PNG, notes: [] });
  const wide = await sharp(PNG).resize(9000, 90, { fit: "fill" }).png().toBuffer();
  const reduced = await read(wide, "image");
  expect(await sharp(reduced.bytes).metadata()).toMatchObject({ format: "jpeg", width: 2000, height: 20 });
  expect(reduced.notes[0]).toContain("9000 x 90");
});

/** Its directory says that a part of 1 MB unpacks to 900 MB. */
function zipBomb() {
  const bytes = Buffer.from(zipSync({ ...unzipSync(budgetXlsx()), "xl/large.xml": randomBytes(2 ** 20) }));
  bytes.writeUInt32LE(900 * 2 ** 20, bytes.lastIndexOf("xl/large.xml") - 22);
  return bytes;
}

test.each([
  ["a locked PDF", saved("locked.pdf"), "document", "unreadable", /password/],
  ["a locked docx", saved("locked.docx"), "document", "unreadable", /password/],
  ["a locked odt", saved("locked.odt"), "document", "unreadable", /password/],
  ["half a docx", contractDocx().subarray(0, 900), "document", "unreadable", /damaged/],
  ["an error page saved as a PDF", Buffer.from("<h1>Not found</h1>"), "document", "unreadable", /web page/],
  ["a PNG that is none", Buffer.from("not a picture"), "image", "unreadable", /plain text/],
  [
    "a sheet that stops short",
    rewrite(budgetXlsx(), "xl/worksheets/sheet0.xml", (xml) => xml.slice(0, xml.indexOf('<row r="2"'))),
    "document",
    "unreadable",
    /damaged/,
  ],
  ["a blank docx", plainDocx([""]), "document", "no_text", /is blank/],
  ["an empty upload", Buffer.of(), "document", "unreadable", /is empty/],
  ["a zip of another kind", zipSync({ "a.xml": strToU8("<a/>") }), "document", "unsupported_type", /zipped/],
  ["a zip bomb", zipBomb(), "document", "too_large", /unpacks/],
  ["a program", Buffer.from("\x7fELF\x02\x01\x01".padEnd(64, "\0")), "unknown", "unsupported_type", /binary/],
])("%s is an error that names the cause", async (_name, bytes, expected, code, message) => {
  await expect(read(bytes, expected)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

const folder = process.env.PICKET_DOCUMENTS_DIR;
if (folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  test.each(manifest)("$file reads correctly", async ({ file, mustContain, mustNotContain = [], expectNoText }) => {
    const { text, uninspected } = await read(readFileSync(join(folder, file)));
    if (expectNoText) expect(uninspected.pages).not.toEqual([]);
    for (const wanted of mustContain) expect(text).toContain(wanted);
    for (const unwanted of mustNotContain) expect(text).not.toContain(unwanted);
  });
} else {
  console.info("PICKET_DOCUMENTS_DIR is not set, so no outside documents were read.");
}
