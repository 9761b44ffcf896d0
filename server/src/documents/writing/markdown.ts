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
  "gi",
);
const PICTURE = /!\[([^[\]]{0,1000})\](?:\((?:[^()\n]|\([^()\n]*\)){0,4000}\)|\[[^[\]]{0,200}\])/g;
/** An escape, a link in angle brackets, and then what could still begin a picture or a tag. */
const REST = /\\[^[]|<(?:https?:\/\/[^\s<>]{1,2000}|[\w.+-]{1,64}@[\w.-]{1,255})>|(!\[|<(?=[A-Za-z/!?]))/g;

function cleanProse(prose: string, counts: SafeMarkdown): string {
  return prose
    .replace(HTML, (tag, offset: number) => {
      if (prose[offset - 1] === "\\") return tag;
      counts.tags += 1;
      return /^<\/?(?:br|p|div|li|t[rdh])\b/i.test(tag) ? " " : "";
    })
    .replace(PICTURE, (_, description: string) => {
      counts.pictures += 1;
      return description;
    })
    .replace(REST, (kept, opener?: string) => {
      if (opener === "![" || (opener === undefined && kept.includes("!["))) {
        counts.pictures += 1;
        return kept.replaceAll("![", "!\\[");
      }
      return opener ? "\\<" : kept;
    });
}

const CODE_SPAN = /(`[^`|\r\n]{1,1000}`)/;

/** Backticks pair up differently once a link, a tag, an escape or a stray one is in the same paragraph. */
function cleanParagraph(paragraph: string, counts: SafeMarkdown): string {
  if (!/!\[|</.test(paragraph)) return paragraph;
  const parts = paragraph.split(CODE_SPAN);
  const prose = parts.filter((_, index) => index % 2 === 0);
  if (paragraph.includes("``") || prose.some((part) => /[`<\\]|\][(:[]|!\[|:\/\/|www\./.test(part)))
    return cleanProse(paragraph, counts);
  return paragraph;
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
export function safeMarkdown(markdown: string): SafeMarkdown {
  const result: SafeMarkdown = { text: markdown, pictures: 0, tags: 0 };
  if (!/!\[|</.test(markdown)) return result;
  const lines = markdown.split("\n");
  const blocks: string[] = [];
  let proseStart = 0;
  const addProse = (end: number, clean: typeof cleanProse): void => {
    if (end === proseStart) return;
    const paragraphs = lines
      .slice(proseStart, end)
      .join("\n")
      .split(/(?<=\n[ \r]?\n)/);
    blocks.push(paragraphs.map((paragraph) => clean(paragraph, result)).join(""));
  };
  for (let index = 0; index < lines.length; index += 1) {
    if (!/```|~~~/.test(lines[index] as string)) continue;
    const end = fenceEnd(lines, index);
    // From a fence in doubt on, there is no telling what is code.
    if (end === undefined) break;
    addProse(index, cleanParagraph);
    blocks.push(lines.slice(index, end).join("\n"));
    proseStart = end;
    index = end - 1;
  }
  addProse(lines.length, cleanParagraph);
  const text = blocks.join("\n");
  // Taking something out can put its neighbours together as a new fence, which would turn later code into prose.
  const fences = (whole: string): number => whole.split(/```|~~~/).length;
  result.text = fences(text) === fences(markdown) ? text : cleanProse(text, result);
  return result;
}
