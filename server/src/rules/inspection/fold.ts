import { codeUnits, indexesOf } from "./code-units.ts";
import { applyEdits, type Edit, type Edited, SLICE, type Steps } from "./edits.ts";

/** Markdown's escapes and marks, and the blocks of Unicode that hold invisible characters or look-alikes. */
// biome-ignore lint/suspicious/noMisleadingCharacterClass: each code unit is meant by itself
const SUSPECT = codeUnits(/[\\*~<\u00a0\u00ad\u0300-\u036f\u0600-\u2017\u2020-\u3164\ud800-\udbff\ufe00-\uffff]/);
const ESCAPED = /[-_+=.*#!&~<>()[\]]/;
const UNSEEN = /[\u0332-\u0338\u20d0-\u20f0]|[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;

/** What a character stands for in a value, or undefined if it stands for itself. */
function plainForm(character: string): string | undefined {
  if (UNSEEN.test(character)) return "";
  if (/\p{Zs}/u.test(character)) return " ";
  if (/[\p{Pd}\u2212]/u.test(character)) return "-";
  if (/\p{Nd}/u.test(character)) {
    // Unicode lays out every script's digits in runs from zero to nine.
    const code = character.codePointAt(0) as number;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
    return String((code - zero) % 10);
  }
  // Raised digits are left out: they are footnotes, and would run into the number before them.
  return /[\uff01-\uff5e\u{1d400}-\u{1d6a3}]/u.test(character) ? character.normalize("NFKC") : undefined;
}

/** Null where the character stands for itself. A text in Thai or Hindi asks about every one of its letters. */
const known = new Map<number, string | null>();

function editAt(text: string, start: number): Edit | undefined {
  const code = text.codePointAt(start) as number;
  if (text[start] === "\\")
    return ESCAPED.test(text[start + 1] ?? "") ? { start, end: start + 1, replacement: "" } : undefined;
  if (text[start] === "<")
    return text.startsWith("<br>", start) ? { start, end: start + 4, replacement: " " } : undefined;
  if (code < 128) {
    const mark = text[start];
    const isPair = text[start - 1] !== mark && text[start + 1] === mark && text[start + 2] !== mark;
    return isPair ? { start, end: start + 2, replacement: "" } : undefined;
  }
  let replacement = known.get(code);
  if (replacement === undefined) {
    replacement = plainForm(String.fromCodePoint(code)) ?? null;
    if (code < 0x20000) known.set(code, replacement);
  }
  return replacement === null ? undefined : { start, end: start + (code > 0xffff ? 2 : 1), replacement };
}

/** Removals that touch become one. */
function* editsOf(text: string): Generator<Edit | undefined> {
  let last: Edit | undefined;
  for (let from = 0; from < text.length; from += SLICE) {
    for (const index of indexesOf(SUSPECT, text.slice(from, from + SLICE))) {
      const edit = editAt(text, from + index);
      if (!edit) continue;
      if (last?.end === edit.start && last.replacement === "" && edit.replacement === "") last.end = edit.end;
      else {
        if (last) yield last;
        last = edit;
      }
    }
    yield undefined;
  }
  yield last;
}

/**
 * The text as detectors read it: without what a reader cannot see, and with plain digits, letters, spaces and hyphens
 * for their look-alikes. Google's Markdown writes `ghp\_…` for `ghp_…`, so escapes go too.
 */
export const fold = (text: string): Steps<Edited> => applyEdits(text, editsOf(text));
