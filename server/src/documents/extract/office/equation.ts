import { attribute, childrenOf, type Element, find, textOf } from "../xml.ts";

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
    case "del":
      return "";
    case "mr":
    case "eqArr":
      return `[${part("e")}]`;
    default:
      return inner();
  }
}
