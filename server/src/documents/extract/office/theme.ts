import { LEAST_OPACITY, MIXED, type Paint, paintOf, shaded } from "../markup/look.ts";
import { attribute, child, childrenOf, type Element, find, numberAttribute } from "../xml.ts";

/** A theme's colours by name: `lt1`, `accent2`, and the names that stand for those, such as `bg1`. */
export type Theme = Map<string, Paint>;

const USUAL_MAP = { bg1: "lt1", tx1: "dk1", bg2: "lt2", tx2: "dk2" };

export function readTheme(theme: Element | undefined, colorMap: Record<string, string> = USUAL_MAP): Theme {
  const own: Theme = new Map([
    ["lt1", "ffffff"],
    ["dk1", "000000"],
  ]);
  for (const entry of childrenOf(find(theme, "clrScheme"))) own.set(entry.name, colorIn(entry, own) ?? MIXED);
  const aliases = Object.entries(colorMap).map(([alias, name]): [string, Paint] => [alias, own.get(name) ?? MIXED]);
  return new Map([...own, ...aliases]);
}

/** The colour that an element such as `solidFill` holds. Undefined if it has none, or is all but transparent. */
export function colorIn(holder: Element | undefined, theme: Theme): Paint | undefined {
  const color = childrenOf(holder).find(({ name }) => name.endsWith("Clr"));
  if (!color) return undefined;
  const share = (name: string, usual: number): number => {
    const value = numberAttribute(child(color, name), "val");
    return value === undefined ? usual : value / (attribute(child(color, name), "val")?.endsWith("%") ? 100 : 100_000);
  };
  if (share("alpha", 1) < LEAST_OPACITY) return undefined;
  if (share("alpha", 1) < 1) return MIXED;
  const value = attribute(color, "lastClr") ?? attribute(color, "val") ?? "";
  const base = (color.name === "schemeClr" ? theme.get(value) : paintOf(value)) ?? MIXED;
  const lit = shaded(base, share("lumMod", 1) * share("shade", 1), share("lumOff", 0));
  return shaded(lit, share("tint", 1), 1 - share("tint", 1));
}

/** The element among some properties that says how they are filled. */
export function fillElement(properties: Element | undefined): Element | undefined {
  return childrenOf(properties, "noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill")[0];
}

export function fillOf(fill: Element | undefined, theme: Theme): Paint | undefined {
  if (!fill || fill.name === "noFill") return undefined;
  return fill.name === "solidFill" ? colorIn(fill, theme) : MIXED;
}

/** A shape's own fill, or else that of its style or of the placeholders that it inherits from. */
export function shapeFill(shapes: Element[], theme: Theme): Paint | undefined {
  for (const shape of shapes) {
    const own = fillElement(child(shape, "spPr"));
    const styled = child(shape, "style", "fillRef");
    if (own) return fillOf(own, theme);
    if (numberAttribute(styled, "idx")) return colorIn(styled, theme);
  }
  return undefined;
}
