import { breakTextIntoLines, PageSizes, PDFDocument, StandardFonts } from "pdf-lib";

const SIZE = 11;
const LEADING = 16;
const MARGIN = 56;

/** Sets each text from a new page on. The standard font is Western: other characters become `?`. */
export async function pdfOf(texts: readonly string[]): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  const font = await document.embedFont(StandardFonts.Helvetica);
  const known = new Set(font.getCharacterSet());
  const [width, height] = PageSizes.A4;
  const perPage = Math.floor((height - 2 * MARGIN) / LEADING);
  for (const text of texts) {
    const western = text.replace(/\S/gu, (character) => (known.has(character.codePointAt(0) ?? 0) ? character : "?"));
    const spaced = western.replaceAll("\r", "").replace(/[^\S\n]/g, " ");
    const lines = breakTextIntoLines(spaced, [" "], width - 2 * MARGIN, (line) => font.widthOfTextAtSize(line, SIZE));
    for (let first = 0; first === 0 || first < lines.length; first += perPage) {
      const layout = { x: MARGIN, y: height - MARGIN, size: SIZE, lineHeight: LEADING, font };
      document.addPage(PageSizes.A4).drawText(lines.slice(first, first + perPage).join("\n"), layout);
    }
  }
  return document.save();
}
