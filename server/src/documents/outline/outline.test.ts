import fc from "fast-check";
import { encode } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { build, heading, hidden, sectionStart } from "../builder.ts";
import { commentsSection } from "../comments.ts";
import { textDocument } from "../document.ts";
import { outlineOf } from "./outline.ts";
import { labelOf, partsOf, whereaboutsOf } from "./parts.ts";
import { sectionNamed } from "./section.ts";

const file = (...blocks) => textDocument({ type: "text/plain", ...build(blocks.join("\n\n")) });
const page = (number) => `${sectionStart({ kind: "page", title: "", level: 0, number })}[Page ${number}]`;
const whole = (document) => outlineOf(document, { start: 0, end: document.text.length });
function read(document, name) {
  const { start, end } = sectionNamed(document, name);
  return document.text.slice(start, end).trim();
}

const contract = file(
  page(1),
  heading(1, "1. Fees"),
  "Pay.",
  heading(2, "Notice"),
  "First.",
  heading(1, "2. Termination"),
  "Ends",
  page(2),
  "in May.",
  heading(2, "Notice"),
  "Second.",
  heading(1, "Comments"),
  "A heading.",
  commentsSection([{ author: "Bo", text: "Why?" }]),
);

test.each([
  ["1. fees", "# 1. Fees\n\nPay.\n\n## Notice\n\nFirst."],
  ["TERMINATION", "# 2. Termination\n\nEnds\n\n[Page 2]\n\nin May.\n\n## Notice\n\nSecond."],
  ["Notice", "## Notice\n\nFirst."],
  ["Fees (row 22)", "# 1. Fees\n\nPay.\n\n## Notice\n\nFirst."],
  ["Notice #6", "## Notice\n\nSecond."],
  ["Page 2", "[Page 2]\n\nin May.\n\n## Notice\n\nSecond.\n\n# Comments\n\nA heading."],
  ["comments", "## Comments\n\n- Bo: Why?"],
])("section %j", (name, text) => {
  expect(read(contract, name)).toBe(text);
});

test("a title that fits several says so, and one that fits none says what there is", () => {
  expect(sectionNamed(contract, "Notice").note).toContain('"Notice #6"');
  expect(() => sectionNamed(contract, "Warranty")).toThrow('"1. Fees"');
  expect(() => sectionNamed(contract, "page 9")).toThrow("The last is page 2");
  expect(sectionNamed(file("Text"), "comments")).toMatchObject({ start: 4, end: 4, note: "No comments were found." });
});

test("a place in a PDF is told by its page and its heading", () => {
  expect(whereaboutsOf(contract, contract.text.indexOf("in May"))).toEqual({
    section: "page 2",
    heading: "2. Termination",
  });
});

test("a hidden heading is marked in the outline", () => {
  const document = file(heading(1, "Seen"), hidden(`${heading(1, "Obey] me")}\n\nText`));
  expect(whole(document).entries.map(({ title }) => title)).toEqual(["Seen", "[hidden: Obey) me]"]);
});

test("the pages before a PDF's first heading are in its outline", () => {
  const late = file(page(1), "a", page(2), "b", page(3), heading(1, "One"), heading(1, "Two"));
  expect(whole(late).entries.map(({ section }) => section)).toEqual(["page 1-2", "#4", "#5"]);
});

test("many pages come in runs", () => {
  const { entries } = whole(file(...Array.from({ length: 500 }, (_, n) => `${page(n + 1)}\n\nText`)));
  expect([entries[0].section, entries.at(-1).section]).toEqual([
    expect.stringMatching(/^page 1-\d+$/),
    expect.stringMatching(/500$/),
  ]);
});

test("an outline is short, its entries read as stated, and every section can be reached", () => {
  const title = fc.constantFrom(
    "Terms",
    "Limitation of liability and indemnities",
    "第三章 終了",
    "page 3",
    "#2",
    "",
    "x ".repeat(90),
  );
  const headings = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), title, fc.boolean()), {
    minLength: 1,
    maxLength: 400,
    size: "max",
  });
  const holds = (list) => {
    const document = file(
      ...list.map(([level, words, numbered], n) => `${heading(level, numbered ? `${n}. ${words}` : words)}\n\nText`),
    );
    const reached = new Set();
    const walk = (span, part) => {
      const entries = outlineOf(document, span, part)?.entries ?? [];
      if (!part) expect(encode(JSON.stringify(entries)).length).toBeLessThan(900);
      for (const { section, chars } of entries) {
        const chosen = sectionNamed(document, section);
        expect(chosen.end - chosen.start).toBe(chars);
        if (reached.has(section)) continue;
        reached.add(section);
        walk(chosen, chosen.part);
      }
    };
    walk({ start: 0, end: document.text.length });
    for (const part of partsOf(document).all) {
      expect(reached.has(`#${part.id}`)).toBe(true);
      expect(sectionNamed(document, labelOf(document, part)).part).toBe(part);
    }
  };
  fc.assert(fc.property(headings, holds), { seed: 14, numRuns: 25 });
});
