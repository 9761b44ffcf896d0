import { areaOf, around, type Box, boxOf, common, contains, grown, heightOf, widthOf } from "../box.ts";
import { float, integer, type Pdf, string, times } from "./engine.ts";

export type Colour = [red: number, green: number, blue: number];

/** Characters that are drawn in one go, in one font. */
export interface Run extends Box {
  handle: number;
  /** Its place in the order of painting: what comes later lies on top. */
  layer: number;
  size: number;
  /** The direction of writing, anticlockwise from the right. */
  degrees: number;
  /** The font's handle, and its name. */
  face: number;
  font: string;
  /** `none` if it is drawn without paint. Undefined if clipping, transparency or a layer's switch may affect it. */
  colour: Colour | "none" | undefined;
}

/** Anything else that is painted, and so may lie behind text or over it. */
export interface Shape extends Box {
  layer: number;
  /** Only for an opaque rectangle. */
  colour?: Colour | undefined;
  /** Only for a picture. */
  pixels?: number;
}

export interface Drawing {
  runs: Map<number, Run>;
  shapes: Shape[];
  /** Thin lines, level or upright. */
  rules: Box[];
}

type Matrix = [number, number, number, number, number, number];
/** What an object takes from the form XObjects that it lies in. */
interface Within {
  matrix: Matrix;
  clip: Box;
  plain: boolean;
}

const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const [FILLED, FILLED_AND_STROKED, UNPAINTED, CLIP_ONLY] = [0, 2, 3, 7];
const [LINE_TO, CURVE_TO] = [0, 1];
const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];
const RULE_POINTS = 2.5;

/** Everything that a page paints, however deep in form XObjects it lies. */
export function drawingOf(pdf: Pdf, page: number, pageBox: Box): Drawing {
  const { c, out } = pdf;
  const drawing: Drawing = { runs: new Map(), shapes: [], rules: [] };
  const fonts = new Map<number, string>();
  let layer = 0;

  function visit(object: number, within: Within): void {
    layer += 1;
    const kind = c.FPDFPageObj_GetType(object);
    c.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    const box = placed(within.matrix, float(pdf, 0), float(pdf, 1), float(pdf, 2), float(pdf, 3));
    c.FPDFPageObj_GetMatrix(object, out);
    const own: Matrix = [float(pdf, 0), float(pdf, 1), float(pdf, 2), float(pdf, 3), float(pdf, 4), float(pdf, 5)];
    const matrix = multiply(own, within.matrix);
    const clips = clipsOf(pdf, object, within.matrix);
    const clip = clips.map(around).reduce(common, within.clip);
    const plain =
      within.plain && clips.every(isRectangle) && !c.FPDFPageObj_HasTransparency(object) && !isOptional(pdf, object);

    if (kind === FORM) {
      const count = c.FPDFFormObj_CountObjects(object);
      for (let n = 0; n < count; n += 1) visit(c.FPDFFormObj_GetObject(object, n), { matrix, clip, plain });
    } else if (kind === TEXT) {
      addRun(object, box, matrix, plain && contains(grown(clip, heightOf(box) / 3), box));
    } else if (kind === PATH) {
      addPath(object, common(box, clip), matrix, plain);
    } else if (kind === IMAGE) {
      c.FPDFImageObj_GetImagePixelSize(object, out, out + 4);
      drawing.shapes.push({ ...common(box, clip), layer, pixels: integer(pdf, 0) * integer(pdf, 1) });
    } else {
      drawing.shapes.push({ ...common(box, clip), layer });
    }
  }

  function addRun(handle: number, box: Box, [a, b, x, y]: Matrix, plain: boolean): void {
    const face = c.FPDFTextObj_GetFont(handle);
    const font = fonts.get(face) ?? string(pdf, (...buffer) => c.FPDFFont_GetBaseFontName(face, ...buffer), "utf8");
    fonts.set(face, font);
    c.FPDFTextObj_GetFontSize(handle, out);
    const stated = float(pdf, 0);
    const size = Math.abs((stated * (a * y - b * x)) / (Math.hypot(a, b) || 1));
    const angle = (Math.atan2(b, a) * 180) / Math.PI + (stated < 0 ? 540 : 360);
    // Lines on a scan are seldom quite level.
    const square = Math.round(angle / 90) * 90;
    const degrees = (Math.abs(angle - square) < 8 ? square : Math.round(angle)) % 360;
    const mode = c.FPDFTextObj_GetTextRenderMode(handle);
    const filled = plain && (mode === FILLED || mode === FILLED_AND_STROKED);
    const colour = mode === UNPAINTED || mode === CLIP_ONLY ? "none" : filled ? fillOf(pdf, handle) : undefined;
    const { left, right, top, bottom } = box;
    drawing.runs.set(handle, { left, right, top, bottom, handle, layer, size, degrees, face, font, colour });
  }

  function addPath(path: number, box: Box, matrix: Matrix, plain: boolean): void {
    if (widthOf(box) < 0 || heightOf(box) < 0) return;
    c.FPDFPath_GetDrawMode(path, out, out + 4);
    const [filled, stroked] = [integer(pdf, 0) !== 0, integer(pdf, 1) !== 0];
    const segments = times(c.FPDFPath_CountSegments(path), (n) => c.FPDFPath_GetPathSegment(path, n));
    const outlines = outlinesOf(pdf, segments, matrix);
    c.FPDFPageObj_GetStrokeWidth(path, out);
    const thick = stroked && float(pdf, 0) * Math.hypot(matrix[0], matrix[1]) > RULE_POINTS;
    const thin = (each: Box): boolean => Math.min(widthOf(each), heightOf(each)) <= RULE_POINTS;
    const parts = outlines.map(around);
    const lines = stroked ? outlines.flatMap((outline) => outline.filter((side) => side.straight)) : parts;
    if (!thick) for (const line of lines) if (thin(line) && areaOf(grown(line, 1)) > 12) drawing.rules.push(line);
    if (!thick && (!filled || (parts.length <= 4 && parts.every(thin)))) return;
    const solid = plain && filled && !thick && outlines.length === 1 && outlines.every(isRectangle);
    drawing.shapes.push({ ...box, layer, colour: solid ? fillOf(pdf, path) : undefined });
  }

  const whole: Within = { matrix: UNMOVED, clip: pageBox, plain: true };
  for (const object of times(c.FPDFPage_CountObjects(page), (n) => c.FPDFPage_GetObject(page, n))) visit(object, whole);
  return drawing;
}

