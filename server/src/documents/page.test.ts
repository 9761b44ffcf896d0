import { readFileSync } from "node:fs";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { pageOf } from "./page.ts";

function pagesOf(text: string) {
  const pages: string[] = [];
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = pageOf(text, offset);
    pages.push(page.text);
    offset = page.next;
  }
  return pages;
}

let seed = 1;
function random(below: number) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}
const fill = (piece: () => string) => {
  let text = "";
  while (text.length < 60_000) text += piece();
  return text;
};
const oneOf = (choices: string) => fill(() => choices[random(choices.length)]);
const between = (from: number, to: number) => fill(() => String.fromCodePoint(from + random(to - from + 1)));

const ENGLISH =
  "The supplier will deliver the goods described in each order within thirty days, and the buyer may inspect them on arrival. " +
  "If anything is damaged or missing, Ana Ruiz should be told in writing before 5 March, so that Finance can withhold payment.\n\n" +
  "Neither party is responsible for delays caused by events beyond its reasonable control, including strikes and floods.\n";

const SAMPLES = {
  English: fill(() => ENGLISH),
  Finnish: fill(() => "Toimittaja sitoutuu toimittamaan tilatut tavarat kolmenkymmenen päivän kuluessa tilauksesta. "),
  Swahili: fill(() => "Muuzaji atapeleka bidhaa zilizoelezwa katika kila agizo ndani ya siku thelathini. "),
  Vietnamese: fill(() => "Nhà cung cấp sẽ giao hàng được mô tả trong mỗi đơn đặt hàng trong vòng ba mươi ngày. "),
  Russian: fill(() => "Поставщик обязуется доставить товары в течение тридцати дней. "),
  Japanese: fill(() => "供給者は注文から三十日以内に商品を納品するものとします。"),
  code: fill(() => readFileSync(import.meta.filename, "utf8")),
  digits: oneOf("0123456789"),
  "spaced digits": fill(() => `${random(10)} `),
  base64: Buffer.from(between(0, 255), "latin1").toString("base64"),
  hex: oneOf("0123456789abcdef"),
  "invented words": fill(() => "tereno satile "),
  "single letters": fill(() => "a b "),
  genes: oneOf("acgt"),
  "random letters": between(97, 122),
  "random words": oneOf("abcdefghijklmnopqrstuvwxyz     "),
  capitals: oneOf("ABCDEFGHIJKLMNOPQRSTUVWXYZ    "),
  ASCII: between(32, 126),
  "control characters": between(1, 31),
  whitespace: oneOf(" \t\r\n"),
  CSV: fill(() => `${random(1e6)},${random(99)}.${random(99)},2027-0${1 + random(9)}-1${random(9)},N\r\n`),
  "Markdown table": fill(() => `| ${random(999)} | a | $${random(99)}.50 | ${random(9)}% |  |\n`),
  emoji: between(0x1f300, 0x1f64f),
  Han: between(0x4e00, 0x9fff),
  "rare Han": between(0x20000, 0x2a6df),
  kana: between(0x3041, 0x30fa),
  Hangul: between(0xac00, 0xd7a3),
  Cyrillic: between(0x410, 0x44f),
  Greek: between(0x3ac, 0x3ce),
  Hebrew: between(0x5d0, 0x5ea),
  Arabic: between(0x621, 0x64a),
  Devanagari: between(0x900, 0x97f),
  Thai: between(0xe01, 0xe3a),
  Ethiopic: between(0x1200, 0x1357),
};

describe("pageOf", () => {
  test.each(Object.entries(SAMPLES))("fills a page of %s without passing the budget", (_name, text) => {
    const tokens = countTokens(pageOf(text, 0).text);
    expect(tokens).toBeLessThanOrEqual(8200);
    expect(tokens).toBeGreaterThan(1800);
  });

  test("gives 20 KB of English as one page", () => {
    const text = SAMPLES.English.slice(0, 20 * 1024);
    expect(pageOf(text, 0)).toEqual({ text, next: undefined });
  });

  test("ends a page at a line's end, or else at a word's", () => {
    expect(pageOf(SAMPLES.CSV, 0).text).toMatch(/\r\n$/);
    expect(pageOf(SAMPLES.Finnish, 0).text).toMatch(/ $/);
  });

  test("gives an empty last page for empty text or an offset past the end", () => {
    expect(pageOf("", 0)).toEqual({ text: "", next: undefined });
    expect(pageOf("abc", 9)).toEqual({ text: "", next: undefined });
  });

  test("pages of any text join exactly, are never empty and split no character", () => {
    const stretch = fc
      .tuple(fc.oneof(fc.string({ unit: "binary", minLength: 1 }), fc.constantFrom("\n", " ", "😀", "a")), fc.nat(6000))
      .map(([piece, times]) => piece.repeat(times + 1));
    fc.assert(
      fc.property(fc.array(stretch, { minLength: 1, maxLength: 5 }), (stretches) => {
        const text = stretches.join("");
        const pages = pagesOf(text);
        return pages.join("") === text && pages.every((page) => page !== "" && page.isWellFormed());
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
