import { sectionStart } from "./builder.ts";
import { PLAIN_TEXT, type Section, type TextDocument, textDocument } from "./document.ts";

const INLINE_PICTURE = /data:image\/[\w.+-]{1,40};base64,[\w+/=%-]*/g;
/** A code fence, a heading after `#`, or the line under a heading. */
const NOTABLE_LINE = /^ {0,3}(?:(`{3,}|~{3,})(.*)|(#{1,6})[ \t](.*)|(=+|-{2,})[ \t]*)$/gm;
const FRONT_MATTER = /^---[ \t]{0,99}[\r\n][\s\S]{0,10000}?[\r\n]---[ \t]{0,99}[\r\n]/;
/** What can stand above an underline without being a heading: a list item, a quote, a table's row or another heading. */
const NOT_A_TITLE = /^(\s*$|\s{4}|\s*([-*+>|#=`~]|\d+[.)])[\s#=`~-])/;
const TITLE_CHARS = 500;
/** No outline could use more, and finding them must not hold the server up. */
const MAX_HEADINGS = 20_000;
const MAX_NOTABLE_LINES = 100_000;

/** A picture kept as base64 costs a model much and tells it nothing. */
export function withoutPictures(source: string): Pick<TextDocument, "text" | "notes" | "uninspected"> {
  let pictures = 0;
  const text = source.replace(INLINE_PICTURE, () => {
    pictures += 1;
    return "image-not-shown";
  });
  const notes = pictures > 0 ? [`Pictures are not shown (${pictures}); "image-not-shown" marks each.`] : [];
  return { text, notes, uninspected: { parts: pictures > 0, pages: [] } };
}

/** A heading's words without emphasis, escapes, closing hashes or Google's `{#anchor}`. */
function titleOf(line: string): string {
  const whole = line.length > TITLE_CHARS ? `${line.slice(0, line.lastIndexOf(" ", TITLE_CHARS) + 1)}…` : line;
  return whole
    .trim()
    .replace(/ (#+|\{#[^{}]*\})$/, "")
    .replace(/\\([^\w\s]|_)|\*+|`/g, "$1")
    .trim();
}

/** A line may end with CR, LF or both. */
function startOfLineAbove(text: string, lineStart: number): number {
  let start = lineStart - (text.endsWith("\r\n", lineStart) ? 2 : 1);
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start -= 1;
  return start;
}

function headingsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  const body = FRONT_MATTER.exec(markdown)?.[0].length ?? 0;
  let fence = "";
  const lines = markdown.matchAll(NOTABLE_LINE).take(MAX_NOTABLE_LINES);
  for (const { 1: ticks, 2: info, 3: hashes, 4: words = "", 5: underline, index } of lines) {
    if (sections.length === MAX_HEADINGS) break;
    if (index < body) continue;
    if (fence) {
      if (ticks?.startsWith(fence) && !info?.trim()) fence = "";
    } else if (ticks) {
      if (!info?.includes("`")) fence = ticks;
    } else if (hashes) {
      sections.push({ kind: "heading", title: titleOf(words), level: hashes.length, start: index });
    } else if (index > 1) {
      const start = startOfLineAbove(markdown, index);
      const above = markdown.slice(start, index);
      if (NOT_A_TITLE.test(above)) continue;
      sections.push({ kind: "heading", title: titleOf(above), level: underline?.[0] === "=" ? 1 : 2, start });
    }
  }
  return sections;
}

/** For Markdown that a converter wrote: marks each heading as the start of a section. */
export function markHeadings(markdown: string): string {
  const sections = headingsOf(markdown);
  const marked = sections.map(
    ({ start, ...section }, index) => sectionStart(section) + markdown.slice(start, sections[index + 1]?.start),
  );
  return markdown.slice(0, sections[0]?.start) + marked.join("");
}

export function fromMarkdown(markdown: string): TextDocument {
  const parts = withoutPictures(markdown);
  return textDocument({ ...parts, type: PLAIN_TEXT, sections: headingsOf(parts.text) });
}

/**
 * Google writes a tab's name as a top heading, so most tabs cannot be told from one and are given as headings. A top
 * heading with nothing before the next is taken for a tab, since it would otherwise be an empty section.
 */
export function fromGoogleMarkdown(markdown: string): TextDocument {
  const document = fromMarkdown(markdown);
  const { sections, text } = document;
  if (sections[0]?.start !== 0) return document;
  for (const [index, section] of sections.entries()) {
    const next = sections[index + 1];
    if (section.level !== 1 || next?.level !== 1) continue;
    if (!text.slice(section.start, next.start).trim().includes("\n"))
      sections[index] = { ...section, kind: "tab", level: 0 };
  }
  return document;
}
