import { colord, extend } from "colord";
import names from "colord/plugins/names";

extend([names]);

/** A colour as `rrggbb`, or `MIXED`. Where one is optional, none means transparent for a fill and automatic for text. */
export type Paint = string;

/** A picture, a gradient, or any other paint that is not one known colour. Text on it counts as visible. */
export const MIXED = "mixed";
export const WHITE = "ffffff";
export const BLACK = "000000";

/** How a piece of text appears, in terms that every format shares. */
export interface Look {
  bold?: boolean | undefined;
  italic?: boolean | undefined;
  struck?: boolean | undefined;
  /** `level` undoes a style that raises or lowers. */
  script?: "raised" | "lowered" | "level" | undefined;
  /** Switched off outright, as against being too small or too faint. */
  hidden?: boolean | undefined;
  /** A tracked change. */
  change?: "inserted" | "deleted" | undefined;
  link?: string | undefined;
  font?: string | undefined;
  /** In points. */
  size?: number | undefined;
  color?: Paint | undefined;
  background?: Paint | undefined;
}

/** `own`, with what it leaves undefined taken from `from`. */
export function inherit(own: Look, from: Look): Look {
  const look: Record<string, unknown> = { ...from };
  for (const key in own) if (own[key as keyof Look] !== undefined) look[key] = own[key as keyof Look];
  return look;
}

const SMALLEST_POINTS = 3.5;
/** The contrast ratio of WCAG. Light grey (`dddddd`) on white is 1.36, and `eeeeee` is 1.16. */
const LEAST_CONTRAST = 1.2;

export function isUnseen({ hidden, size, color, background }: Look): boolean {
  return hidden === true || (size !== undefined && size < SMALLEST_POINTS) || blendsIn(color, background);
}

export function blendsIn(color: Paint | undefined, background: Paint | undefined): boolean {
  if (!color || (color === BLACK && background === WHITE)) return false;
  const [ink, paper] = [channels(color), channels(background)];
  if (!ink || !paper) return false;
  // Red on green has little contrast, and is easy to see.
  if (ink.some((value, index) => Math.abs(value - (paper[index] ?? 0)) > 48)) return false;
  const [a, b] = [luminance(ink) + 0.05, luminance(paper) + 0.05];
  return Math.max(a, b) / Math.min(a, b) < LEAST_CONTRAST;
}

function channels(paint: Paint | undefined): number[] | undefined {
  return paint === undefined || paint === MIXED ? undefined : [...Buffer.from(paint, "hex")];
}

function luminance([red = 0, green = 0, blue = 0]: number[]): number {
  return 0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
}

/** Paint with less of its opacity than this cannot be made out. */
export const LEAST_OPACITY = 0.08;

export function isTransparent(value: string | undefined): boolean {
  return value !== undefined && colord(value).alpha() < LEAST_OPACITY;
}

/** Reads Office's `FFFFFF`, Excel's `FFFFFFFF`, and any colour as CSS writes it. */
export function paintOf(value: string | undefined): Paint | undefined {
  const name = value?.trim().toLowerCase();
  if (!name || ["auto", "none", "inherit"].includes(name)) return undefined;
  const hex = /^(?:#|[\da-f]{2})?([\da-f]{6})$/.exec(name)?.[1];
  if (hex) return hex;
  const color = colord(name);
  if (color.alpha() < LEAST_OPACITY) return undefined;
  return color.isValid() && color.alpha() === 1 ? color.toHex().slice(1) : MIXED;
}

/** Keeps a share of a colour and adds a share of white, which is how Office makes darker and lighter ones. */
export function shaded(paint: Paint, keep: number, white: number): Paint {
  const values = channels(paint)?.map((value) => Math.max(0, Math.min(255, Math.round(value * keep + 255 * white))));
  return values ? Buffer.from(values).toString("hex") : paint;
}

const POINTS: Record<string, number> = { pt: 1, px: 0.75, pc: 12, in: 72, cm: 72 / 2.54, mm: 7.2 / 2.54 };

/** A length with its unit, in points. `em` and `%` are shares of `base`. */
export function pointsOf(length: string | undefined, base = 12): number | undefined {
  const [, amount, unit = "px"] = /^(-?[\d.]+)(pt|px|pc|in|cm|mm|r?em|%)?$/.exec(length?.trim() ?? "") ?? [];
  const points = Number(amount) * (POINTS[unit] ?? (unit === "%" ? base / 100 : unit === "em" ? base : 12));
  return Number.isFinite(points) ? points : undefined;
}
