import { hidden } from "../../builder.ts";
import { link } from "../markup/inline.ts";
import { RIGHT_TO_LEFT, UNSPACED } from "./characters.ts";
import { SPLIT } from "./hyphens.ts";
import type { Phrase } from "./phrases.ts";
import { inReadingOrder, isMostlyRightToLeft, type Piece, withMarksAttached } from "./right-to-left.ts";
import { SPACE, type Word } from "./words.ts";

const LEADER = / ?(?:[.·] ?){5,}/g;

/** A phrase as it is read, with the marks for hidden text, strike-outs, links and superscripts. */
export function phraseText(phrase: Phrase): string {
  const mixed = RIGHT_TO_LEFT.test(phrase.text);
  if (!mixed && isOrdinary(phrase.words)) return tidy(phrase.text);
  const words = (mixed ? withMarksAttached(phrase.words) : phrase.words).toSorted((a, b) => a.left - b.left);
  const seen = piecesOf(words);
  const pieces = mixed ? inReadingOrder(seen, isMostlyRightToLeft(words)) : seen;

  const isSmall = (word: Word): boolean => word.size < 0.9 * phrase.size;
  const rise = (word: Word): number => (word.run ? (phrase.baseline - word.baseline) / phrase.size : 0);
  const raised = (word: Word): boolean => rise(word) > (isSmall(word) ? 0.15 : 0.3);
  const lowered = (word: Word): boolean => isSmall(word) && rise(word) < -0.05;
  const subscripts = (some: Piece[]): string => marked(some, lowered, plain, subscript);
  const scripts = (some: Piece[]): string => marked(some, raised, subscripts, superscript);
  const links = (some: Piece[]): string => marked(some, (word) => word.link, scripts, linked);
  const strikes = (some: Piece[]): string => marked(some, (word) => word.struck, links, struck);
  return marked(pieces, (word) => word.hidden, strikes, hidden);
}

/** Most lines are spaced words in one type with no marks, whose text is ready as it is. */
function isOrdinary(words: Word[]): boolean {
  return words.every((word, index) => {
    const before = words[index - 1];
    if (word.hidden || word.struck || word.link || word.text === "") return false;
    return !before || (word.spaced && word.run === before.run && word.left - before.right > SPACE * word.size);
  });
}

function piecesOf(words: Word[]): Piece[] {
  const pieces: Piece[] = [];
  let last: Word | undefined;
  let spaced = false;
  for (const word of words) {
    spaced ||= word.spaced;
    if (word.text === "") continue;
    // Some programs make text bold by drawing it twice.
    if (last?.text === word.text && last.run !== word.run && word.left - last.left < 0.1 * word.size) continue;
    const gap = last ? (word.left - last.right) / Math.max(word.size, last.size) : 0;
    const apart = gap > SPACE && (gap > 0.5 || !UNSPACED.test(word.text) || !UNSPACED.test(last?.text ?? ""));
    if (last && (spaced || apart || !word.run || !last.run)) pieces.push({ word: undefined, text: " " });
    pieces.push({ word, text: word.text });
    [last, spaced] = [word, false];
  }
  return pieces;
}

/** Writes each stretch of words that share a mark with `write`, and puts `wrap` around those that have one. */
function marked<Mark>(
  pieces: Piece[],
  markOf: (word: Word) => Mark | false | undefined,
  write: (some: Piece[]) => string,
  wrap: (text: string, mark: Mark, next: string, before: string) => string,
): string {
  if (!pieces.some(({ word }) => word && markOf(word))) return write(pieces);
  const markAt = (index: number): Mark | false => {
    const word = pieces[index]?.word;
    return (word && markOf(word)) || false;
  };
  // A space takes a mark only where the words on both of its sides have it.
  const marks = pieces.map(({ word }, n) => (word ? markAt(n) : markAt(n - 1) === markAt(n + 1) && markAt(n - 1)));
  let text = "";
  let start = 0;
  for (const [index, mark] of marks.entries()) {
    if (marks[index + 1] === mark) continue;
    const written = write(pieces.slice(start, index + 1));
    text += mark ? wrap(written, mark, pieces[index + 1]?.text ?? "", text) : written;
    start = index + 1;
  }
  return text;
}

function plain(pieces: Piece[]): string {
  return tidy(pieces.map((piece) => piece.text).join(""));
}

const tidy = (text: string): string => text.replace(LEADER, " … ").toWellFormed();

const struck = (text: string): string => `~~${text}~~`;

/** It is plain text, as in H2O, unless it would lengthen a number. */
function subscript(text: string, _mark: boolean, _next: string, before: string): string {
  return /\d$/.test(before) && /^\d/.test(text) ? `_${text}` : text;
}

function superscript(text: string, _mark: boolean, next: string, before: string): string {
  // The upper number of a fraction, as in 2 1/4.
  if (/^[⁄∕]/.test(next)) return /\d$/.test(before) ? ` ${text}` : text;
  if (/^(?:st|nd|rd|th|[®™°*†‡′'’•▪■●○◦]+)$/.test(text)) return text;
  return `^${text.includes(" ") ? `(${text})` : text}${/^[\p{L}\p{N}]/u.test(next) ? " " : ""}`;
}

/** A PDF's address can hold any bytes, and some of them would end a link early. */
function linked(text: string, address: string): string {
  if (link(text, address) === text) return text;
  return link(
    text,
    address
      .replace(/[\s\p{Cc}]/gu, encodeURIComponent)
      .replaceAll("(", "%28")
      .replaceAll(")", "%29"),
  );
}

/** Joins the lines of a paragraph or a cell. A word that was split at a line's end is left for `mendHyphens`. */
export function joinLines(lines: string[], between: (index: number) => string): string {
  const parts = lines.map((line, index) => {
    const next = lines[index + 1];
    if (next === undefined) return line;
    const split = /\p{L}-$/u.test(line.slice(-3)) && /^\p{Ll}/u.test(next);
    if (split) return line.slice(0, -1) + SPLIT;
    return /\p{L}{2}-$/u.test(line.slice(-5)) && /^[\p{L}\p{N}]/u.test(next) ? line : line + between(index + 1);
  });
  return parts.join("").replaceAll("~~ ~~", " ");
}
