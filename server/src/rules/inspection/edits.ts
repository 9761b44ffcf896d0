/** A stretch of a text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  replacement: string;
}

/** Work that may be paused wherever it yields, so that a long text never stalls other callers. */
export type Steps<Result> = Generator<void, Result>;

export interface Edited {
  text: string;
  /** Where an offset of the original is now. One inside a replaced stretch moves to the replacement's start. */
  forward(offset: number): number;
  /** The stretch of the original that a stretch of the new text came from. */
  back(span: Span): Span;
}

/** How many characters one step works through. */
export const SLICE = 32_768;
const EDITS_PER_STEP = 2000;

/** How many of the ascending numbers are at most `limit`. */
export function countUpTo(numbers: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Inspection has given up on a text, which must then not be released. */
export class TooMuchToInspect extends Error {}

/** Each value or removal is kept in memory until the text is rewritten, and a file could be made of nothing else. */
const MOST_PLACES = 1_000_000;

export function keepWithinLimit(places: number): void {
  if (places > MOST_PLACES) throw new TooMuchToInspect();
}

/** The edits are in the order of the text, and do not overlap. Undefined among them is a chance to pause. */
export function* applyEdits(original: string, edits: Iterable<Edit | undefined>): Steps<Edited> {
  // Each has the start and the end of every edit that changes the length, in turn.
  const before: number[] = [];
  const after: number[] = [];
  const chunks: string[] = [];
  let parts: string[] = [];
  let copied = 0;
  for (const edit of edits) {
    if (!edit) {
      yield;
      continue;
    }
    const { start, end, replacement } = edit;
    const shift = (after.at(-1) ?? 0) - (before.at(-1) ?? 0);
    if (replacement.length !== 1 || end - start !== 1) {
      before.push(start, end);
      after.push(start + shift, start + shift + replacement.length);
    }
    if (parts.push(original.slice(copied, start), replacement) >= EDITS_PER_STEP) {
      chunks.push(parts.join(""));
      parts = [];
      keepWithinLimit(before.length / 4);
      yield;
    }
    copied = end;
  }
  return {
    text: chunks.length + parts.length === 0 ? original : chunks.concat(parts, original.slice(copied)).join(""),
    forward: (offset) => translate(before, after, offset).start,
    back: ({ start, end }) => ({
      start: translate(after, before, start).start,
      end: translate(after, before, end - 1).end,
    }),
  };
}

/** What stands on the other side for the character at `offset`. */
function translate(from: number[], to: number[], offset: number): Span {
  const passed = countUpTo(from, offset);
  if (passed % 2 === 1) return { start: to[passed - 1] as number, end: to[passed] as number };
  const start = offset + (to[passed - 1] ?? 0) - (from[passed - 1] ?? 0);
  return { start, end: start + 1 };
}

/** Does the work at once. For short texts only. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
