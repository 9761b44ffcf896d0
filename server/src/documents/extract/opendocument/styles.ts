import { LEAST_OPACITY, type Look, MIXED, type Paint, paintOf, pointsOf } from "../markup/look.ts";
import { attribute, byAttribute, child, childrenOf, type Element, findAll, localName } from "../xml.ts";

/** A style with all that it inherits. A key is a kind of properties and a name, such as `text.color`, or a name alone. */
export type Style = Record<string, string | undefined>;

export interface Styles {
  get(family: string, name: string | undefined): Style;
  /** A list style, a page layout, a master page or a number format. `kind` may list several, with spaces. */
  named(kind: string, name: string | undefined): Element | undefined;
}

const NUMBER_FORMAT = "number-style currency-style percentage-style date-style text-style";
const LONGEST_CHAIN = 32;

function ownProperties(element: Element | undefined): Style {
  const entries = (of: Element | undefined, prefix: string): [string, string][] =>
    Object.entries(of?.attributes ?? {}).map(([key, value]) => [prefix + localName(key), value]);
  const groups = childrenOf(element).flatMap((group) => entries(group, `${group.name.replace(/-properties$/, "")}.`));
  const pictured = childrenOf(element).some((group) => attribute(childrenOf(group, "background-image")[0], "href"));
  return Object.fromEntries([...entries(element, ""), ...groups, ...(pictured ? [["pictured", "true"]] : [])]);
}

/** `roots` are the parts that hold styles. Where two have one of the same name, the later wins. */
export function readStyles(...roots: Element[]): Styles {
  const all = (...names: string[]): Element[] => roots.flatMap((root) => findAll(root, ...names));
  const keyOf = (style: Element): string => `${attribute(style, "family")} ${attribute(style, "name") ?? ""}`;
  const elements = new Map(all("style", "default-style").map((style) => [keyOf(style), style]));
  const fonts = byAttribute(all("font-face"), "name");
  const resolved = new Map<string, Style>();
  const kinds = new Map<string, Map<string | undefined, Element>>();

  function get(family: string, name = "", depth = 0): Style {
    const key = `${family} ${name}`;
    const known = resolved.get(key);
    if (known) return known;
    const element = elements.get(key);
    const parent =
      name === "" || depth > LONGEST_CHAIN ? {} : get(family, attribute(element, "parent-style-name"), depth + 1);
    const own = ownProperties(element);
    const style = { ...parent, ...own };
    // A colour, a font or a line can be given in several ways, and the nearest style decides them all.
    if (own["text.color"]) for (const key of ["text.use-window-font-color", "text.opacity"]) style[key] = own[key];
    if (own["text.text-line-through-type"]) style["text.text-line-through-style"] = own["text.text-line-through-style"];
    if (own["text.font-name"])
      style["text.font-family"] = attribute(fonts.get(own["text.font-name"]), "font-family") ?? own["text.font-name"];
    resolved.set(key, style);
    return style;
  }

  return {
    get: (family, name) => get(family, name),
    named(kind, name) {
      if (!kinds.has(kind)) kinds.set(kind, byAttribute(all(...kind.split(" ")), "name"));
      return kinds.get(kind)?.get(name);
    },
  };
}

/** What a style makes of text that has the look `around`. */
export function textLook(style: Style, around: Look): Look {
  const text = (name: string): string | undefined => style[`text.${name}`];
  const is = (name: string, test: RegExp): boolean | undefined =>
    text(name) === undefined ? undefined : test.test(text(name) ?? "");
  const lift = text("text-position")?.replace("super", "1").replace("sub", "-1");
  const scale = Number.parseFloat(text("text-scale") ?? "100");
  const automatic = text("use-window-font-color") === "true";
  const transparent =
    !automatic && text("color") !== undefined && Number.parseFloat(text("opacity") ?? "100") < 100 * LEAST_OPACITY;
  return {
    bold: is("font-weight", /^(bold|[6-9]00)/) ?? around.bold,
    italic: is("font-style", /^(italic|oblique)/) ?? around.italic,
    struck: is("text-line-through-style", /^(?!none)/) ?? is("text-line-through-type", /^(?!none)/) ?? around.struck,
    script:
      lift === undefined
        ? around.script
        : (["lowered", "level", "raised"] as const)[Math.sign(Number.parseFloat(lift)) + 1],
    hidden: around.hidden || text("display") === "none" || scale < 10 || transparent,
    font: text("font-family")?.replaceAll("'", "") ?? around.font,
    size: pointsOf(text("font-size"), around.size) ?? around.size,
    color: automatic ? undefined : (paintOf(text("color")) ?? around.color),
    background: paintOf(text("background-color")) ?? around.background,
    link: around.link,
    change: around.change,
  };
}

/** What a style paints behind a paragraph, a cell, a section, a shape or a page. */
export function fillOf(style: Style): Paint | undefined {
  if (style.pictured) return MIXED;
  for (const group of ["graphic", "drawing-page"]) {
    const [fill, opacity = "100%"] = [style[`${group}.fill`], style[`${group}.opacity`]];
    if (fill === "none" || Number.parseFloat(opacity) === 0) return undefined;
    if (fill)
      return fill === "solid" && Number.parseFloat(opacity) === 100
        ? (paintOf(style[`${group}.fill-color`]) ?? MIXED)
        : MIXED;
  }
  return paintOf(
    Object.entries(style).find(([key]) => key.endsWith(".background-color") && !key.startsWith("text."))?.[1],
  );
}

const COMPARISON = /^value\(\)\s*(<=|>=|<|>|!=|=)\s*(\S+)$/;

/** The colour that a number format gives a value. A format hands some values over to other formats. */
export function colorOfFormat(styles: Styles, name: string | undefined, value: number): Paint | undefined {
  const format = styles.named(NUMBER_FORMAT, name);
  const taken = childrenOf(format, "map").find((map) => {
    const [, sign = "", limit] = COMPARISON.exec(attribute(map, "condition") ?? "") ?? [];
    const order = value < Number(limit) ? "<" : value > Number(limit) ? ">" : "=";
    return sign === "!=" ? order !== "=" : sign.includes(order);
  });
  const chosen = taken ? styles.named(NUMBER_FORMAT, attribute(taken, "apply-style-name")) : format;
  return paintOf(attribute(child(chosen, "text-properties"), "color"));
}

export function layoutOf(styles: Styles, master: Element | undefined): Style {
  return ownProperties(styles.named("page-layout", attribute(master, "page-layout-name")));
}
