import { inherit, type Look, MIXED, paintOf, pointsOf } from "../markup/look.ts";
import { type Element, findAll, textOf } from "../xml.ts";

// This is far from a browser. It knows the `style` attribute, and rules that select by one tag, class or id.

type Declarations = Record<string, string | undefined>;

/** The look of an element's text, given that of the text around it. */
export type LookOf = (element: Element, around: Look) => Look;

function declarationsOf(block: string): Declarations {
  const pairs = block.toLowerCase().replaceAll("!important", "").split(";");
  return Object.fromEntries(
    pairs.map((pair) => [
      pair.slice(0, Math.max(0, pair.indexOf(":"))).trim(),
      pair.slice(pair.indexOf(":") + 1).trim(),
    ]),
  );
}

/** Rules within `@media` and the like are left out, since they hold only on some screens. */
function rulesOf(sheet: string): [selector: string, block: string][] {
  const rules: [string, string][] = [];
  const open: string[] = [];
  for (const [piece = ""] of sheet.replace(/\/\*[\s\S]*?(\*\/|$)|<!--|-->/g, "").matchAll(/[^{}]*(?:[{}]|$)/g)) {
    if (piece.endsWith("{")) open.push(piece.slice(piece.lastIndexOf(";") + 1, -1));
    else if (open.length === 1) rules.push([open.pop() ?? "", piece.slice(0, -1)]);
    else open.pop();
  }
  return rules;
}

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
  const atMost = (points: number, ...names: string[]): boolean =>
    names.some((name) => (pointsOf(css[name]) ?? Number.NaN) <= points);
  return (
    css.display === "none" ||
    /^(hidden|collapse)$/.test(css.visibility ?? "") ||
    Number.parseFloat(css.opacity ?? "1") < 0.08 ||
    /^(transparent|rgba\(.*[,/] ?0(\.0*)?\))$/.test(css.color ?? "") ||
    (css.overflow === "hidden" && atMost(1, "height", "max-height", "width", "max-width")) ||
    atMost(FAR_OFF_POINTS, "left", "top", "text-indent", "margin-left", "margin-top")
  );
}

export function readLooks(root: Element): LookOf {
  const rules = new Map<string, Declarations>();
  // A rule that is not understood may paint what lies behind light text.
  let paintsUnknown = false;
  for (const [selectors, block] of findAll(root, "style").flatMap((sheet) => rulesOf(textOf(sheet)))) {
    const declarations = declarationsOf(block);
    for (const selector of selectors.split(",").map((each) => each.trim().toLowerCase())) {
      if (/^[\w-]*[.#]?[\w-]+$/.test(selector.slice(0, 200)))
        rules.set(selector, { ...rules.get(selector), ...declarations });
      else
        paintsUnknown ||=
          !selector.includes(":") && (declarations.background ?? declarations["background-color"]) !== undefined;
    }
  }
  paintsUnknown ||= findAll(root, "link").some(({ attributes }) => attributes.rel === "stylesheet");

  return ({ name, attributes }, around) => {
    const own = [...(attributes.class?.split(/\s+/) ?? []).map((each) => `.${each}`), `#${attributes.id}`].map((each) =>
      each.toLowerCase(),
    );
    const css: Declarations = Object.assign(
      {},
      rules.get(name),
      ...own.flatMap((each) => [rules.get(each), rules.get(name + each)]),
      declarationsOf(attributes.style ?? ""),
    );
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
}
