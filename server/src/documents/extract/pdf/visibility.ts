import {
  areaOf,
  type Box,
  common,
  contains,
  finder,
  grown,
  heightOf,
  holdsMiddle,
  middleX,
  middleY,
  widthOf,
} from "../box.ts";
import type { Colour, Run, Shape } from "./drawing.ts";
import type { Pdf } from "./engine.ts";
import { type Pixels, paint } from "./render.ts";
import { onPage, type Word } from "./words.ts";

export interface PageContent {
  handle: number;
  box: Box;
  words: Word[];
  shapes: Shape[];
}

/** What is left for painting the pages of one file. It is counted in pixels, not time, so that a file always reads the same. */
export interface PaintBudget {
  pixels: number;
}

export interface Visibility {
  /** Whether the page is a scan, whose text was recognised from the picture. */
  recognised: boolean;
  /** Whether some text could only have been judged by painting the page, and the budget was spent. */
  unchecked: boolean;
}

export const PAINT_BUDGET_PIXELS = 200e6;
/** What other work costs, in pixels of a picture that could be decoded in the same time. */
const PIXELS_A_PAINTED_ONE = 2;
const PIXELS_A_SHAPE = 1000;
const TINY_POINTS = 2.5;
/** Of 255. Text that differs less than this from what is behind it, in red, green and blue alike, is not seen. */
const FAINT = 28;
const LONGER_SIDE = 850;
const SKETCH_SIDE = 200;
const PAPER: Colour = [255, 255, 255];

/** Sets `hidden` on each word that a person who looks at the page would not see. */
export function markHidden(pdf: Pdf, page: PageContent, budget: PaintBudget): Visibility {
  const shapesAt = finder(page.shapes);
  const covered: Word[] = [];
  const backed: Word[] = [];
  const doubtful: Word[] = [];
  const unreadable = new Set<Word>();
  let run: Run | undefined;
  let near: Shape[] = [];
  for (const word of page.words) {
    if (!word.run || word.text === "") continue;
    if (word.run !== run) near = shapesAt(word.run);
    run = word.run;
    const box = onPage(word);
    if (word.size < TINY_POINTS || isSqueezed(word) || !holdsMiddle(page.box, box)) unreadable.add(word);
    const verdict = unreadable.has(word) ? "hidden" : judge(run, box, near);
    if (verdict === "hidden") word.hidden = true;
    else if (verdict === "covered") covered.push(word);
    else if (verdict === "backed") backed.push(word);
    else if (verdict === "doubtful") doubtful.push(word);
  }

  const needsPaint = covered.length + backed.length + doubtful.length > 0;
  const unchecked = needsPaint && budget.pixels <= 0;
  if (needsPaint && !unchecked) {
    const painted = (without: Word[], longerSide: number): Pixels => {
      const pixels = paintWithout(pdf, page.handle, without, longerSide);
      budget.pixels -= PIXELS_A_PAINTED_ONE * pixels.width * pixels.height + PIXELS_A_SHAPE * page.shapes.length;
      return pixels;
    };
    budget.pixels -= page.shapes.reduce((sum, shape) => sum + (shape.pixels ?? 0), 0);
    const ground = backed.length > 0 ? painted(page.words, SKETCH_SIDE) : undefined;
    for (const word of backed) if (ground && !standsOut(word, ground, page.box)) doubtful.push(word);

    // A word is hidden if the page looks the same without it. Covered text is tried apart from the rest, since a
    // replacement is often written over it.
    let shown: Pixels | undefined;
    for (const group of [covered, doubtful].filter((each) => each.length > 0)) {
      shown ??= painted([], LONGER_SIDE);
      const without = painted(group, LONGER_SIDE);
      for (const word of group) word.hidden = !differs(shown, without, page.box, onPage(word));
    }
  }

  const layer = recognisedText(page).filter((word) => !unreadable.has(word));
  for (const word of layer) word.hidden = false;
  return { recognised: layer.length > 0, unchecked };
}

function isSqueezed(word: Word): boolean {
  return word.text.length > 3 && widthOf(word) / word.text.length < TINY_POINTS / 4;
}

