import { isUnspaced } from "../../documents/passages/words.ts";
import { giveWay } from "../../platform/turns.ts";

const SLICE_CHARS = 1 << 18;
const OVERLAP_CHARS = 2000;
const LETTER = String.raw`[\p{L}\p{N}]`;

/** As Drive matches: whole words in a text, and the start of one in a name, with any punctuation between its parts. */
function patternOf(word: string, whole: boolean): RegExp {
  const parts = word.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [word];
  const body = parts.map((part) => RegExp.escape(part)).join(String.raw`[^\p{L}\p{N}]{1,3}`);
  if (isUnspaced(word)) return new RegExp(body, "giu");
  return new RegExp(`(?<!${LETTER})${body}${whole ? `(?!${LETTER})` : ""}`, "giu");
}

export const nameHas = (name: string, word: string): boolean => patternOf(word, false).test(name);

/** A long text is searched in slices, so that other callers get their turn. */
export async function textHas(text: string, word: string): Promise<boolean> {
  const pattern = patternOf(word, true);
  for (let start = 0; start < text.length; start += SLICE_CHARS) {
    if (start > 0) await giveWay();
    pattern.lastIndex = start;
    const found = pattern.exec(text.slice(0, start + SLICE_CHARS + OVERLAP_CHARS));
    if (found && found.index < start + SLICE_CHARS) return true;
  }
  return false;
}

export async function textHasAll(text: string, words: string[]): Promise<boolean> {
  for (const word of words) if (!(await textHas(text, word))) return false;
  return true;
}
