import { BLACK, inherit, type Look, MIXED, type Paint, paintOf, WHITE } from "../markup/look.ts";
import { attribute, byAttribute, child, childrenOf, type Element, findAll, isTrue, numberAttribute } from "../xml.ts";
import { fillElement } from "./theme.ts";

export interface WordStyles {
  /** A style and those that it is based on, nearest first. */
  chain(id: string | undefined): Element[];
  /** The look that a style and those that it is based on give to text. */
  look(id: string | undefined): Look;
  /** The style of a paragraph that names none. */
  usual: string | undefined;
  defaults: Look;
}

const LONGEST_CHAIN = 32;

export const settingOf = (properties: Element | undefined, name: string): string | undefined =>
  attribute(child(properties, name), "val");

/** A switch is on when it is there with no value. Undefined when it is not there. */
export function switchOf(properties: Element | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && isTrue(attribute(element, "val") ?? "1");
}

export function shadingOf(properties: Element | undefined): Paint | undefined {
  const shading = child(properties, "shd");
  const pattern = attribute(shading, "val") ?? "clear";
  if (pattern === "solid") return paintOf(attribute(shading, "color")) ?? BLACK;
  return pattern === "clear" ? paintOf(attribute(shading, "fill")) : pattern === "nil" ? undefined : MIXED;
}

/** Word's highlights whose names mean other colours on the web, or none. */
const HIGHLIGHTS = new Map<string | undefined, Paint>(
  Object.entries({
    green: "00ff00",
    darkGreen: "008000",
    darkYellow: "808000",
    darkGray: "808080",
    lightGray: "c0c0c0",
  }),
);

/** Half-points by which text must be lifted to read as raised. */
const LIFT = 4;

export function runLook(properties: Element | undefined): Look {
  if (!properties) return {};
  const [alignment, color, highlight] = ["vertAlign", "color", "highlight"].map((name) => settingOf(properties, name));
  const size = numberAttribute(child(properties, "sz"), "val");
  const lifted =
    (numberAttribute(child(properties, "position"), "val") ?? 0) >= LIFT && size !== undefined && size <= 18;
  const fonts = child(properties, "rFonts");
  const squeezed = (numberAttribute(child(properties, "w"), "val") ?? 100) < 10;
  const unpainted =
    fillElement(child(properties, "textFill"))?.name === "noFill" && !child(properties, "textOutline", "solidFill");
  const themed =
    attribute(child(properties, "color"), "themeColor") === "background1" &&
    !attribute(child(properties, "color"), "themeShade");
  return {
    bold: switchOf(properties, "b"),
    italic: switchOf(properties, "i"),
    struck: switchOf(properties, "dstrike") || switchOf(properties, "strike"),
    script:
      alignment === "superscript" || lifted
        ? "raised"
        : alignment === "subscript"
          ? "lowered"
          : alignment
            ? "level"
            : undefined,
    hidden: squeezed || unpainted || switchOf(properties, "vanish"),
    font: attribute(fonts, "asciiTheme") ?? attribute(fonts, "ascii"),
    size: size === undefined ? undefined : size / 2,
    // Word draws automatic text so that it stands out.
    color: color === undefined ? undefined : (paintOf(color) ?? (themed ? WHITE : MIXED)),
    background: paintOf(HIGHLIGHTS.get(highlight) ?? highlight) ?? shadingOf(properties),
  };
}

export function readStyles(sheet: Element | undefined): WordStyles {
  const all = findAll(sheet, "style");
  const styles = byAttribute(all, "styleId");
  const looks = new Map<string | undefined, Look>();

  function chain(id: string | undefined): Element[] {
    const found: Element[] = [];
    for (
      let style = styles.get(id);
      style && found.length < LONGEST_CHAIN;
      style = styles.get(settingOf(style, "basedOn"))
    ) {
      found.push(style);
    }
    return found;
  }

  const usual = all.find((style) => attribute(style, "type") === "paragraph" && isTrue(attribute(style, "default")));
  return {
    chain,
    look: (id) =>
      looks.get(id) ??
      (looks
        .set(
          id,
          chain(id).reduceRight((look, style) => inherit(runLook(child(style, "rPr")), look), {}),
        )
        .get(id) as Look),
    usual: attribute(usual, "styleId"),
    defaults: runLook(child(sheet, "styles", "docDefaults", "rPrDefault", "rPr")),
  };
}

/** From 1. `properties` are the paragraph's own and then those of its styles. */
export function headingLevel(
  properties: (Element | undefined)[],
  styles: Element[],
  id: string | undefined,
): number | undefined {
  const outline = properties.map((each) => settingOf(each, "outlineLvl")).find((value) => value !== undefined);
  if (outline !== undefined) return /^[0-8]$/.test(outline) ? Number(outline) + 1 : undefined;
  for (const name of [...styles.map((style) => settingOf(style, "name")), id]) {
    const found = /^(?:heading ?([1-9])|title)$/i.exec(name ?? "");
    if (found) return Number(found[1] ?? 1);
  }
  return undefined;
}

/** What a table's style paints behind a cell. Bands alternate, so any colour in one counts as mixed. */
export function styledFill(styles: Element[], edges: string[]): Paint | undefined {
  const conditions = styles.flatMap((style) => childrenOf(style, "tblStylePr"));
  const fillsFor = (applies: (type: string) => boolean): Paint[] =>
    conditions
      .filter((each) => applies(attribute(each, "type") ?? ""))
      .flatMap((each) => shadingOf(child(each, "tcPr")) ?? []);
  if (fillsFor((type) => edges.includes(type) || type.startsWith("band")).some((fill) => !/^([c-f].){3}$/.test(fill)))
    return MIXED;
  return styles.flatMap((style) => shadingOf(child(style, "tcPr")) ?? shadingOf(child(style, "tblPr")) ?? [])[0];
}
