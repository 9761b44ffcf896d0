import { symbolOf, UNKNOWN } from "../markup/symbols.ts";

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Scripts that put no spaces between words. */
export const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;

const SYMBOL_FONTS = ["Wingdings 2", "Wingdings 3", "Wingdings", "Webdings", "Symbol"] as const;

/** What a character that is not plain ASCII reads as. */
export function characterOf(code: number, font: string): string {
  if (code === 0xad) return "-";
  if (code === 0x200b || code === 0xfeff) return "";
  if (code > 0x10ffff) return UNKNOWN;
  const character = String.fromCodePoint(code);
  if (/\s/.test(character)) return " ";
  if (!/[\p{Cc}\p{Co}\ufffe\uffff]/u.test(character)) return character;
  // Office writes a symbol font's characters as private ones, from U+F000 on.
  const name = font.replace(/[\s-]/g, "");
  const symbols = SYMBOL_FONTS.find((each) => name.includes(each.replace(" ", "")));
  return symbols && code >> 8 === 0xf0 ? symbolOf(symbols, code) : UNKNOWN;
}

const ACCENTS: Record<string, string> = {
  "´": "\u0301",
  "`": "\u0300",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  "¸": "\u0327",
};

/** Adds a letter that is drawn over the end of a word. TeX draws an accent first, as a character of its own. */
export function withAccent(word: string, letter: string): string {
  const accent = ACCENTS[word.slice(-1)];
  return accent ? word.slice(0, -1) + (letter.replace("ı", "i") + accent).normalize() : word + letter;
}

/** Whether codes that are taken as ASCII make words: mostly small letters, with the usual share of vowels. */
export function readsAsText(codes: Uint32Array): boolean {
  const letters = [...codes].filter((code) => code >= 97 && code <= 122).map((code) => String.fromCharCode(code));
  const vowels = letters.filter((letter) => "aeiou".includes(letter)).length / letters.length;
  return letters.length >= Math.max(20, codes.length / 2) && vowels > 0.3 && vowels < 0.55;
}
