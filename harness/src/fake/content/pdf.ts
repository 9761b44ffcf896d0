import { windows1252fromString, windows1252toString } from "@exodus/bytes/single-byte.js";

// An A4 page, in points.
const WIDTH = 595.28;
const HEIGHT = 841.89;
const MARGIN = 56;
const SIZE = 11;
const LEADING = 16;
const LINES_A_PAGE = Math.floor((HEIGHT - 2 * MARGIN) / LEADING);

/** All that a PDF's built-in fonts can show. */
const WESTERN = new Set(windows1252toString(Uint8Array.from({ length: 256 }, (_, code) => code)).match(/\P{Cc}/gu));

/** Helvetica's characters by their greatest width, in thousandths of the font's size. */
const WIDTHS: [number, RegExp][] = [
  [222, /['ijl]/],
  [278, /[ !,./:;I[\\\]ft|]/],
  [355, /["()`r{}-]/],
  [500, /[*J^cksvxyz]/],
  [556, /[\d#$?L_abdeghnopqu]/],
  [667, /[&+<=>ABEFKPSTVXYZ~]/],
  [778, /[CDGHNOQRUw]/],
];
const WIDEST = 1015;

function widthOf(word: string): number {
  let width = 0;
  for (const character of word) width += WIDTHS.find(([, group]) => group.test(character))?.[0] ?? WIDEST;
  return (width * SIZE) / 1000;
}

/** Breaks a paragraph after spaces, so that its lines fit between the margins. */
function linesOf(paragraph: string): string[] {
  const lines: string[] = [];
  let line = "";
  let width = 0;
  for (const word of paragraph.split(/(?<= )/)) {
    const more = widthOf(word);
    if (line && width + more > WIDTH - 2 * MARGIN) {
      lines.push(line);
      [line, width] = ["", 0];
    }
    line += word;
    width += more;
  }
  return [...lines, line];
}

function pagesOf(text: string): string[][] {
  const western = text.replace(/\S/gu, (character) => (WESTERN.has(character) ? character : "?"));
  const spaced = western.replaceAll("\r", "").replace(/[^\S\n]/g, " ");
  const lines = spaced.replace(/\n$/, "").split("\n").flatMap(linesOf);
  return Array.from({ length: Math.ceil(lines.length / LINES_A_PAGE) }, (_, page) =>
    lines.slice(page * LINES_A_PAGE, (page + 1) * LINES_A_PAGE),
  );
}

/** Text is written in hexadecimal, so nothing in it needs escaping and the whole file is ASCII. */
function streamOf(lines: readonly string[]): string {
  const shown = lines.map((line) => `<${Buffer.from(windows1252fromString(line)).toString("hex")}> Tj T*`);
  const body = ["BT", `/F1 ${SIZE} Tf ${LEADING} TL ${MARGIN} ${HEIGHT - MARGIN} Td`, ...shown, "ET"].join("\n");
  return `<< /Length ${body.length} >>\nstream\n${body}\nendstream`;
}

/** Numbers the objects from 1, and ends with the table of where each begins. The first must be the catalog. */
function fileOf(objects: readonly string[]): Uint8Array {
  let file = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer);
}

/** Sets each text from a new page on. The standard font is Western: other characters become `?`. */
export function pdfOf(texts: readonly string[]): Uint8Array {
  const pages = (texts.length > 0 ? texts : [""]).flatMap(pagesOf);
  // After the three objects that all pages share, each page has two: itself and its text.
  const numberOf = (page: number): number => 4 + 2 * page;
  const kids = pages.map((_, page) => `${numberOf(page)} 0 R`).join(" ");
  const paper = `/MediaBox [0 0 ${WIDTH} ${HEIGHT}] /Resources << /Font << /F1 3 0 R >> >>`;
  return fileOf([
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((lines, page) => [
      `<< /Type /Page /Parent 2 0 R ${paper} /Contents ${numberOf(page) + 1} 0 R >>`,
      streamOf(lines),
    ]),
  ]);
}
