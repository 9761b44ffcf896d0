import fc from "fast-check";
import { expect, test } from "vitest";
import { build, heading, hidden, sectionStart } from "../builder.ts";
import { createDerive } from "../derived.ts";
import { textDocument } from "../document.ts";
import { fromMarkdown } from "../markdown.ts";
import { cutPassages, MAX_PASSAGE_CHARS, passageText } from "./cut.ts";
import { rankPassages } from "./rank.ts";
import { TABLE_INDEX, TEXT_INDEX } from "./word-index.ts";
import { parseQuestion } from "./words.ts";

const FILLER = "The parties will meet each month and keep a record of what was agreed. ".repeat(22);

async function find(texts, query, { most = 5, perFile = 5, index = TEXT_INDEX } = {}) {
  const derive = createDerive();
  const files = await Promise.all(
    Object.entries(texts).map(async ([name, text]) => {
      const document = typeof text === "string" ? fromMarkdown(text) : text;
      return { name, document, index: await derive(document, index) };
    }),
  );
  const { found } = await rankPassages(files, parseQuestion(query), { most, perFile });
  return found.map(({ file, passage }) => ({ name: file.name, text: passageText(file.document, passage) }));
}

test.each([
  ["English forms of a word", "Either side may terminate with notice.", "How is it terminated?"],
  ["irregular verbs", "The buyer paid in full.", "Who did pay?"],
  ["another spelling", "The licence is organised by colour.", "license organization color"],
  ["accents left out", "La résiliation prend effet après 30 jours.", "resiliation"],
  ["a German compound", "Die Kündigungsfrist beträgt drei Monate.", "Kündigung"],
  ["Russian endings", "Порядок расторжения договора описан ниже.", "расторжение"],
  ["Chinese", "任何一方可以提前三十天终止本合同。", "如何终止合同？"],
  ["Japanese", "契約の解除には三十日前の通知が必要です。", "解除の通知"],
  ["Korean particles", "계약을 해지하려면 통지해야 합니다.", "계약 해지"],
  ["Thai", "การบอกเลิกสัญญาต้องแจ้งล่วงหน้า", "เลิกสัญญา"],
  ["the Arabic article and vowels", "يجوز إنهاء العَقْد بإشعار.", "عقد"],
  ["Hindi", "अनुबंध की समाप्ति तीस दिन में होगी।", "समाप्ति"],
  ["a number with separators", "The cap is $1,250,000 a year.", "1250000"],
])("it finds %s", async (_, sentence, query) => {
  const found = await find({ a: `${FILLER}\n\n${FILLER}\n\n${sentence}\n\n${FILLER}` }, query);
  expect(found.map(({ text }) => text.includes(sentence))).toEqual([true]);
});

test("a section under the words as its heading beats a table of contents and a mention", async () => {
  const text = `# Contents\n\nFees 3\nTermination 9\n\n# Fees\n\nFees are due on termination. ${FILLER}\n\n# 9. Termination\n\nNinety days' notice. ${FILLER}\n\n${FILLER}`;
  expect((await find({ a: text }, "termination clause"))[0].text).toMatch(/^# 9\. Termination\n\nNinety/);
});

test("a heading at the foot of a page comes with the text overleaf", async () => {
  const page = (number) => `${sectionStart({ kind: "page", title: "", level: 0, number })}[Page ${number}]`;
  const marked = [page(1), FILLER, heading(1, "Termination"), page(2), "Ninety days' notice."].join("\n\n");
  const [best] = await find({ a: textDocument({ type: "application/pdf", ...build(marked) }) }, "termination");
  expect(best.text).toBe("# Termination\n\n[Page 2]\n\nNinety days' notice.");
});

test("a quoted phrase must be there, word for word", async () => {
  const texts = { a: "A material change or a breach.", b: "Any Material\nBreach ends it." };
  expect((await find(texts, '"material breach"')).map(({ name }) => name)).toEqual(["b"]);
  expect(await find(texts, '"breach material" change')).toEqual([]);
});

test("per_file makes room for other files, and a file's name counts", async () => {
  const long = `${FILLER} Notice, notice.\n\n`.repeat(9);
  const texts = { Acme: long, Bolt: `${FILLER} Notice.` };
  expect((await find(texts, "notice", { perFile: 1 })).map(({ name }) => name)).toEqual(["Acme", "Bolt"]);
  expect((await find(texts, "Bolt notice"))[0].name).toBe("Bolt");
});

test("a table's rows come under its header", async () => {
  const rows = Array.from({ length: 400 }, (_, n) => [`part${n}`, n]);
  const markdown = `Intro\n\n| Part | Price |\n| --- | --- |\n${rows.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n\nAfter`;
  expect((await find({ a: markdown }, "part333"))[0].text).toMatch(
    /^\| Part \| Price \|\n\| --- \| --- \|\n\| part\d+ /,
  );
  const csv = `Price list\n\nPart;Price\n${rows.map((row) => row.join(";")).join("\n")}`;
  expect((await find({ a: csv }, "part333", { index: TABLE_INDEX }))[0].text).toMatch(/^Part;Price\npart\d+;/);
});

test("passages cover the text, fit their limit, and never show hidden text unmarked", async () => {
  const run = fc.tuple(fc.constantFrom("word ", "End. ", "語", "😀", "line\n", "| a | b |\n"), fc.nat(700));
  const piece = fc.oneof(
    run.map(([unit, times]) => unit.repeat(times)),
    fc.nat(600).map((times) => hidden("zzz ".repeat(times))),
    fc.integer({ min: 1, max: 3 }).map((level) => `\n\n${heading(level, "Title")}\n\n`),
    fc.nat(300).map((width) => `\n|${` ${hidden("zzz")} |`.repeat(width)}\n| --- |\n`),
  );
  const holds = async (pieces) => {
    const document = textDocument({ type: "text/plain", ...build(pieces.join("")) });
    const passages = await cutPassages(document, []);
    expect(passages.map(({ start, end }) => document.text.slice(start, end)).join("")).toBe(document.text);
    for (const text of passages.map((passage) => passageText(document, passage))) {
      expect(text.length).toBeLessThanOrEqual(MAX_PASSAGE_CHARS);
      expect(text.isWellFormed()).toBe(true);
      expect(text.replace(/\[hidden: [^\]]*\]/g, "")).not.toContain("z");
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 12 }), holds), { seed: 14, numRuns: 200 });
});
