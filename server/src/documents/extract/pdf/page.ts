import { hidden } from "../../builder.ts";
import type { Remark, Thread } from "../../comments.ts";
import { areaOf, type Box, boxOf, common, finder, heightOf, holdsMiddle } from "../box.ts";
import { UNKNOWN } from "../markup/symbols.ts";
import type { EarlierColumns } from "./aligned-tables.ts";
import { annotationsOf, type Comment } from "./annotations.ts";
import { drawingOf, type Run, type Shape } from "./drawing.ts";
import { float, type Pdf } from "./engine.ts";
import { fieldWord } from "./fields.ts";
import { type Block, blocksOf } from "./layout.ts";
import { phraseText } from "./lines.ts";
import { sheetsOf, withoutCopies } from "./overprint.ts";
import { phrasesOf } from "./phrases.ts";
import { markHidden, type PaintBudget, type Visibility } from "./visibility.ts";
import { mainDirection, onPage, type Word, wordsOf } from "./words.ts";

export interface PdfPage extends Visibility {
  blocks: Block[];
  /** Each filled field, as its name and its value. */
  fields: string[];
  comments: Thread[];
  pictures: number;
  attachments: number;
  /** Whether what the page shows can only be had as a picture. */
  scanned: boolean;
  /** Whether it has characters that the file does not name. */
  unknown: boolean;
}

/** A stamp or a page number that was added to a scan is no longer than this. */
const STAMP_CHARS = 120;

export function readPage(pdf: Pdf, handle: number, budget: PaintBudget, earlier: EarlierColumns): PdfPage {
  // Places are given on the page as it is stored, so it must be painted that way too.
  pdf.c.FPDFPage_SetRotation(handle, 0);
  pdf.c.FPDF_GetPageBoundingBox(handle, pdf.out);
  const box = boxOf(float(pdf, 0), float(pdf, 1), float(pdf, 2), float(pdf, 3));
  const { runs, shapes, rules } = drawingOf(pdf, handle, box);
  const { links, strikeOuts, covers, comments, fields, attachments } = annotationsOf(pdf, handle);
  const sheets = sheetsOf([...runs.values()]);
  const onTop = covers.map((cover) => ({ ...cover, layer: Infinity }));
  // A box or a strike-out may take only part of a word, such as the first digits of a number.
  const marksAt = finder([
    ...shapes.filter(({ colour }) => colour),
    ...onTop,
    ...strikeOuts.map((area) => ({ ...area, layer: Infinity })),
  ]);
  const byLetter = (run: Run): boolean =>
    marksAt(run).some((mark) => mark.layer > run.layer && heightOf(common(mark, run)) > heightOf(run) / 2);
  const drawn = wordsOf(pdf, handle, runs, sheets, byLetter);

  const visibility = markHidden(pdf, { handle, box, words: drawn, shapes: [...shapes, ...onTop] }, budget);
  const words = sheets.length > 1 ? withoutCopies(drawn) : drawn;
  for (const [word, link] of wordsIn(words, links)) word.link = link.address;
  for (const [word] of wordsIn(words, strikeOuts)) word.struck = true;

  const degrees = fields.length > 0 ? mainDirection(words) : 0;
  for (const field of fields) field.hidden ||= areaOf(field) < 4 || !holdsMiddle(box, field);
  const filled = fields.map((field, index) => ({ ...fieldWord(field, degrees), order: drawn.length + index }));
  const blocks = blocksOf([...words, ...filled], rules, earlier);
  const seen = words
    .map((word) => (word.hidden ? "" : word.text))
    .join("")
    .toWellFormed();
  return {
    ...visibility,
    blocks,
    fields: fields.filter(({ value }) => value).map((field) => marked(`${field.name}: ${field.value}`, field.hidden)),
    comments: comments.map((comment) => threadOf(comment, words)),
    pictures: shapes.filter((shape) => shape.pixels !== undefined).length,
    attachments,
    scanned: !visibility.recognised && isScanned(seen, shapes, box),
    unknown: seen.includes(UNKNOWN),
  };
}

function wordsIn<Area extends Box>(words: Word[], areas: Area[]): [Word, Area][] {
  if (areas.length === 0) return [];
  const areasAt = finder(areas);
  return words.flatMap((word) => {
    const place = onPage(word);
    const area = areasAt(place).find((each) => holdsMiddle(each, place));
    return area ? [[word, area]] : [];
  });
}

const marked = (text: string, isHidden: boolean): string => (isHidden ? hidden(text) : text);

function threadOf(comment: Comment, words: Word[]): Thread {
  const remark = ({ author, created, text, hidden }: Comment): Remark => ({
    author,
    created,
    text: marked(text, hidden),
  });
  const passage = wordsIn(words, comment.areas).map(([word]) => ({ ...word, link: undefined }));
  const about = phrasesOf(passage, () => false)
    .map(phraseText)
    .join(" ");
  return { ...remark(comment), about, resolved: comment.resolved, replies: comment.replies.map(remark) };
}

/** A scan, a page whose letters are drawn as shapes, or one whose fonts mostly do not say what their characters are. */
function isScanned(seen: string, shapes: Shape[], page: Box): boolean {
  if (seen === "") return shapes.some((shape) => !shape.colour);
  if (seen.includes(UNKNOWN) && seen.replaceAll(UNKNOWN, "").length < seen.length / 2) return true;
  const pictured = shapes.reduce((sum, shape) => sum + (shape.pixels === undefined ? 0 : areaOf(shape)), 0);
  return seen.length <= STAMP_CHARS && pictured >= areaOf(page) / 2;
}
