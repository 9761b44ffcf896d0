import type { DocEdit, DocSegment } from "../../google/edits.ts";
import type { Edit, Steps } from "../../rules/inspection/edits.ts";
import { unchanged } from "../wording.ts";
import { matchesIn, onlyMatch } from "./find-text.ts";

/** Without `oldText` it appends. */
export interface TextChange {
  oldText: string | undefined;
  newText: string;
}

/** The passage that changes, with a few words on each side. */
export interface Passage {
  before: string;
  after: string;
}

const CONTEXT = 120;

export const looksLikeMarkdown = (text: string): boolean => /^(?:#{1,6}|[-*]) |\*\*\S|\]\(http/m.test(text);

/** Whether a text is as this change would have left it. */
export function* isApplied(text: string, { oldText, newText }: TextChange): Steps<boolean> {
  const has = function* (wanted: string): Steps<boolean> {
    return (yield* matchesIn([text], wanted)).length > 0;
  };
  const canRepeat = oldText === undefined || newText.includes(oldText);
  return canRepeat ? newText.trim() === "" || (yield* has(newText.trim())) : !(yield* has(oldText));
}

const isLowSurrogate = (text: string, index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00;

/** Only what differs is rewritten, so that the rest keeps its formatting and its comments. */
function narrowed(text: string, { start, end, replacement }: Edit): Edit {
  const most = Math.min(end - start, replacement.length);
  let [head, tail] = [0, 0];
  while (tail < most && text[end - 1 - tail] === replacement.at(-1 - tail)) tail += 1;
  if (isLowSurrogate(text, end - tail)) tail -= 1;
  while (head < most - tail && text[start + head] === replacement[head]) head += 1;
  if (isLowSurrogate(text, start + head)) head -= 1;
  return { start: start + head, end: end - tail, replacement: replacement.slice(head, replacement.length - tail) };
}

function passageOf(text: string, { start, end, replacement }: Edit): Passage {
  const lead = (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start);
  const rest = text.slice(end, end + CONTEXT) + (end + CONTEXT < text.length ? "…" : "");
  const around = (middle: string): string => (lead + middle + rest).toWellFormed().replace(/\r\n|\v/g, "\n");
  return { before: around(text.slice(start, end)), after: around(replacement) };
}

/** What is appended begins on a line of its own. */
const onNewLine = (text: string, added: string): string =>
  /(?:^|[\r\n])$/.test(text.slice(-2)) || added.startsWith("\n") ? added : `\n${added}`;

/** A text file's whole new text. Its own line endings are kept. */
export function* changeText(text: string, { oldText, newText }: TextChange): Steps<{ text: string; passage: Passage }> {
  const span =
    oldText === undefined ? { start: text.length, end: text.length } : yield* onlyMatch([text], oldText, false);
  const added = oldText === undefined ? onNewLine(text, newText) : newText;
  const lineEnd = ["\r\n", "\n", "\r"].find((end) => text.includes(end)) ?? "\n";
  const replacement = lineEnd === "\n" ? added : added.replace(/\r?\n/g, lineEnd);
  return {
    text: text.slice(0, span.start) + replacement + text.slice(span.end),
    passage: passageOf(text, { ...span, replacement }),
  };
}

/** Text with nothing else in between, such as a picture or the border of a table's cell. */
interface Stretch {
  segment: DocSegment;
  index: number;
  text: string;
}

export function stretchesOf(segments: DocSegment[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const segment of segments) {
    for (const { index, text } of segment.runs) {
      const last = stretches.at(-1);
      if (last?.segment === segment && last.index + last.text.length === index) last.text += text;
      else stretches.push({ segment, index, text });
    }
  }
  return stretches;
}

export interface DocChange {
  edit: Omit<DocEdit, "revisionId">;
  passage: Passage;
  tabTitle: string;
}

/** One edit of a Doc. It appends to the last tab, which is where a read ends. */
export function* changeDoc(stretches: Stretch[], change: TextChange): Steps<DocChange> {
  const newText = change.newText.replace(/\r\n?/g, "\n");
  const match =
    change.oldText === undefined
      ? undefined
      : yield* onlyMatch(
          stretches.map(({ text }) => text),
          change.oldText,
          true,
        );
  const stretch = match ? stretches[match.within] : stretches.findLast(({ segment }) => segment.segmentId === "");
  if (!stretch) throw unchanged("Google gave no text for this Doc. Try again.");
  const { segment, index, text } = stretch;
  // Google lets nobody remove the line break that ends a body or a cell, or write after it.
  const last = text.endsWith("\n") ? text.length - 1 : text.length;
  const { start, end } = match ?? { start: last, end: text.length };
  const fitted = end > last ? newText.replace(/\n$/, "") : newText;
  // A break alone ends an empty paragraph, unless a picture comes before it.
  const lead = text === "\n" && index > 1 ? "picture" : text.slice(0, last);
  const whole = {
    start: Math.min(start, last),
    end: Math.min(end, last),
    replacement: match ? fitted : onNewLine(lead, fitted),
  };
  const narrow = narrowed(text, whole);
  const { tabId, segmentId, tabTitle } = segment;
  return {
    edit: { tabId, segmentId, start: index + narrow.start, end: index + narrow.end, text: narrow.replacement },
    passage: passageOf(text, whole),
    tabTitle,
  };
}
