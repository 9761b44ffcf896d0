import { markHeadings } from "../markdown.ts";
import type { Extracted } from "./compose.ts";
import { noText } from "./failures.ts";
import { toMarkdown } from "./markdown.ts";

const OLD_WORD =
  "From this old format, pictures, comments, headers, footers, text boxes and equations are not shown, and text deleted under tracked changes still is. A docx copy reads in full.";

const OLD_EXCEL =
  "From this binary format, numbers come without their formatting: a cell shown as 12.5% reads 0.125, and currency signs are missing. Comments and charts are not shown. An xlsx copy reads as displayed.";

const GAPS: Record<string, string> = {
  doc: OLD_WORD,
  rtf: OLD_WORD,
  ppt: "From this old format, pictures, charts, comments and slide numbers are not shown, and tables lose their layout. A pptx copy reads in full.",
  xlsb: OLD_EXCEL,
  xls: OLD_EXCEL,
  epub: "Pictures, if any, are not shown.",
};

/** Formats whose gaps can be named but not filled. */
export async function readLegacy(bytes: Uint8Array, format: string): Promise<Extracted> {
  const text = await toMarkdown(bytes);
  if (text.trim() === "") throw noText();
  const gaps = GAPS[format];
  return { text: markHeadings(text), notes: gaps ? [gaps] : [], uninspected: { parts: true, pages: [] } };
}
