import { type Box, turned } from "../box.ts";
import { UNKNOWN } from "../markup/symbols.ts";
import { characterOf, RIGHT_TO_LEFT, readsAsText, UNSPACED, withAccent } from "./characters.ts";
import type { Run } from "./drawing.ts";
import type { Pdf } from "./engine.ts";

/** A word, or a part of one, placed as if the page were turned so that it runs to the right. */
export interface Word extends Box {
  /** Empty for a space that keeps its own place, on a page with right-to-left text. */
  text: string;
  baseline: number;
  size: number;
  degrees: number;
  bold: boolean;
  /** Whether the file has a space before it. */
  spaced: boolean;
  /** Its place in the order in which the file gives the text. */
  order: number;
  /** Undefined for what was put together beforehand: the value of a form field, or a label. */
  run: Run | undefined;
  hidden: boolean;
  struck: boolean;
  link: string | undefined;
}

/** A wider gap than this share of the font's size is a space. */
export const SPACE = 0.15;
const WIDEST_LETTER_GAP = 0.45;
const LINE_END_HYPHEN = 2;
const BOLD = /bold|black|heavy|demi|-medi(?!um)|cmbx|sfbx/i;

export function wordAt(text: string, left: number, right: number, baseline: number, size: number): Word {
  return {
    text,
    left,
    right,
    top: baseline - 0.75 * size,
    bottom: baseline + 0.2 * size,
    baseline,
    size,
    degrees: 0,
    bold: false,
    spaced: false,
    order: 0,
    run: undefined,
    hidden: false,
    struck: false,
    link: undefined,
  };
}

/** Where the word lies on the page as it is stored. */
export function onPage(word: Word): Box {
  return turned(word, -word.degrees);
}

