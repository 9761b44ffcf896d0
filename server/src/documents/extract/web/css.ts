import { inherit, isTransparent, LEAST_OPACITY, type Look, MIXED, paintOf, pointsOf } from "../markup/look.ts";
import type { Element } from "../xml.ts";
import { type Declarations, readCascade } from "./cascade.ts";

// This is far from a browser. It lays nothing out, and knows only the usual ways to keep text out of sight.

/** The look of an element's text, given that of the text around it. */
export type LookOf = (element: Element, around: Look) => Look;

const TAG_LOOKS: Record<string, Look> = {
  ...Object.fromEntries(["b", "strong"].map((tag) => [tag, { bold: true }])),
  ...Object.fromEntries(["i", "em"].map((tag) => [tag, { italic: true }])),
  ...Object.fromEntries(["s", "strike", "del"].map((tag) => [tag, { struck: true }])),
  sup: { script: "raised" },
  sub: { script: "lowered" },
  template: { hidden: true },
};
const FAR_OFF_POINTS = -500;

function isSwitchedOff(css: Declarations): boolean {
  // Letters with no colour of their own can show a gradient that is cut to their shape.
  const showsBackground = (css["background-clip"] ?? css["-webkit-background-clip"]) === "text";
  const atMost = (points: number, ...names: string[]): boolean =>
    names.some((name) => (pointsOf(css[name]) ?? Number.NaN) <= points);
  return (
    css.display === "none" ||
    /^(hidden|collapse)$/.test(css.visibility ?? "") ||
    Number.parseFloat(css.opacity ?? "1") < LEAST_OPACITY ||
    (isTransparent(css["-webkit-text-fill-color"] ?? css.color) && !showsBackground) ||
    /\bscale[xy]?\(0(\.0*)?[,)]/.test(css.transform ?? "") ||
    /^rect\(([01](px)?[, ]*){4}\)$/.test(css.clip ?? "") ||
    /^(inset\((50|100)%\)|circle\(0(px|%)?\))$/.test(css["clip-path"] ?? "") ||
    (css.overflow === "hidden" && atMost(1, "height", "max-height", "width", "max-width")) ||
    atMost(FAR_OFF_POINTS, "left", "right", "top", "text-indent", "margin-left", "margin-top")
  );
}

const CUT_SHORT = "The page's style sheets are too complex to follow in full, so some hidden text may not be marked.";

/** `notes` tells of the looks that have been asked for so far. */
export function readLooks(root: Element): { lookOf: LookOf; notes(): string[] } {
  const { declarationsFor, paintsUnknown, isCutShort } = readCascade(root);
  const lookOf: LookOf = (element, around) => {
    const { name, attributes } = element;
    const css = declarationsFor(element);
    const pictured = css["background-image"] ?? attributes.background;
    const fill = paintOf(css["background-color"] ?? css.background ?? attributes.bgcolor);
    const look: Look = {
      hidden: isSwitchedOff(css) || "hidden" in attributes || undefined,
      struck: (css["text-decoration"] ?? css["text-decoration-line"])?.includes("line-through") || undefined,
      script: css["vertical-align"] === "super" ? "raised" : undefined,
      font: (css["font-family"] ?? attributes.face)?.split(",")[0]?.replace(/["']/g, ""),
      size: pointsOf(css["font-size"], around.size),
      color: paintOf(css.color ?? attributes.color ?? attributes.text) ?? (name === "a" ? MIXED : undefined),
      background: pictured || (paintsUnknown && !fill && attributes.class) ? MIXED : fill,
      link: name === "a" && !/^(#|data:|javascript:)/i.test(attributes.href ?? "#") ? attributes.href : undefined,
    };
    return inherit(look, inherit(Object.hasOwn(TAG_LOOKS, name) ? (TAG_LOOKS[name] ?? {}) : {}, around));
  };
  return { lookOf, notes: () => (isCutShort() ? [CUT_SHORT] : []) };
}
