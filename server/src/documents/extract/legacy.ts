import { toMarkdownBytes } from "@firecrawl/anydoc";
import { Failure } from "../../rules/decision/failure.ts";
import { markHeadings } from "../markdown.ts";
import type { Extracted } from "./compose.ts";
import { damaged, passwordProtected } from "./failures.ts";

const UNMARKED = "Hidden, white and tiny text is given as ordinary text, with no mark.";
const SCRIPTS =
  "Superscripts and subscripts run into the text beside them, so a raised 6 after 10 reads as one number, and Symbol-font characters can come out as other letters (µ as m).";

const OLD_WORD = [
  "From this old format, pictures, charts, embedded files, comments, headers, footers, text boxes, equations, checkboxes and the answers in drop-downs and other form fields may be missing, and so may link addresses and strike-through.",
  `${UNMARKED} So is text deleted under tracked changes.`,
  SCRIPTS,
  "The numbers of clauses and lists may differ from those shown. A docx copy reads in full.",
];

const OLD_EXCEL = [
  "From this binary format, numbers come without their formatting: a cell shown as 12.5% reads 0.125, and currency signs and units are missing.",
  "Formulas, comments, link addresses, strike-through, text boxes, checkboxes, headers, footers, pictures, charts and embedded files are not shown.",
  `${UNMARKED} So are hidden sheets, rows, columns and cells.`,
  `${SCRIPTS} An xlsx copy reads as displayed.`,
];

const GAPS: Record<string, string[]> = {
  doc: OLD_WORD,
  rtf: OLD_WORD,
  xls: OLD_EXCEL,
  xlsb: OLD_EXCEL,
  ppt: [
    "From this old format, pictures, charts, equations, embedded files, comments, link addresses, strike-through, list numbers, slide numbers, headers, footers and text on master slides may be missing. Tables lose their layout, and shapes may come out of order.",
    `${UNMARKED} So are hidden slides, and shapes that are hidden, covered or off the slide.`,
    `${SCRIPTS} A pptx copy reads in full.`,
  ],
  epub: ["Pictures, if any, are not shown.", UNMARKED, SCRIPTS],
};

/** Code and escapes, which must stay as they are, or else a span of emphasis. */
const SPANS = /```[\s\S]*?```|`[^`\n]*`|\\.|(\*{1,3})(?=\S)((?:\\.|[^*\\\n])+)\1/g;
const WORD_PART = /^[\p{Lu}\p{Ll}\d]{2}$/u;

/** Emphasis that starts or ends inside a word would split it: "**Termi**nation". */
function withWholeWords(markdown: string): string {
  return markdown.replace(SPANS, (span: string, _marks: string, inner: string | undefined, at: number) => {
    if (inner === undefined) return span;
    const edges = [markdown.charAt(at - 1) + inner.at(0), inner.at(-1) + markdown.charAt(at + span.length)];
    return edges.some((edge) => WORD_PART.test(edge)) ? inner : span;
  });
}

/** Formats whose gaps can be named but not filled. */
export async function readLegacy(bytes: Uint8Array, format: string): Promise<Extracted> {
  const remedy = "Ask the user to save it as docx, xlsx, pptx or PDF.";
  const markdown = await toMarkdownBytes(bytes).catch(({ code }: { code?: string }) => {
    if (code === "encrypted") throw passwordProtected();
    if (code === "resourceLimit")
      throw new Failure(
        "too_large",
        `The file is nested too deeply, or unpacks to more than can be read at once. ${remedy}`,
      );
    throw code === "unsupported"
      ? new Failure("unsupported_type", `This version of the ${format} format cannot be read. ${remedy}`)
      : damaged();
  });
  if (markdown.trim() === "") {
    throw new Failure(
      "no_text",
      `No text was found in the main part of this ${format} file. Any in its text boxes, headers or pictures cannot be read from this format. ${remedy}`,
    );
  }
  return {
    text: markHeadings(withWholeWords(markdown)),
    notes: GAPS[format] ?? [],
    uninspected: { parts: true, pages: [] },
  };
}
