import { giveWay } from "../../platform/turns.ts";
import { replaceInTurns } from "./in-turns.ts";

// Google may fetch a picture's address when it imports Markdown, and an address can carry data out. Code is left as it
// is, but only where no Markdown parser could take it for anything else: elsewhere the doubt counts against it.

export interface SafeMarkdown {
  text: string;
  /** How many were left out. */
  pictures: number;
  tags: number;
}

const ELEMENTS =
  "a|b|i|u|s|p|br|hr|em|strong|div|span|img|sub|sup|h[1-6]|[uo]l|li|t(?:able|head|body|[rdh])|center|details|summary|script|style|svg|html|body";
/** A comment, a tag with attributes, or a bare tag of a common element. `List<String>` is none of these. */
const HTML = new RegExp(
  `<!--[^<>]{0,4000}-->|<[a-z][\\w:-]*\\s[^<>=]{0,200}=[^<>]{0,4000}>|</?(?:${ELEMENTS}) ?/?>`,
  "iy",
);
const PICTURE = /!\[([^[\]]{0,1000})\](?:\((?:[^()\n]|\([^()\n]*\)){0,4000}\)|\[[^[\]]{0,200}\])/y;
/** An escape, a link in angle brackets, and then what could still begin a picture or a tag. */
const REST = /\\[^[]|<(?:https?:\/\/[^\s<>]{1,2000}|[\w.+-]{1,64}@[\w.-]{1,255})>|(!\[|<(?=[A-Za-z/!?]))/y;

async function cleanProse(prose: string, counts: SafeMarkdown): Promise<string> {
  const withoutTags = await replaceInTurns(prose, /</g, HTML, ({ 0: tag, index }) => {
    if (prose[index - 1] === "\\") return tag;
    counts.tags += 1;
    return /^<\/?(?:br|p|div|li|t[rdh])\b/i.test(tag) ? " " : "";
  });
  const withoutPictures = await replaceInTurns(withoutTags, /!\[/g, PICTURE, ([, description = ""]) => {
    counts.pictures += 1;
    return description;
  });
  return replaceInTurns(withoutPictures, /[\\<!]/g, REST, ([kept, opener]) => {
    if (!kept.includes("![")) return opener ? "\\<" : kept;
    counts.pictures += 1;
    return kept.replaceAll("![", "!\\[");
  });
}

const CODE_SPAN = /`[^`|\r\n]{1,1000}`/y;

/** Backticks pair up differently once a link, a tag, an escape or a stray one is in the same paragraph. */
async function cleanParagraph(paragraph: string, counts: SafeMarkdown): Promise<string> {
  if (!/!\[|</.test(paragraph)) return paragraph;
  const prose = await replaceInTurns(paragraph, /`/g, CODE_SPAN, () => " ");
  if (paragraph.includes("``") || /[`<\\]|\][(:[]|!\[|:\/\/|www\./.test(prose)) return cleanProse(paragraph, counts);
  return paragraph;
}

async function cleanParagraphs(prose: string, counts: SafeMarkdown): Promise<string> {
  let [cleaned, start] = ["", 0];
  for (const { 0: gap, index } of prose.matchAll(/\n[ \r]?\n|$/g)) {
    cleaned += await cleanParagraph(prose.slice(start, index + gap.length), counts);
    start = index + gap.length;
    await giveWay();
  }
  return cleaned;
}

/** The line after a fenced block that begins on this one, or undefined unless it plainly is one. */
function fenceEnd(lines: string[], first: number): number | undefined {
  const [, indent = "", fence] = /^( {0,8})(`{3,}|~{3,})[\w+#. -]*\r?$/.exec(lines[first] as string) ?? [];
  if (!fence) return undefined;
  for (let index = first + 1; index < lines.length; index += 1) {
    const line = (lines[index] as string).trimEnd();
    if (line === indent + fence) return index + 1;
    if (line.includes(fence) || line.includes("\r") || (line !== "" && !line.startsWith(indent))) return undefined;
    // Indented this far it may be no fence at all, but more of the paragraph above.
    if (indent.length > 3 && /!\[|</.test(line)) return undefined;
  }
  return undefined;
}

/** Markdown without pictures and raw HTML. A picture leaves its description, and a tag the text inside it. */
export async function safeMarkdown(markdown: string): Promise<SafeMarkdown> {
  const result: SafeMarkdown = { text: markdown, pictures: 0, tags: 0 };
  if (!/!\[|</.test(markdown)) return result;
  const lines = markdown.split("\n");
  const blocks: string[] = [];
  let proseStart = 0;
  const addProse = async (end: number): Promise<void> => {
    if (end === proseStart) return;
    blocks.push(await cleanParagraphs(lines.slice(proseStart, end).join("\n"), result));
  };
  for (let index = 0; index < lines.length; index += 1) {
    if (!/```|~~~/.test(lines[index] as string)) continue;
    const end = fenceEnd(lines, index);
    // From a fence in doubt on, there is no telling what is code.
    if (end === undefined) break;
    await addProse(index);
    await giveWay();
    blocks.push(lines.slice(index, end).join("\n"));
    proseStart = end;
    index = end - 1;
  }
  await addProse(lines.length);
  const text = blocks.join("\n");
  // Taking something out can put its neighbours together as a new fence, which would turn later code into prose.
  const fences = (whole: string): number => whole.split(/```|~~~/).length;
  result.text = fences(text) === fences(markdown) ? text : await cleanProse(text, result);
  return result;
}