/** The value that the most text has. */
export function commonest<T extends { text: string }>(texts: T[], measure: (each: T) => number): number {
  const chars = new Map<number, number>();
  for (const each of texts) chars.set(measure(each), (chars.get(measure(each)) ?? 0) + each.text.length);
  return [...chars].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

export const mainDirection = (words: Word[]): number => commonest(words, ({ degrees }) => degrees);

/** The page's words. In a run that is read `byLetter` each letter is a word of its own, so that it can be marked alone. */
export function wordsOf(
  pdf: Pdf,
  page: number,
  runs: Map<number, Run>,
  sheets: Run[][],
  byLetter: (run: Run) => boolean,
): Word[] {
  correctType3Sizes(runs);
  if (sheets.length === 1) return activeWords(pdf, page, runs, byLetter);
  const activate = (some: Iterable<Run>, active: number): void => {
    for (const run of some) pdf.c.FPDFPageObj_SetIsActive(run.handle, active);
  };
  const words = sheets.flatMap((sheet) => {
    activate(runs.values(), 0);
    activate(sheet, 1);
    return activeWords(pdf, page, runs, byLetter);
  });
  activate(runs.values(), 1);
  words.sort((a, b) => (a.run?.layer ?? 0) - (b.run?.layer ?? 0));
  for (const [order, word] of words.entries()) word.order = order;
  return words;
}

function activeWords(pdf: Pdf, page: number, runs: Map<number, Run>, byLetter: (run: Run) => boolean): Word[] {
  const { c, memory, out } = pdf;
  const layer = c.FPDFText_LoadPage(page);
  const codes = new Uint32Array(Math.max(0, c.FPDFText_CountChars(layer)));
  // PDFium reorders right-to-left text by guesses of its own, so such a page is put together again letter by letter.
  let reordered = false;
  for (let index = 0; index < codes.length; index += 1) {
    const code = c.FPDFText_GetUnicode(layer, index);
    codes[index] = code;
    if (code >= 0x590 && code <= 0xffff && RIGHT_TO_LEFT.test(String.fromCharCode(code))) reordered = true;
  }

  // Old TeX files draw their own letters and name none, but number them as ASCII does.
  let ascii: boolean | undefined;
  const unnamed = (code: number, { font }: Run): string => {
    if (font !== "" || code < 32 || code > 122) return UNKNOWN;
    ascii ??= readsAsText(codes.filter((_, index) => c.FPDFText_HasUnicodeMapError(layer, index) === 1));
    return ascii ? String.fromCharCode(code) : UNKNOWN;
  };

  const words: Word[] = [];
  let run: Run | undefined;
  let word: Word | undefined;
  let [cos, sin, bold, spaced, letters] = [1, 0, false, false, false];
  for (let index = 0; index < codes.length; index += 1) {
    const code = codes[index] ?? 0;
    if (code <= 32 && code !== LINE_END_HYPHEN && c.FPDFText_IsGenerated(layer, index) === 1) {
      spaced ||= code === 32 && !reordered && !UNSPACED.test(word?.text.at(-1) ?? "");
      continue;
    }
    const handle = c.FPDFText_GetTextObject(layer, index);
    if (handle !== run?.handle) {
      run = runs.get(handle);
      if (!run) continue;
      if (run.degrees === 0 && isVertical(pdf, layer, index, codes)) run.degrees = 270;
      [cos, sin] = [Math.cos((run.degrees * Math.PI) / 180), Math.sin((run.degrees * Math.PI) / 180)];
      bold = BOLD.test(run.font);
      letters = reordered || byLetter(run);
    }
    let text: string;
    if (code === LINE_END_HYPHEN && c.FPDFText_IsHyphen(layer, index) === 1) text = "-";
    else if (c.FPDFText_HasUnicodeMapError(layer, index) === 1) text = unnamed(code, run);
    else text = code >= 32 && code < 127 ? String.fromCharCode(code) : characterOf(code, run.font);
    if (text === " " && !reordered) spaced = true;
    if (text === "" || (text === " " && !reordered)) continue;

    c.FPDFText_GetCharOrigin(layer, index, out, out + 8);
    c.FPDFText_GetLooseCharBox(layer, index, out + 16);
    const x = memory.HEAPF64[out / 8] ?? 0;
    const y = memory.HEAPF64[out / 8 + 1] ?? 0;
    const farX = memory.HEAPF32[out / 4 + (cos > 0 ? 6 : 4)] ?? 0;
    const farY = memory.HEAPF32[out / 4 + (sin > 0 ? 5 : 7)] ?? 0;
    const left = x * cos + y * sin;
    const right = Math.max(left, farX * cos + farY * sin);
    const baseline = x * sin - y * cos;
    if (!Number.isFinite(right + baseline + run.size)) continue;

    if (word?.run === run && !spaced && text !== " " && word.text !== "") {
      if (letters && left === word.left && right === word.right) {
        word.text = ligature(word.text, text);
        continue;
      }
      const gap = left - word.right;
      if (!letters && gap < WIDEST_LETTER_GAP * run.size && left >= word.left - run.size) {
        word.text = gap < -0.25 * run.size ? withAccent(word.text, text) : word.text + text;
        if (right > word.right) word.right = right;
        continue;
      }
    }
    word = wordAt(text.trim(), left, right, baseline, run.size);
    word.degrees = run.degrees;
    word.bold = bold;
    word.spaced = spaced || text === " ";
    word.order = words.length;
    word.run = run;
    words.push(word);
    spaced = false;
  }
  c.FPDFText_ClosePage(layer);
  return words;
}

/** One glyph may stand for several letters. PDFium turns right-to-left ones round, except a lam-alef that it split itself. */
function ligature(letters: string, next: string): string {
  const lamAlef = letters === "ل" && /[آأإا]/.test(next);
  if (lamAlef || !RIGHT_TO_LEFT.test(next) || /\p{M}/u.test(next)) return letters + next;
  return letters.replace(/\p{L}*$/u, (last) => next + last);
}

/** Whether Chinese or Japanese runs down the page from this character on. */
function isVertical(pdf: Pdf, layer: number, index: number, codes: Uint32Array): boolean {
  const { c, memory, out } = pdf;
  if (!UNSPACED.test(String.fromCharCode(codes[index] ?? 0))) return false;
  if (c.FPDFText_GetTextObject(layer, index) !== c.FPDFText_GetTextObject(layer, index + 1)) return false;
  c.FPDFText_GetCharOrigin(layer, index, out, out + 8);
  c.FPDFText_GetCharOrigin(layer, index + 1, out + 16, out + 24);
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = memory.HEAPF64.subarray(out / 8, out / 8 + 4);
  return y0 - y1 > 4 * Math.abs(x1 - x0);
}

/** A font that the file draws itself may use any unit, so its stated size can be far from that of its letters. */
function correctType3Sizes(runs: Map<number, Run>): void {
  const ratios = new Map<number, number>();
  for (const run of runs.values()) {
    if (run.font !== "" || run.degrees !== 0 || run.size === 0) continue;
    ratios.set(run.face, Math.max(ratios.get(run.face) ?? 0, (run.bottom - run.top) / run.size));
  }
  for (const run of runs.values()) {
    const ratio = ratios.get(run.face) ?? 1;
    if (ratio > 3) run.size *= ratio;
  }
}
