export const HIDDEN_OPENS = "[hidden: ";

/** Within a mark a file's square brackets become round ones, so that the file cannot close the mark. */
export const withRoundBrackets = (text: string): string => text.replaceAll("[", "(").replaceAll("]", ")");

/** Text within a mark, as an agent reads it. */
export function inMark(kind: "hidden" | "inserted" | "deleted", text: string): string {
  return `[${kind}: ${withRoundBrackets(text)}]`;
}

/** For a text that was cut short: where the cut fell inside hidden text, this closes the mark again. */
export const closeMark = (cut: string): string =>
  cut.lastIndexOf(HIDDEN_OPENS) > cut.lastIndexOf("]") ? `${cut}]` : cut;
