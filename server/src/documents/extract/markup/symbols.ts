import { codePoint } from "dingbat-to-unicode";

const CHECKBOXES: Record<string, string> = { "🗹": "☒", "🗷": "☒", "⮽": "☒", "☑": "☒", "◻": "☐" };

/** Stands where a file shows a character and does not say which. */
export const UNKNOWN = "\ufffd";

/** The character that a font such as Symbol or Wingdings draws for a code. Every kind of checkbox becomes ☒ or ☐. */
export function symbolOf(font: string, code: number): string {
  const character = codePoint(font, code & 0xff)?.string ?? UNKNOWN;
  return CHECKBOXES[character] ?? character;
}
