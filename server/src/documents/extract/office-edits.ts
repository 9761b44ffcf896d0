import { formatterFor } from "./number-format.ts";
import type { Package } from "./package.ts";
import {
  applyEdits,
  attribute,
  childrenOf,
  type Edit,
  type Element,
  escapeXml,
  find,
  findAll,
  insertAt,
  parseXml,
  replaceWith,
  textOf,
} from "./xml.ts";

// Rewrites of docx and pptx parts, which turn what the converter would drop or misread into plain runs of text.

/** Gives a picture the alternative text that stands in for it. `properties` is its docPr or cNvPr. */
export function pictureLabel(properties: Element | undefined): Edit[] {
  if (!properties) return [];
  const description = attribute(properties, "descr") || attribute(properties, "title");
  const label = escapeXml(description ? `(picture: ${description})` : "(picture)");
  return [replaceWith(properties, `<${properties.prefix}${properties.name} id="0" name="" descr="${label}"/>`)];
}

/** Without a mark, ten to the sixth would read as 106. Ordinals such as 1st need none. */
export function superscriptMark(run: Element): Edit[] {
  return /^\s*[-−+]?\d/.test(textOf(run)) ? [insertAt(run.inside, "^")] : [];
}

export function superscriptMarks(root: Element): Edit[] {
  return findAll(root, "r").flatMap((run) => {
    const style = childrenOf(run, "rPr")[0];
    const raised =
      attribute(find(style, "vertAlign"), "val") === "superscript" ||
      Number.parseInt(attribute(style, "baseline") ?? "0", 10) > 0;
    const text = childrenOf(run, "t")[0];
    return raised && text ? superscriptMark(text) : [];
  });
}

/** An equation on one line, as it would be typed. */
export function equationText(element: Element): string {
  const inner = (): string => childrenOf(element).map(equationText).join("");
  const part = (name: string): string => childrenOf(element, name).map(equationText).join(", ");
  const setting = (name: string, usual: string): string =>
    attribute(find(childrenOf(element, `${element.name}Pr`)[0], name), "val") ?? usual;
  const grouped = (mark: string, text: string): string => text && `${mark}(${text})`;
  switch (element.name) {
    case "t":
      return textOf(element);
    case "f":
      return `(${part("num")})/(${part("den")})`;
    case "sup":
      return grouped("^", inner());
    case "sub":
    case "lim":
      return grouped("_", inner());
    case "rad":
      return `${grouped("root", part("deg")) || "√"}(${part("e")})`;
    case "d":
      return setting("begChr", "(") + part("e") + setting("endChr", ")");
    case "nary":
      return setting("chr", "∫") + inner();
    case "mr":
    case "eqArr":
      return `[${part("e")}]`;
    default:
      return inner();
  }
}

/** Writes each chart's values as the chart shows them, so that 25% does not read as 0.25. */
export function formatCharts(parts: Package, from: string): void {
  for (const { kind, target } of parts.links(from)) {
    if (kind !== "chart") continue;
    const xml = parts.read(target);
    const edits = findAll(parseXml(xml), "numCache").flatMap((cache) => {
      const show = formatterFor(textOf(find(cache, "formatCode")));
      return findAll(cache, "v").map((value) =>
        replaceWith(value, `<${value.prefix}v>${escapeXml(show(textOf(value)))}</${value.prefix}v>`),
      );
    });
    parts.write(target, applyEdits(xml, edits));
  }
}
