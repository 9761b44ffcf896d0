import { around, type Box, widthOf } from "../box.ts";
import { UNSPACED } from "./characters.ts";
import { LIST_MARKER } from "./paragraphs.ts";
import { type Phrase, rowsOf } from "./phrases.ts";
import type { RuledTable } from "./ruled-tables.ts";

export type Item = Phrase | RuledTable;

/** Text on both sides of an upright strip of white space. */
interface Gutter {
  first: Item[];
  second: Item[];
}

const MAX_DEPTH = 24;
const MAX_GUTTERS = 60;

export const isPhrase = (item: Item): item is Phrase => "words" in item;

/** Cuts a page into regions, in reading order, so that each can be read from top to bottom. */
export function regionsOf(items: Item[], depth = 0): Item[][] {
  const found = depth < MAX_DEPTH ? tallestColumns(items) : undefined;
  if (!found) return items.length > 0 ? [items] : [];
  const inside = new Set([...found.first, ...found.second]);
  const { top } = around([...inside]);
  const rest = items.filter((item) => !inside.has(item));
  const [above, below] = [rest.filter((item) => item.top <= top), rest.filter((item) => item.top > top)];
  return [above, found.first, found.second, below].flatMap((part) => regionsOf(part, depth + 1));
}

function tallestColumns(items: Item[]): Gutter | undefined {
  const downwards = items.toSorted((a, b) => a.top - b.top);
  const gutters = edgesOf(items).flatMap((x) => guttersAt(downwards, x));
  const height = ({ first, second }: Gutter): number => Math.min(first.length, second.length);
  return gutters.sort((a, b) => height(b) - height(a)).find(areColumns);
}

/** The places just before where lines begin, the most used first. */
function edgesOf(items: Item[]): number[] {
  const { left } = around(items);
  const counts = new Map<number, number>();
  for (const item of items) {
    const x = 2 * Math.floor(item.left / 2) - 2;
    if (x > left + 2 * item.size) counts.set(x, (counts.get(x) ?? 0) + 1);
  }
  return [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, MAX_GUTTERS);
}

/**
 * A gutter ends at a line that crosses it. It also ends at white space across both sides, such as that under a
 * page's header, unless the file's own order goes on down the first side before it turns to the second.
 */
function guttersAt(downwards: Item[], x: number): Gutter[] {
  const slabs: (Gutter & { crossed: boolean })[] = [];
  let bottom = -Infinity;
  let crossed = true;
  const across = (item: Item): boolean => item.left < x && item.right > x;
  const blocked = new Set(downwards.filter(across).map(({ bottom }) => Math.round(bottom)));
  for (const item of downwards) {
    if (blocked.has(Math.round(item.bottom))) {
      crossed = true;
      continue;
    }
    if (crossed || item.top - bottom > 1.2 * item.size) slabs.push({ first: [], second: [], crossed });
    slabs.at(-1)?.[item.left < x ? "first" : "second"].push(item);
    [bottom, crossed] = [Math.max(bottom, item.bottom), false];
  }

  const gutters: Gutter[] = [];
  for (const slab of slabs) {
    const open = gutters.at(-1);
    if (open && !slab.crossed && continues(open, slab)) {
      for (const item of slab.first) open.first.push(item);
      for (const item of slab.second) open.second.push(item);
    } else gutters.push(slab);
  }
  return gutters.filter(({ first, second }) => first.length > 0 && second.length > 0);
}

function continues(above: Gutter, below: Gutter): boolean {
  const [first, second] = [above.first.at(-1)?.order ?? -1, above.second.at(-1)?.order ?? -1];
  const next = below.first[below.first.length >> 1]?.order;
  if (next !== undefined) return next > first && next < second;
  return first >= 0 && second > first && (below.second[0]?.order ?? 0) > second;
}

