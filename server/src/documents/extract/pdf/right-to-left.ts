import { middleX } from "../box.ts";
import { RIGHT_TO_LEFT } from "./characters.ts";
import type { Word } from "./words.ts";

// A PDF places letters as they are seen. These patterns work on one code for each: R or L for a letter by its
// direction, D for a digit, s for what may part digits, % for a unit, - for a sign, and n for all else.
const NUMBER = /(?:(?<= )-)?%?D(?:[s-]?D)*%?/g;
const LEFT_TO_RIGHT_STRETCH = new RegExp(`(?:D[sD]*)?L(?:[^R]*[LD]%?)?|${NUMBER.source}`, "g");
const RIGHT_TO_LEFT_STRETCH = /(?:D[sD]* ?)?R(?:[^L]*R)?/g;
const MIRROR: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[", "«": "»", "»": "«" };

export interface Piece {
  /** Undefined for a space. */
  word: Word | undefined;
  text: string;
}

export function isMostlyRightToLeft(words: Word[]): boolean {
  const codes = words.map(({ text }) => codeOf(text));
  return codes.filter((code) => code === "R").length >= codes.filter((code) => code === "L").length;
}

/** Puts a line's letters, given from the left, in the order in which they are read. */
export function inReadingOrder(seen: Piece[], rightToLeft: boolean): Piece[] {
  if (rightToLeft) return withBrackets(replaced(seen, LEFT_TO_RIGHT_STRETCH, reversed).reverse());
  return replaced(seen, RIGHT_TO_LEFT_STRETCH, (stretch) =>
    withBrackets(replaced(stretch, NUMBER, reversed).reverse()),
  );
}

/** Joins each vowel mark to the letter that it stands over or under. */
export function withMarksAttached(words: Word[]): Word[] {
  const isMark = (word: Word): boolean => /^\p{M}+$/u.test(word.text);
  const letters = words.filter((word) => !isMark(word)).map((word) => ({ ...word }));
  for (const mark of words.filter(isMark)) {
    const distance = (letter: Word): number => (letter.text ? Math.abs(middleX(letter) - middleX(mark)) : Infinity);
    const nearest = letters.reduce((best, each) => (distance(each) < distance(best) ? each : best), letters[0] ?? mark);
    if (nearest !== mark) nearest.text += mark.text;
  }
  return letters;
}

function codeOf(text: string): string {
  if (RIGHT_TO_LEFT.test(text)) return "R";
  if (/\p{L}/u.test(text)) return "L";
  if (/\p{N}/u.test(text)) return "D";
  if (/[.,:/٫٬]/.test(text)) return "s";
  if (/[%\p{Sc}]/u.test(text)) return "%";
  if (/[-−+]/.test(text)) return "-";
  return text === " " ? " " : "n";
}

const reversed = (pieces: Piece[]): Piece[] => pieces.toReversed();

function replaced(pieces: Piece[], pattern: RegExp, change: (stretch: Piece[]) => Piece[]): Piece[] {
  const result = [...pieces];
  const codes = pieces.map(({ text }) => codeOf(text)).join("");
  for (const { index, 0: found } of codes.matchAll(pattern)) {
    for (const [n, piece] of change(pieces.slice(index, index + found.length)).entries()) result[index + n] = piece;
  }
  return result;
}

/** Files disagree on whether a mirrored bracket is stored as it looks or as it was typed, so its neighbours decide. */
function withBrackets(pieces: Piece[]): Piece[] {
  const inWord = (index: number): boolean => /[\p{L}\p{N}%]/u.test(pieces[index]?.text ?? "");
  return pieces.map((piece, index) => {
    const mirror = MIRROR[piece.text];
    if (!mirror || inWord(index - 1) === inWord(index + 1)) return piece;
    return "([«".includes(piece.text) === inWord(index + 1) ? piece : { ...piece, text: mirror };
  });
}
