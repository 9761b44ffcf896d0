import { blocks, type Extracted, notShown, section } from "./compose.ts";
import { noText } from "./failures.ts";
import { openPdf } from "./pdfium.ts";

/**
 * Two engines read a PDF side by side. One finds headings and tables, by guesses that can lose text; PDFium finds
 * all the text and no structure. A page is given as Markdown only if that kept every letter and digit.
 */
export async function readPdf(bytes: Buffer): Promise<Extracted> {
  const structuring = structuredPages(bytes);
  const { pages, attachments } = await openPdf(bytes);
  const structured = await structuring;

  const blank: number[] = [];
  const texts = pages.map(({ text, comments, fields }, index) => {
    const markdown = structured[index] ?? "";
    const body = keepsAll(markdown, text) ? markdown : text;
    if (body.trim() === "") blank.push(index + 1);
    return blocks(body, section("Form fields:", fields), section("Comments:", comments));
  });
  if (texts.every((text) => text === "")) throw noText();

  const pictures = pages.reduce((sum, page) => sum + page.pictures, 0);
  const notes = notShown({ "Pictures, and any words in them,": pictures, "Attached files": attachments });
  if (blank.length > 0) notes.unshift(`Pages with no text layer, which are scanned, drawn or blank: ${ranges(blank)}.`);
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

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** Order is ignored, since columns and tables are rightly read in another order than they are drawn in. */
function keepsAll(markdown: string, text: string): boolean {
  const surplus = new Map<number, number>();
  const tally = (source: string, step: number): void => {
    const plain = source.normalize("NFKD");
    for (let at = 0; at < plain.length; at += 1) {
      const code = plain.charCodeAt(at);
      surplus.set(code, (surplus.get(code) ?? 0) + step);
    }
  };
  tally(markdown, 1);
  tally(text, -1);
  const lost = [...surplus].some(([code, count]) => count < 0 && LETTER_OR_DIGIT.test(String.fromCharCode(code)));
  return !lost && markdown.trim() !== "";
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
