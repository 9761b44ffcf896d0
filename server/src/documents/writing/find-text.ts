import { applyEdits, type Edit, type Span, type Steps } from "../../rules/inspection/edits.ts";
import { inOrder } from "../../rules/inspection/find-values.ts";
import { invisibleSpans } from "../../rules/inspection/invisible.ts";
import { unchanged } from "../wording.ts";

const MOST_COUNTED = 100;

/** An agent never saw a text's invisible characters, and cannot be expected to tell its kinds of space or line break. */
function* asRead(text: string): ReturnType<typeof applyEdits> {
  const edits: Edit[] = (yield* invisibleSpans(text)).map((span) => ({ ...span, replacement: "" }));
  for (const { 0: found, index } of text.matchAll(/\r\n?|[\v\u00a0]/g)) {
    const edit = { start: index, end: index + found.length, replacement: found === "\u00a0" ? " " : "\n" };
    if (edits.push(edit) % 4096 === 0) yield;
  }
  return yield* applyEdits(text, edits.sort(inOrder));
}

type Match = Span & { within: number };

/** Overlapping ones too: `aa` is in `aaa` twice. */
export function* matchesIn(texts: string[], wanted: string): Steps<Match[]> {
  const needle = (yield* asRead(wanted)).text;
  const matches: Match[] = [];
  for (const [within, original] of needle === "" ? [] : texts.entries()) {
    const { text, back } = yield* asRead(original);
    for (let at = text.indexOf(needle); at >= 0 && matches.length < MOST_COUNTED; at = text.indexOf(needle, at + 1))
      matches.push({ ...back({ start: at, end: at + needle.length }), within });
  }
  return matches;
}

/** Roughly what a Doc holds where its export has this Markdown. */
const withoutMarkdown = (markdown: string): string =>
  markdown
    .replace(/^ {0,12}(?:#{1,6}|[-*+>]|\d{1,4}\.) +/gm, "")
    .replace(/\[([^[\]]{0,500})\]\([^()]{0,2000}\)/g, "$1")
    .replace(/\\([!-/:-@[-`{-~])|\*{1,3}|~~|`/g, "$1")
    .replace(/ {0,2}\n+/g, "\n");

export function* onlyMatch(texts: string[], oldText: string, isDoc: boolean): Steps<Match> {
  const matches = yield* matchesIn(texts, oldText);
  if (matches.length === 1) return matches[0] as Match;
  if (matches.length > 1) {
    const count = matches.length === MOST_COUNTED ? `${MOST_COUNTED} or more` : matches.length;
    throw unchanged(
      `old_text is in the file ${count} times. Add the words around the one that you mean, to both old_text and new_text.`,
    );
  }
  if (!isDoc)
    throw unchanged("old_text is not in the file. Read the file again, and copy the text exactly, spaces included.");
  const plain = withoutMarkdown(oldText);
  const works = plain.length <= 1000 && (yield* matchesIn(texts, plain)).length === 1;
  throw unchanged(
    "old_text is not in the Doc. A read gives Markdown, but the Doc holds plain text: no #, **, list marks, link addresses or backslashes, and one line break between paragraphs. " +
      (works
        ? `This would match: ${JSON.stringify(plain)}`
        : "A match cannot span table cells or pictures. Try a few plain words from one paragraph."),
  );
}
