import { type Box, extend, widthOf } from "../box.ts";
import { SPACE, type Word } from "./words.ts";

/** Words that stand close together on one line: a line of a column, or of a table's cell. */
export interface Phrase extends Box {
  words: Word[];
  /** Without marks, and not yet in reading order if it is right-to-left. It is for judging the layout. */
  text: string;
  baseline: number;
  size: number;
  order: number;
}

/** Phrases that share a line, from the left. */
export interface Row extends Box {
  phrases: Phrase[];
  baseline: number;
  size: number;
}

/** Gaps as shares of the font's size. Justified text stretches a typed space well beyond the usual gap. */
const WORD_GAP = 0.75;
const STRETCHED_SPACE = 2;
/** Accounts set these at the left of a column, far from their amount. */
const CURRENCY = /^[$£¥₹]$/;

/** `parted` tells whether a table's rule runs between two words. */
export function phrasesOf(words: Word[], parted: (a: Box, b: Box) => boolean): Phrase[] {
  const drawn: Phrase[] = [];
  let last: Word | undefined;
  for (const word of words) {
    const phrase = drawn.at(-1);
    const reach = word.spaced && word.text !== "" && word.run === last?.run && !isPadded(last, word);
    if (
      phrase &&
      adjoins(phrase, word, reach ? STRETCHED_SPACE : WORD_GAP) &&
      !parted(phrase, word) &&
      !replaces(word, last)
    ) {
      add(phrase, word, [word]);
    } else if (word.text !== "" || !phrase) {
      const { left, right, top, bottom, text, baseline, size, order } = word;
      drawn.push({ left, right, top, bottom, words: [word], text, baseline, size, order });
    } else if (sameLine(phrase, word)) {
      phrase.words.push(word);
    }
    last = word;
  }

  // A file may draw the parts of a line in any order.
  const phrases: Phrase[] = [];
  for (const row of rowsOf(drawn.filter((phrase) => phrase.text !== ""))) {
    let open: Phrase | undefined;
    for (const phrase of row.phrases) {
      const amount = open && CURRENCY.test(open.text) && /^[-−–—(\d]/.test(phrase.text);
      const joins =
        open && (amount || (adjoins(open, phrase, reachBetween(open, phrase)) && sameVisibility(open, phrase)));
      if (open && joins && !parted(open, phrase)) add(open, phrase, phrase.words);
      else {
        open = phrase;
        phrases.push(phrase);
      }
    }
  }
  return phrases;
}

/** Parts of a line that the file draws far apart are more likely to be two cells, so they must nearly touch. */
function reachBetween(a: Phrase, b: Phrase): number {
  return Math.abs(a.order - b.order) <= a.words.length + b.words.length ? WORD_GAP : WORD_GAP / 2;
}

/** Several typed spaces line up the columns of a typewritten table. One stretched space does not. */
function isPadded(last: Word | undefined, word: Word): boolean {
  return !last || /\d/.test(word.text) || /\d$/.test(last.text) || /mono|courier|consol/i.test(word.run?.font ?? "");
}

/** Whether one of the two is hidden and the other lies on it. */
function replaces(word: Word, last: Word | undefined): boolean {
  return !!last && last.hidden !== word.hidden && word.left < last.right - SPACE * word.size;
}

function sameVisibility(a: Phrase, b: Phrase): boolean {
  return isHidden(a) === isHidden(b) || b.left >= a.right - SPACE * a.size;
}

export function isHidden(phrase: Phrase): boolean {
  return phrase.words.every((word) => word.hidden || word.text === "");
}

type Placed = Box & { baseline: number; size: number };

function sameLine(a: Placed, b: Placed): boolean {
  const [small, large] = a.size < b.size ? [a.size, b.size] : [b.size, a.size];
  return Math.abs(a.baseline - b.baseline) <= 0.5 * Math.min(large, 1.8 * small);
}

function adjoins(phrase: Phrase, next: Placed, reach: number): boolean {
  const size = Math.min(Math.max(phrase.size, next.size), 1.5 * Math.min(phrase.size, next.size));
  const gap = Math.max(next.left - phrase.right, phrase.left - next.right);
  // Text that is written over other text is kept apart from it, or their words would alternate.
  const over = gap < -size && widthOf(next) > 1.2 * size;
  return gap <= reach * size && !over && sameLine(phrase, next);
}

function add(phrase: Phrase, next: Placed & { text: string; order: number }, words: Word[]): void {
  const apart = next.left - phrase.right > SPACE * next.size || phrase.left - next.right > SPACE * next.size;
  phrase.text += apart && next.text !== "" ? ` ${next.text}` : next.text;
  // Of several spaces only the first counts as part of the phrase, so that padding still parts two cells.
  const padding = next.text === "" && phrase.words.at(-1)?.text === "";
  for (const word of words) phrase.words.push(word);
  if (padding) return;
  // The line's own baseline is that of its larger letters, not of a footnote mark.
  if (next.size > 1.1 * phrase.size && next.text !== "") [phrase.baseline, phrase.size] = [next.baseline, next.size];
  phrase.order = Math.min(phrase.order, next.order);
  extend(phrase, next);
}

export function rowsOf(phrases: Phrase[]): Row[] {
  const rows: Row[] = [];
  for (const phrase of phrases.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    const { left, right, top, bottom, baseline, size } = phrase;
    if (row && sameLine(row, phrase)) {
      row.phrases.push(phrase);
      extend(row, phrase);
      if (size > 1.1 * row.size) [row.baseline, row.size] = [baseline, size];
    } else {
      rows.push({ left, right, top, bottom, baseline, size, phrases: [phrase] });
    }
  }
  for (const row of rows) row.phrases.sort((a, b) => a.left - b.left);
  return rows;
}