/** Whether the sides are read one after the other. If not, they are parts of the same rows. */
function areColumns({ first, second }: Gutter): boolean {
  if (![...first, ...second].every(isPhrase)) return overlapInHeight(around(first), around(second));
  const [a, b] = [first.filter(isPhrase), second.filter(isPhrase)];
  const fewer = Math.min(a.length, b.length);
  const turns = turnsBetween(a, b);
  // A table is nearly always drawn row by row, and columns one after the other. OCR may draw columns across.
  if (turns > Math.max(1, fewer / 4))
    return turns >= fewer && isBodyText(a, 4) && isBodyText(b, 4) && isSameWidth(a, b);
  if (fewer === 1) return isBodyText(a, 4) && b.every(isLong);
  if (isBodyText(a, 8) || isBodyText(b, 8)) return true;
  if ((flows(a) || isTextBox(a)) && (flows(b) || isTextBox(b))) return true;
  if (flows(a) || flows(b)) return share(flows(a) ? b : a, isLong) >= 0.5 || (fewer >= 3 && sharedLines(a, b) < 0.6);
  return fewer >= 4 && sharedLines(a, b) < 0.35;
}

function overlapInHeight(a: Box, b: Box): boolean {
  return a.top < b.bottom && b.top < a.bottom;
}

/** How often the file's order goes from one side to the other. */
function turnsBetween(a: Phrase[], b: Phrase[]): number {
  const inFirst = new Set(a);
  const sides = [...a, ...b].sort((x, y) => x.order - y.order).map((phrase) => inFirst.has(phrase));
  return sides.filter((side, index) => index > 0 && side !== sides[index - 1]).length;
}

function share<T>(all: T[], test: (each: T) => boolean): number {
  return all.filter(test).length / (all.length || 1);
}

function isLong({ text, size, left, right }: Phrase): boolean {
  return right - left >= 7 * size && (UNSPACED.test(text) || text.indexOf(" ") !== text.lastIndexOf(" "));
}

/** Whether it could go on with a sentence from the line before. */
function goesOn({ text }: Phrase): boolean {
  return /^[\p{Ll}\p{Lo}]/u.test(text);
}

/** Whether sentences run on from line to line. */
function flows(side: Phrase[]): boolean {
  const long = side.filter(isLong);
  const length = (phrases: Phrase[]): number => phrases.reduce((sum, { text }) => sum + text.length, 0);
  return length(long) >= 0.6 * length(side) && share(side, goesOn) >= 0.2;
}

/** Whether it is a single stack of longer lines or of list items, such as an address or one half of a slide. */
function isTextBox(side: Phrase[]): boolean {
  const rows = rowsOf(side);
  const items = share(
    rows,
    ({ phrases }) => LIST_MARKER.test(phrases[0]?.text.split(" ", 1)[0] ?? "") && phrases.length <= 2,
  );
  return items >= 0.6 || (rows.length === side.length && share(side, isLong) >= 0.5);
}

/** Whether at least this many lines flow, and most of them fill their column. */
function isBodyText(side: Phrase[], lines: number): boolean {
  if (side.length < lines || !flows(side) || share(side, goesOn) < 0.4) return false;
  const width = usualWidth(side);
  return share(side, (phrase) => isLong(phrase) && widthOf(phrase) >= 0.8 * width) >= 0.6;
}

function usualWidth(side: Phrase[]): number {
  return side.map(widthOf).sort((a, b) => a - b)[Math.floor(side.length * 0.85)] ?? 0;
}

function isSameWidth(a: Phrase[], b: Phrase[]): boolean {
  return Math.abs(Math.log(usualWidth(a) / usualWidth(b))) < 0.2;
}

/** The share of one side's lines that stand level with a line of the other. */
function sharedLines(a: Phrase[], b: Phrase[]): number {
  const level = (side: Phrase[], other: Phrase[]): number => {
    const levels = new Set(other.flatMap(({ baseline }) => [-1, 0, 1].map((off) => Math.round(baseline) + off)));
    return share(side, ({ baseline }) => levels.has(Math.round(baseline)));
  };
  return Math.max(level(a, b), level(b, a));
}