/** Most text is one colour on paper or on a plain rectangle, which can be judged without painting anything. */
function judge(run: Run, box: Box, near: Shape[]): "seen" | "hidden" | "covered" | "backed" | "doubtful" {
  if (run.colour === "none") return "hidden";
  const core = near.length > 0 ? grown(box, -Math.min(widthOf(box), heightOf(box)) / 4) : box;
  let behind: Shape | undefined;
  for (const shape of near) {
    if (areaOf(common(shape, core)) === 0) continue;
    if (shape.layer > run.layer) return shape.colour && contains(shape, core) ? "hidden" : "covered";
    if (!behind || shape.layer > behind.layer) behind = shape;
  }
  const ground = behind ? (contains(behind, core) ? behind.colour : undefined) : PAPER;
  if (!run.colour) return "doubtful";
  if (!ground) return "backed";
  return contrasts(run.colour, ground, FAINT) ? "seen" : "hidden";
}

function contrasts(colour: Colour, ground: ArrayLike<number>, least: number): boolean {
  return colour.some((part, n) => Math.abs(part - (ground[n] ?? 0)) >= least);
}

/** Whether the word's colour plainly differs from what is behind its middle, in a small painting without any text. */
function standsOut(word: Word, ground: Pixels, page: Box): boolean {
  const [box, scale] = [onPage(word), ground.width / widthOf(page)];
  const at =
    4 * (Math.floor((middleY(box) - page.top) * scale) * ground.width + Math.floor((middleX(box) - page.left) * scale));
  const colour = word.run?.colour;
  return Array.isArray(colour) && contrasts(colour, ground.data.subarray(at, at + 3), 3 * FAINT);
}

function paintWithout(pdf: Pdf, page: number, words: Word[], longerSide: number): Pixels {
  const handles = new Set(words.flatMap((word) => word.run?.handle ?? []));
  for (const handle of handles) pdf.c.FPDFPageObj_SetIsActive(handle, 0);
  const pixels = paint(pdf, page, longerSide);
  for (const handle of handles) pdf.c.FPDFPageObj_SetIsActive(handle, 1);
  return pixels;
}

function differs(a: Pixels, b: Pixels, page: Box, word: Box): boolean {
  const scale = a.width / widthOf(page);
  // The box's ends are left out, since the letters beside it may reach into them.
  const inset = Math.min(widthOf(word), heightOf(word)) / 5;
  const box = common(page, { ...word, left: word.left + inset, right: word.right - inset });
  const [left, right] = [Math.floor((box.left - page.left) * scale), Math.ceil((box.right - page.left) * scale)];
  for (let y = Math.floor((box.top - page.top) * scale); y < (box.bottom - page.top) * scale; y += 1) {
    for (let at = 4 * (y * a.width + left); at < 4 * (y * a.width + right); at += 1) {
      // A thin stroke fills only part of a pixel, so less of a difference is asked for here.
      if (Math.abs((a.data[at] ?? 0) - (b.data[at] ?? 0)) >= FAINT / 2) return true;
    }
  }
  return false;
}

/**
 * The words that OCR laid over or under a scan. A page is a scan if pictures fill much of it and next to no text is
 * written on them, apart from a stamp or a line in the margin. So a page with a background picture is not one.
 */
function recognisedText({ box, words, shapes }: PageContent): Word[] {
  const pictures = shapes.filter((shape) => shape.pixels !== undefined);
  if (pictures.reduce((sum, picture) => sum + areaOf(picture), 0) < areaOf(box) / 4) return [];
  const picturesAt = finder(pictures);
  const unseen: Word[] = [];
  let written = 0;
  for (const word of words) {
    const place = onPage(word);
    const here = picturesAt(place);
    const inMargin = Math.abs(middleY(place) - middleY(box)) > 0.44 * heightOf(box);
    if (!word.run || here.length === 0) continue;
    const { colour, layer } = word.run;
    const laidByOcr = colour === "none" || colour === undefined || here.some((picture) => picture.layer > layer);
    if (word.hidden && laidByOcr) unseen.push(word);
    else if (!word.hidden && !inMargin) written += word.text.length;
  }
  return written <= unseen.reduce((sum, word) => sum + word.text.length, 0) / 10 ? unseen : [];
}
