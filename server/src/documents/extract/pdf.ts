import { Failure } from "../../rules/decision/failure.ts";
import { sectionStart } from "../builder.ts";
import { commentsSection } from "../comments.ts";
import { blocks, type Extracted, notShown, section } from "./compose.ts";
import { damaged } from "./failures.ts";
import { UNKNOWN } from "./markup/symbols.ts";
import { openPdf, times, withPage } from "./pdf/engine.ts";
import { markHeadings } from "./pdf/headings.ts";
import { mendHyphens } from "./pdf/hyphens.ts";
import { type PdfPage, readPage } from "./pdf/page.ts";
import { PAINT_BUDGET_PIXELS } from "./pdf/visibility.ts";

/** A form that the viewer builds from XML. Its pages hold only a notice for viewers that cannot. */
const DYNAMIC_FORM = 2;

export const ALIGNED_NOTE = "Pages with columns that made no clean table, and are lined up with spaces";

/** PDFium says what is drawn where. The files in pdf/ work out from that what a person reads, and in which order. */
export async function readPdf(bytes: Buffer): Promise<Extracted> {
  const pdf = await openPdf(bytes);
  const budget = { pixels: PAINT_BUDGET_PIXELS };
  const earlier = { columns: [] };
  const pages = times(pdf.c.FPDF_GetPageCount(pdf.document), (index) =>
    withPage(pdf, index + 1, (handle) => readPage(pdf, handle, budget, earlier)),
  );
  const read = pages.filter((page) => page !== undefined);
  if (read.length === 0) throw damaged();
  mendHyphens(read.flatMap((page) => page.blocks));
  markHeadings(read);

  const texts = pages.map((page, index) => {
    const start = sectionStart({ kind: "page", title: "", level: 0, number: index + 1 });
    const body = blocks(...(page?.blocks ?? []).map(({ text }) => text), section("Form fields:", page?.fields ?? []));
    return start + blocks(pages.length > 1 || body === "" ? `[Page ${index + 1}]` : "", body);
  });
  const threads = pages.flatMap((page, n) => page?.comments.map((each) => ({ ...each, place: `Page ${n + 1}` })) ?? []);

  const where = (test: (page: PdfPage) => boolean): number[] =>
    pages.flatMap((page, n) => (page && test(page) ? [n + 1] : []));
  const scanned = where((page) => page.scanned);
  const pictures = read.reduce((sum, page) => sum + page.pictures, 0);
  const attachments = read.reduce(
    (sum, page) => sum + page.attachments,
    pdf.c.FPDFDoc_GetAttachmentCount(pdf.document),
  );
  if (
    pictures + attachments + scanned.length + threads.length === 0 &&
    read.every((page) => page.blocks.length === 0)
  ) {
    throw read.length < pages.length
      ? damaged()
      : new Failure("no_text", "The file's pages are blank. Ask the user whether it is the right file.");
  }

  // A scanned page has a note of its own, and may be given as a picture.
  const besideText = read.reduce((sum, page) => sum + (page.scanned ? 0 : page.pictures), 0);
  const notes = [
    ...pageNotes({
      "Pages that are scanned or drawn, with no text layer for what they show": scanned,
      "Pages that are damaged, and could not be read": pages.flatMap((page, n) => (page ? [] : [n + 1])),
      "Scanned pages whose text was recognised by a program, and may differ from the picture": where(
        (page) => page.recognised,
      ),
      [`Pages where ${UNKNOWN} stands for a character that the file does not name, which may be a sign or a digit`]:
        where((page) => page.unknown),
      [ALIGNED_NOTE]: where((page) => page.blocks.some(({ kind }) => kind === "aligned")),
      "Pages where text on or under pictures may be hidden without being marked, as the file has too many to check":
        where((page) => page.unchecked),
    }),
    ...notShown({ "Pictures, and any words in them,": besideText, "Attached files": attachments }),
  ];
  if (pdf.c.FPDF_GetFormType(pdf.document) === DYNAMIC_FORM) {
    notes.unshift(
      "This is an XFA form, whose content is not shown. Ask the user to print it to PDF from Adobe Reader.",
    );
  }
  const uninspected = { parts: pictures + attachments > 0, pages: scanned };
  return { text: blocks(texts.join("\n\n"), commentsSection(threads)), notes, uninspected };
}

function pageNotes(pages: Record<string, number[]>): string[] {
  return Object.entries(pages).flatMap(([what, numbers]) => (numbers.length > 0 ? `${what}: ${ranges(numbers)}.` : []));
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
