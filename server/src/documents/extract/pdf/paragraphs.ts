import { around } from "../box.ts";
import { UNSPACED } from "./characters.ts";
import { joinLines, phraseText } from "./lines.ts";
import type { Row } from "./phrases.ts";
import type { Word } from "./words.ts";

export interface Paragraph {
  kind: "paragraph";
  text: string;
  size: number;
  bold: boolean;
  lines: number;
}

export const LIST_MARKER =
  /^(?:[^\p{L}\p{N}\p{Sc}]|o|\(?\p{L}[.)]|[([]?(?:\d{1,3}|[ivx]{1,5})[.)\]]|\d{1,2}(?:\.\d{1,2})+\.?)$/u;

/** A heading's number is often not bold, so the first word does not count if others follow. */
function isBold({ phrases }: Row): boolean {
  const bold = ({ bold, text }: Word): boolean => bold || !/[\p{L}\p{N}]/u.test(text);
  const last = phrases.at(-1)?.words ?? [];
  return (
    last.every((word, index) => bold(word) || (index === 0 && !/\p{L}/u.test(word.text))) &&
    last.some((word) => word.bold) &&
    phrases.length <= 2
  );
}

export function paragraphsOf(rows: Row[]): Paragraph[] {
  const steps = rows.slice(1).map((row, index) => (row.baseline - (rows[index]?.baseline ?? 0)) / row.size);
  // Text may be double-spaced, so a paragraph ends at a step that is larger than most.
  const usual = Math.min(steps.toSorted((a, b) => a - b)[steps.length >> 2] ?? 0, steps.length > 5 ? 2.4 : 1.4);
  const titles = rows.map(isClauseTitle);
  const groups: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const alike = above && Math.abs(row.size / above.size - 1) < 0.12 && isBold(row) === isBold(above);
    if (!alike || (steps[index - 1] ?? 0) > 1.25 * Math.max(usual, 1.1) || titles[index] || titles[index - 1])
      groups.push([]);
    groups.at(-1)?.push(row);
  }
  return groups.map((group) => {
    const lines = group.map(({ phrases }) => phrases.map(phraseText).join(" "));
    const { right } = around(group);
    const text = joinLines(lines, (index) => lineEnd(group[index - 1], group[index], right));
    return { kind: "paragraph", text, size: group[0]?.size ?? 0, bold: group.every(isBold), lines: group.length };
  });
}

const isClauseTitle = ({ phrases }: Row): boolean => CLAUSE_TITLE.test(phrases.map(({ text }) => text).join(" "));

/** Contracts often set a title in the same type as the text: `12. TERMINATION`, or `Article 4 Payment`. */
export const CLAUSE_TITLE =
  /^(?:\d{1,2}(?:\.\d{1,2})*\.? \p{Lu}{3}[\p{Lu} ,;&/'’-]{0,70}\.?|(?:ARTICLE|Article|SECTION|Section|SCHEDULE|Schedule) [\dIVXL]{1,5}[.:]?(?: [-–—])?(?: \p{Lu}[\p{L} ,;&/'’-]{0,60})?)$/u;

/** A line that only wraps is joined to the next. Where that is in doubt, the break stays. */
function lineEnd(above: Row | undefined, row: Row | undefined, right: number): string {
  const next = row?.phrases[0]?.text ?? "";
  const first = next.split(" ", 1)[0] ?? "";
  if (!above || !/^[\p{Ll}\p{Lo}]/u.test(next) || LIST_MARKER.test(first)) return "\n";
  const unspaced = UNSPACED.test(next[0] ?? "");
  const full = right - above.right < (unspaced ? 2 : first.length * 0.6 + 2) * above.size;
  if (!full || above.right - above.left < 10 * above.size) return "\n";
  return unspaced ? "" : " ";
}
