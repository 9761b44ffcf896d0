import { hidden } from "../../builder.ts";
import { type Box, finder, middleX, middleY, mirrored, turned } from "../box.ts";
import { alignedLines, alignedRows, alignedTable, type EarlierColumns } from "./aligned-tables.ts";
import { tableText } from "./cells.ts";

import { RIGHT_TO_LEFT } from "./characters.ts";
import { type Item, isPhrase, regionsOf } from "./columns.ts";
import { withLabelsUpright } from "./labels.ts";
import { type Paragraph, paragraphsOf } from "./paragraphs.ts";
import { isHidden, type Phrase, phrasesOf, type Row, rowsOf } from "./phrases.ts";
import { isMostlyRightToLeft } from "./right-to-left.ts";
import { isUpright, ruledTables } from "./ruled-tables.ts";
import { mainDirection, type Word } from "./words.ts";

/** `other` text is never a heading: it is hidden, or runs another way than the page's main text. */
export type Block = Paragraph | { kind: "table" | "aligned" | "other"; text: string };

/** A page's words as paragraphs and tables, in reading order. Text that runs another way than most comes last. */
export function blocksOf(words: Word[], rules: Box[], earlier: EarlierColumns): Block[] {
  if (words.every(({ degrees }) => degrees === 0)) return laidOut(words, rules, earlier);
  const main = mainDirection(words);
  const directions = Map.groupBy(withLabelsUpright(words, main), (word) => word.degrees);
  return [...new Set([main, ...directions.keys()])].flatMap((degrees) => {
    const level = degrees % 90 === 0 ? rules.map((rule) => turned(rule, degrees)) : [];
    const blocks = laidOut(directions.get(degrees) ?? [], level, earlier);
    return blocks.map((block) =>
      degrees !== main && block.kind === "paragraph" ? { kind: "other", text: block.text } : block,
    );
  });
}

function laidOut(words: Word[], rules: Box[], earlier: EarlierColumns): Block[] {
  const uprightAt = finder(rules.filter(isUpright));
  const phrases = phrasesOf(words, (a, b) => {
    if (rules.length === 0) return false;
    const [left, right] = [Math.min(a.right, b.right), Math.max(a.left, b.left)];
    const y = middleY(b);
    return right - left > 1 && uprightAt({ left, right, top: y, bottom: y }).some((rule) => rule.top < b.top + 1);
  });
  const levelAt = finder(rules.filter((rule) => !isUpright(rule)));
  if (rules.length > 0) for (const phrase of phrases) markStruck(phrase, levelAt(phrase));

  // Seen in a mirror, a right-to-left page has its columns and cells in the usual order.
  const mirror = phrases.some(({ text }) => RIGHT_TO_LEFT.test(text)) && isMostlyRightToLeft(words);
  if (mirror) for (const phrase of phrases) Object.assign(phrase, mirrored(phrase));
  const { tables, rest } = ruledTables(phrases, mirror ? rules.map(mirrored) : rules);

  // Hidden lines may lie anywhere, even across other text, so they come last and leave the rest as it is seen.
  const unseen = rest.filter(isHidden);
  const regions = regionsOf([...rest.filter((phrase) => !isHidden(phrase)), ...tables]);
  const last = paragraphsOf(rowsOf(unseen)).map(({ text }): Block => ({ kind: "other", text: hidden(text) }));
  return [...regions.flatMap((region) => blocksIn(region, earlier)), ...last];
}

/** A word processor strikes text out with a line through its middle that is no longer than the text. */
function markStruck(phrase: Phrase, rules: Box[]): void {
  for (const rule of rules) {
    const fits = rule.left > phrase.left - 2 * phrase.size && rule.right < phrase.right + 2 * phrase.size;

    for (const word of fits ? phrase.words : []) {
      const height = (word.baseline - middleY(rule)) / word.size;
      if (height > 0.15 && height < 0.5 && middleX(word) > rule.left && middleX(word) < rule.right) word.struck = true;
    }
  }
}

function blocksIn(region: Item[], earlier: EarlierColumns): Block[] {
  const blocks: Block[] = [];
  let rows = rowsOf(region.filter(isPhrase));
  for (const table of region.toSorted((a, b) => a.top - b.top)) {
    if (isPhrase(table)) continue;
    blocks.push(
      ...textBlocks(
        rows.filter((row) => row.top < table.top),
        earlier,
      ),
      {
        kind: "table",
        text: tableText(table.rows, table.columns),
      },
    );
    rows = rows.filter((row) => row.top >= table.top);
  }
  return [...blocks, ...textBlocks(rows, earlier)];
}

function textBlocks(rows: Row[], earlier: EarlierColumns): Block[] {
  const blocks: Block[] = [];
  let written = 0;
  for (let index = 0; index < rows.length; index += 1) {
    const aligned = index < written ? [] : alignedRows(rows, index, earlier);
    if (aligned.length === 0) continue;
    const text = alignedTable(aligned, earlier);
    blocks.push(...paragraphsOf(rows.slice(written, index)));
    blocks.push(text ? { kind: "table", text } : { kind: "aligned", text: alignedLines(aligned) });
    written = index + aligned.length;
  }
  return [...blocks, ...paragraphsOf(rows.slice(written))];
}
