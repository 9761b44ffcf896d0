import type { Span } from "../rules/inspection/edits.ts";
import type { TextDocument } from "./document.ts";
import { HIDDEN_OPENS } from "./marks.ts";

/** The index of the last item that begins at or before `offset`, or -1. Items are in the order of the text. */
export function lastAt(items: readonly { start: number }[], offset: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Span).start <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Whether a cut here would fall inside a `[hidden: …]` mark. */
export function isWithinHidden({ hidden }: TextDocument, offset: number): boolean {
  return offset < (hidden[lastAt(hidden, offset - 1)]?.end ?? 0);
}

/** A stretch of the text in which hidden text is marked even where the stretch begins or ends inside it. */
export function excerpt(document: TextDocument, { start, end }: Span): string {
  const opens = isWithinHidden(document, start) ? HIDDEN_OPENS : "";
  return opens + document.text.slice(start, end) + (isWithinHidden(document, end) ? "]" : "");
}
