import { blocks, type Extracted, notShown, section } from "./compose.ts";
import { noText } from "./failures.ts";
import { openPdf } from "./pdfium.ts";

/** Hebrew and Arabic, which a PDF stores in the order that they are drawn. */
const RIGHT_TO_LEFT = /[\u05d0-\u05ea\u0621-\u064a]/;

/**
 * Two engines read a PDF side by side. One finds headings and tables, by guesses that can lose text; PDFium finds
 * all the text and no structure. A page is given as Markdown only if that kept every word and number.
 */
export async function readPdf(bytes: Buffer): Promise<Extracted> {
  const structuring = structuredPages(bytes);
  const { pages, attachments } = await openPdf(bytes);
  const structured = await structuring;

  const blank: number[] = [];
  const plain: number[] = [];
  const texts = pages.map(({ text, comments, fields }, index) => {
    const markdown = structured[index] ?? "";
    const body = keepsAll(markdown, text) ? markdown : text;
    if (body.trim() === "") blank.push(index + 1);
    else if (body !== markdown) plain.push(index + 1);
    return blocks(body, section("Form fields:", fields), section("Comments:", comments));
  });
  if (texts.every((text) => text === "")) throw noText();

  const pictures = pages.reduce((sum, page) => sum + page.pictures, 0);
  const notes = notShown({ "Pictures, and any words in them,": pictures, "Attached files": attachments });
  if (blank.length > 0) notes.unshift(`Pages with no text layer, which are scanned, drawn or blank: ${ranges(blank)}.`);
  if (plain.length > 0) {
    notes.push(`Pages given as plain lines, without table borders, superscripts or strike-through: ${ranges(plain)}.`);
  }
  if (pages.some((page) => RIGHT_TO_LEFT.test(page.text))) notes.push("Right-to-left words may be out of order.");
  const numbered = texts.map((text, index) => blocks(`[Page ${index + 1}]`, text));
  return { text: (pages.length > 1 ? numbered : texts).join("\n\n"), notes };
}

async function structuredPages(bytes: Buffer): Promise<string[]> {
  try {
    const { extractPagesMarkdownAsync } = await import("@firecrawl/pdf-inspector");
    return (await extractPagesMarkdownAsync(bytes)).pages.map((page) => page.markdown);
  } catch {
    // PDFium opens files that this engine cannot, and says why when neither can.
    return [];
  }
}

const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
/** One engine joins a word that is hyphenated at a line's end, and the other does not. */
const HYPHENATED = /(?<!\p{L})\p{L}+-\n\p{L}*/gu;

/** Order is ignored, since columns and tables are rightly read in another order than they are drawn in. */
function keepsAll(markdown: string, text: string): boolean {
  const wordsOf = (source: string): string[] => source.normalize("NFKC").match(WORD) ?? [];
  const unspent = new Map<string, number>();
  for (const word of wordsOf(markdown)) unspent.set(word, (unspent.get(word) ?? 0) + 1);
  for (const word of wordsOf(text.includes("-\n") ? text.replace(HYPHENATED, " ") : text)) {
    const count = unspent.get(word);
    if (!count) return false;
    unspent.set(word, count - 1);
  }
  return markdown.trim() !== "";
}

/** 1-3, 7 */
function ranges(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`)).join(", ");
}
