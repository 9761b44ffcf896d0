/** A place on a page or a slide, with y growing downwards. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));
export const middleX = (box: Box): number => (box.left + box.right) / 2;
export const middleY = (box: Box): number => (box.top + box.bottom) / 2;

/** From PDF's own coordinates, whose y grows upwards. The corners may come in either order. */
export function boxOf(x0: number, y0: number, x1: number, y1: number): Box {
  return { left: Math.min(x0, x1), right: Math.max(x0, x1), top: -Math.max(y0, y1), bottom: -Math.min(y0, y1) };
}

export function around(boxes: Box[]): Box {
  const all = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const box of boxes) extend(all, box);
  return all;
}

export function extend(box: Box, other: Box): void {
  box.left = Math.min(box.left, other.left);
  box.right = Math.max(box.right, other.right);
  box.top = Math.min(box.top, other.top);
  box.bottom = Math.max(box.bottom, other.bottom);
}

export function common(a: Box, b: Box): Box {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  return { left, right, top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) };
}

export function grown({ left, right, top, bottom }: Box, by: number): Box {
  return { left: left - by, right: right + by, top: top - by, bottom: bottom + by };
}

export function touches(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.right >= inner.right && outer.top <= inner.top && outer.bottom >= inner.bottom
  );
}

export function holdsMiddle(outer: Box, inner: Box): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

/** The box as it lies once the page is turned so that text running at this angle runs to the right. */
export function turned(box: Box, degrees: number): Box {
  if (degrees === 0) return box;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [x, y] = [middleX(box) * cos - middleY(box) * sin, middleX(box) * sin + middleY(box) * cos];
  const across = Math.abs(widthOf(box) * cos) / 2 + Math.abs(heightOf(box) * sin) / 2;
  const down = Math.abs(widthOf(box) * sin) / 2 + Math.abs(heightOf(box) * cos) / 2;
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

export function mirrored({ left, right, top, bottom }: Box): Box {
  return { left: -right, right: -left, top, bottom };
}

const BAND_POINTS = 24;
const BANDS = 64;

/** Finds the boxes that touch a given one without trying them all: a map or a chart may have 100,000 of them. */
export function finder<T extends Box>(boxes: T[]): (box: Box) => T[] {
  const bandsOf = (box: Box): number[] => {
    const first = Math.floor(box.top / BAND_POINTS);
    const count = Math.min(BANDS, Math.floor(box.bottom / BAND_POINTS) - first + 1);
    const found = [];
    for (let n = 0; n < count; n += 1) found.push((first + n) & (BANDS - 1));
    return found;
  };
  const bands: T[][] = Array.from({ length: BANDS }, () => []);
  for (const box of boxes) for (const band of bandsOf(box)) bands[band]?.push(box);
  if (boxes.length === 0) return () => [];
  return (box) => [...new Set(bandsOf(box).flatMap((band) => bands[band]?.filter((each) => touches(each, box)) ?? []))];
}