type Side = Box & { straight: boolean };

/** The unbroken lines of a path, each as the boxes of its sides. */
function outlinesOf(pdf: Pdf, segments: number[], matrix: Matrix): Side[][] {
  const outlines: Side[][] = [];
  let [fromX, fromY] = [0, 0];
  for (const segment of segments) {
    pdf.c.FPDFPathSegment_GetPoint(segment, pdf.out, pdf.out + 4);
    const [x, y] = apply(matrix, float(pdf, 0), float(pdf, 1));
    const type = pdf.c.FPDFPathSegment_GetType(segment);
    const straight = type === LINE_TO && Math.min(Math.abs(x - fromX), Math.abs(y - fromY)) < 1;
    if (type === LINE_TO || type === CURVE_TO) outlines.at(-1)?.push({ ...boxOf(fromX, fromY, x, y), straight });
    else outlines.push([]);
    [fromX, fromY] = [x, y];
  }
  return outlines.filter((outline) => outline.length > 0);
}

function isRectangle(sides: Side[]): boolean {
  return sides.length <= 5 && sides.every((side) => side.straight);
}

/** The sides of each path that clips an object. */
function clipsOf(pdf: Pdf, object: number, matrix: Matrix): Side[][] {
  const { c } = pdf;
  const clip = c.FPDFPageObj_GetClipPath(object);
  return times(c.FPDFClipPath_CountPaths(clip), (path) => {
    const count = c.FPDFClipPath_CountPathSegments(clip, path);
    const segments = times(count, (n) => c.FPDFClipPath_GetPathSegment(clip, path, n));
    return outlinesOf(pdf, segments, matrix).flat();
  });
}

/** Whether it belongs to a layer that can be switched off. */
function isOptional(pdf: Pdf, object: number): boolean {
  const { c, out } = pdf;
  for (let n = c.FPDFPageObj_CountMarks(object) - 1; n >= 0; n -= 1) {
    c.FPDFPageObjMark_GetName(c.FPDFPageObj_GetMark(object, n), out + 8, 16, out);
    if (integer(pdf, 0) === 6 && Buffer.from(pdf.memory.HEAPU8.buffer, out + 8, 4).toString("utf16le") === "OC") {
      return true;
    }
  }
  return false;
}

function fillOf(pdf: Pdf, object: number): Colour | undefined {
  const { c, out } = pdf;
  // An object whose colour was never set is black.
  if (!c.FPDFPageObj_GetFillColor(object, out, out + 4, out + 8, out + 12)) return [0, 0, 0];
  const colour: Colour = [integer(pdf, 0), integer(pdf, 1), integer(pdf, 2)];
  // PDFium reports a pattern as this grey, whatever it really paints.
  const pattern = colour.every((part) => part === 0xbf);
  return integer(pdf, 3) === 255 && !pattern ? colour : undefined;
}

function apply([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

function multiply(inner: Matrix, outer: Matrix): Matrix {
  if (outer === UNMOVED) return inner;
  const [a, b, c, d, e, f] = inner;
  const [p, q, r, s] = outer;
  return [a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, ...apply(outer, e, f)];
}

function placed(matrix: Matrix, x0: number, y0: number, x1: number, y1: number): Box {
  if (matrix === UNMOVED) return boxOf(x0, y0, x1, y1);
  const rising = boxOf(...apply(matrix, x0, y0), ...apply(matrix, x1, y1));
  return around([rising, boxOf(...apply(matrix, x0, y1), ...apply(matrix, x1, y0))]);
}
