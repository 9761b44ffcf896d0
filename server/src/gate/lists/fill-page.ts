import { type CheckedFile, hasPassed, type PassedFile } from "../file.ts";

/** A stretch of a listing, judged. Each row knows the place from which a later call would start with it. */
export interface Stretch<Place> {
  rows: { file: CheckedFile; at: Place }[];
  /** Where the listing goes on; undefined at its end. */
  next: Place | undefined;
  /** What it took, in rows, where that is more than it holds. */
  cost?: number | undefined;
}

export interface Filled<Place> {
  files: PassedFile[];
  next: Place | undefined;
}

export const SCAN_BUDGET = 1000;

/** Drive may send short and empty pages without end, so a short stretch counts as this many rows. */
const LEAST_ROWS = 20;

/**
 * Fills a page with files that pass. It offers a way on only when one more file has passed or the budget has run out,
 * so that a cursor never tells of refused files. `fetch` is told how many rows to try, and how many must still pass.
 */
export async function fillPage<Place>(
  size: number,
  start: Place | undefined,
  fetch: (from: Place | undefined, rows: number, needed: number) => Promise<Stretch<Place>>,
): Promise<Filled<Place>> {
  const files: PassedFile[] = [];
  let from = start;
  let scanned = 0;
  // One beyond the page, and a few spare, so that the odd refused file costs no second round trip.
  let wanted = size + 3 + Math.floor(size / 20);
  do {
    const { rows, next, cost = 0 } = await fetch(from, wanted, size + 1 - files.length);
    for (const { file, at } of rows) {
      if (!hasPassed(file) || files.some(({ ref }) => ref.id === file.ref.id)) continue;
      if (files.length === size) return { files, next: at };
      files.push(file);
    }
    from = next;
    scanned += Math.max(rows.length, cost, Math.min(wanted, LEAST_ROWS));
    wanted = Math.min(Math.max(wanted * 3, 50), SCAN_BUDGET - scanned);
  } while (from !== undefined && scanned < SCAN_BUDGET);
  return { files, next: from };
}
