import { around, type Box, contains, grown, heightOf, turned } from "../box.ts";
import { isFigure } from "./cells.ts";
import { joinLines, phraseText } from "./lines.ts";
import { isHidden, type Phrase, phrasesOf, type Row, rowsOf } from "./phrases.ts";
import { type Word, wordAt } from "./words.ts";

const MAX_LINES = 5;
/** As a share of the font's size. */
const MAX_LENGTH = 25;

/**
 * A narrow column's name is often set on its side. Each such label becomes one word of the page's main text, at the
 * label's foot, so that it stays over its column. Gives the page's words with that change.
 */
export function withLabelsUpright(words: Word[], degrees: number): Word[] {
  const sideways = words.filter((word) => Math.abs(word.degrees - degrees) % 180 === 90);
  if (sideways.length === 0) return words;
  const main = around(words.filter((word) => word.degrees === degrees));
  const replaced = new Map<Word, Word[]>();
  for (const [angle, some] of Map.groupBy(sideways, (word) => word.degrees)) {
    const phrases = phrasesOf(some, () => false);
    if (rowsOf(phrases).filter(isTableRow).length > 1) continue;
    for (const lines of labelsOf(phrases)) {
      const [first] = lines;
      const box = turned(around(lines), degrees - angle);
      if (!first || lines.length > MAX_LINES || heightOf(box) > MAX_LENGTH * first.size) continue;
      if (lines.some(isHidden) || !isOver(main, box, first.size)) continue;
      const text = joinLines(lines.map(phraseText), () => " ");
      const label = { ...wordAt(text, box.left, box.right, box.bottom, first.size), degrees, order: first.order };
      for (const [index, word] of lines.flatMap((line) => line.words).entries())
        replaced.set(word, index === 0 ? [label] : []);
    }
  }
  return words.flatMap((word) => replaced.get(word) ?? word);
}

/** A whole table that lies on its side is read in its own direction. */
function isTableRow({ phrases }: Row): boolean {
  return phrases.length > 2 || phrases.slice(1).some(isFigure);
}

/** Whether it stands within the width of the main text, and not in a margin. */
function isOver(main: Box, label: Box, size: number): boolean {
  return contains(grown({ ...main, top: -Infinity, bottom: Infinity }, 2 * size), label);
}

/** Lines that the file draws one after the other, close under each other, are one label. */
function labelsOf(phrases: Phrase[]): Phrase[][] {
  const labels: Phrase[][] = [];
  for (const phrase of phrases.toSorted((a, b) => a.order - b.order)) {
    const above = labels.at(-1)?.at(-1);
    const step = above ? (phrase.baseline - above.baseline) / phrase.size : 0;
    if (above && step > 0.5 && step < 1.5 && phrase.left < above.right && above.left < phrase.right)
      labels.at(-1)?.push(phrase);
    else labels.push([phrase]);
  }
  return labels;
}
