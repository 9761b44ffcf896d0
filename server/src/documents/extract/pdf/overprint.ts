import { areaOf, common, middleX, middleY } from "../box.ts";
import type { Run } from "./drawing.ts";
import type { Word } from "./words.ts";

/** PDFium compares each run of text with this many before it. */
const RUNS_COMPARED = 8;
const MAX_SHEETS = 4;

/**
 * PDFium drops a character that is drawn where the same one was just drawn. If 1000 is painted out and 1900 is
 * written over it, only the 9 would be left. So runs that lie on each other go on separate sheets, each read alone.
 */
export function sheetsOf(runs: Run[]): Run[][] {
  const sheets: Run[][] = [[]];
  for (const run of runs) {
    const free = sheets.find((sheet) => !sheet.slice(-RUNS_COMPARED).some((other) => liesOn(run, other)));
    if (free || sheets.length === MAX_SHEETS) (free ?? sheets.at(-1))?.push(run);
    else sheets.push([run]);
  }
  return sheets;
}

function liesOn(a: Run, b: Run): boolean {
  return areaOf(common(a, b)) > 0.5 * Math.min(areaOf(a), areaOf(b));
}

/** Text is drawn twice to make it bold, or to give it a shadow. One copy is kept: one that is seen, if there is any. */
export function withoutCopies(words: Word[]): Word[] {
  const texts = [...Map.groupBy(words, (word) => word.run)].flatMap(([run, own]) =>
    run ? [{ run, text: own.map(({ text }) => text).join(""), hidden: own.every((word) => word.hidden) }] : [],
  );
  const copies = new Set<Run | undefined>();
  for (const same of Map.groupBy(texts, ({ text }) => text).values()) {
    const kept: typeof same = [];
    for (const each of same) {
      const twin = kept.slice(-RUNS_COMPARED).find(({ run }) => isAtSamePlace(run, each.run));
      if (!twin) kept.push(each);
      else if (twin.hidden && !each.hidden) {
        copies.add(twin.run);
        Object.assign(twin, each);
      } else copies.add(each.run);
    }
  }
  return words.filter((word) => !copies.has(word.run));
}

function isAtSamePlace(a: Run, b: Run): boolean {
  return liesOn(a, b) && Math.hypot(middleX(a) - middleX(b), middleY(a) - middleY(b)) < 0.2 * a.size;
}
