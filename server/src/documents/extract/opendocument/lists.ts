import { bulletLabel } from "../markup/blocks.ts";
import { type Counts, count, numeral } from "../markup/numerals.ts";
import { attribute, childrenOf, type Element, find, numberAttribute } from "../xml.ts";

/** A list that is being read, at one of its levels. */
export interface List {
  /** A list style, or the style of the outline. */
  style: Element | undefined;
  counts: Counts;
  /** From 0. */
  depth: number;
}

/** The lists so far, which later ones can continue. */
export interface EarlierLists {
  byId: Map<string | undefined, Counts>;
  byStyle: Map<Element | undefined, Counts>;
}

export const DEEPEST_LEVEL = 9;

export function beginList(element: Element, style: Element | undefined, earlier: EarlierLists): List {
  const continued = attribute(element, "continue-list");
  const previous = attribute(element, "continue-numbering") === "true" ? earlier.byStyle.get(style) : undefined;
  const counts = (continued ? earlier.byId.get(continued) : previous) ?? [];
  earlier.byId.set(attribute(element, "id"), counts);
  earlier.byStyle.set(style, counts);
  return { style, counts, depth: 0 };
}

/** Counts an item, or a numbered heading, and gives its label. */
export function nextLabel({ style, counts, depth }: List, item: Element): string {
  const levelAt = (index: number): Element | undefined =>
    childrenOf(style).find((each) => numberAttribute(each, "level") === index + 1);
  count(counts, depth, (index) => numberAttribute(levelAt(index), "start-value") ?? 1);
  counts[depth] = numberAttribute(item, "start-value") ?? counts[depth];
  const level = levelAt(depth);
  if (!level || /bullet|image/.test(level.name)) return bulletLabel(attribute(level, "bullet-char") ?? "");
  const shown = (index: number): string => {
    const first = attribute(levelAt(index), "num-format")?.split(",")[0];
    return first ? numeral(counts[index] ?? 1, attribute(level, "is-legal") === "true" ? "1" : first) : "";
  };
  const pattern = attribute(level, "num-list-format");
  if (pattern !== undefined)
    return pattern.replace(/%(\d+)%/g, (_, number: string) => shown(Number(number) - 1)).trim();
  const levels = Math.min(depth + 1, numberAttribute(level, "display-levels") ?? 1);
  const numbers = Array.from({ length: levels }, (_, n) => shown(depth + 1 - levels + n)).filter(Boolean);
  return `${attribute(level, "num-prefix") ?? ""}${numbers.join(".")}${attribute(level, "num-suffix") ?? ""}`.trim();
}

/** A list that names no style takes that of its first paragraph. */
export function firstParagraph(list: Element): Element | undefined {
  return find(list, "p") ?? find(list, "h");
}
