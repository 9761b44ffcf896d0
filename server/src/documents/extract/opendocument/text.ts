import { hidden } from "../../builder.ts";
import { type Block, emptyCells, joinBlocks, paragraph, type Role, table } from "../markup/blocks.ts";
import { PAGE_NUMBER, picture, type Run, run, standIn } from "../markup/inline.ts";
import { type Look, MIXED, type Paint } from "../markup/look.ts";
import { attribute, child, childrenOf, type Element, type Node, numberAttribute, textOf } from "../xml.ts";
import { controlText, fieldText, followChange, type OpenFile, objectText } from "./file.ts";
import { beginList, DEEPEST_LEVEL, firstParagraph, type List, nextLabel } from "./lists.ts";
import { fillOf, type Style, textLook } from "./styles.ts";

/** Where some text is. */
export interface Place {
  file: OpenFile;
  look: Look;
  /** Headings begin sections only in the body. The style of a shape or a sheet's cell comes before the default one. */
  within: "body" | "table" | "aside" | "note" | "shape" | "sheet";
  /** What a shape with no fill of its own is drawn on. */
  backdrop: Paint;
  list?: List | undefined;
}

export const SHAPES = new Set(
  "frame custom-shape rect ellipse circle polygon polyline path line connector caption g control regular-polygon".split(
    " ",
  ),
);
/** Not part of what is shown: settings, templates, descriptions, and numbers that are worked out afresh. */
const SKIPPED =
  /^(tracked-changes|forms|number|ruby-text|title|desc|binary-data|event-listeners|enhanced-geometry|.*-source|.*-decls)$/;
const MOST_REPEATS = 1000;

export const repeats = (element: Element, name: string): number =>
  Math.max(1, Math.trunc(numberAttribute(element, name) ?? 1));

/** An element that is not known is read for what it holds, so that no text is lost to a new kind of wrapper. */
export function readBlocks(elements: Element[], place: Place): Block[] {
  const { file } = place;
  return elements.flatMap((element): Block[] => {
    if (element.name === "p" || element.name === "h") return readParagraph(element, place);
    if (element.name === "list") return readList(element, place);
    if (element.name === "table") return [{ text: readTable(element, place) }];
    if (SHAPES.has(element.name)) return [{ text: floatingText(element, place) }];
    if (/^(change|annotation)/.test(element.name))
      return readParagraph({ name: "p", attributes: {}, children: [element] }, place);
    if (element.name !== "section") return SKIPPED.test(element.name) ? [] : readBlocks(childrenOf(element), place);
    const off = attribute(element, "display") === "none" || attribute(element, "is-hidden") === "true";
    const background = fillOf(file.styles.get("section", attribute(element, "style-name"))) ?? place.look.background;
    return readBlocks(childrenOf(element), {
      ...place,
      look: { ...place.look, background, hidden: place.look.hidden || off },
    });
  });
}

function readList(element: Element, place: Place): Block[] {
  const { styles, lists } = place.file;
  const ofParagraph = (): string | undefined =>
    styles.get("paragraph", attribute(firstParagraph(element), "style-name"))["list-style-name"];
  const name = attribute(element, "style-name") ?? (place.list ? undefined : ofParagraph());
  const style = styles.named("list-style", name) ?? styles.named("outline-style", name) ?? place.list?.style;
  const list = place.list
    ? { ...place.list, style, depth: Math.min(DEEPEST_LEVEL, place.list.depth + 1) }
    : beginList(element, style, lists);
  return childrenOf(element).flatMap((item) => {
    const content = childrenOf(item).filter((each) => !/^(number|soft-page-break)$/.test(each.name));
    const [first, ...rest] = content;
    // An item that begins with a list has no number of its own. It is how a list goes on at a deeper level.
    if (item.name !== "list-item" || !first || !/^[ph]$/.test(first.name))
      return readBlocks(content, { ...place, list });
    const labelled = readParagraph(first, place, { label: nextLabel(list, item), depth: list.depth });
    return [...labelled, ...readBlocks(rest, { ...place, list })];
  });
}

function paragraphStyle(element: Element, { file, within }: Place): Style {
  const style = file.styles.get("paragraph", attribute(element, "style-name"));
  if (within !== "shape" && within !== "sheet") return style;
  const usual = file.styles.get("paragraph", undefined);
  return Object.fromEntries(Object.entries(style).filter(([key, value]) => usual[key] !== value));
}

function roleOf(element: Element, style: Style, place: Place, listed: Role | undefined): Role {
  const isTitle = style.name === "Title" || style["parent-style-name"] === "Title";
  const level =
    element.name === "h" ? Math.min(DEEPEST_LEVEL + 1, repeats(element, "outline-level")) : isTitle ? 1 : undefined;
  const heading = place.within === "body" ? level : undefined;
  if (listed || !level || isTitle || attribute(element, "is-list-header") === "true" || style["list-style-name"] === "")
    return { ...listed, heading };
  const outline = place.file.styles.named("outline-style", "Outline");
  return {
    heading,
    label: outline && nextLabel({ style: outline, counts: place.file.outline, depth: level - 1 }, element),
  };
}

function readParagraph(element: Element, place: Place, listed?: Role): Block[] {
  const style = paragraphStyle(element, place);
  const background = (place.within === "shape" ? undefined : fillOf(style)) ?? place.look.background;
  const off = childrenOf(element, "hidden-paragraph").some((field) => attribute(field, "is-hidden") === "true");
  const look = textLook(style, { ...place.look, background, hidden: place.look.hidden || off });
  const floating: Block[] = [];
  const runs = readRuns(element, { ...place, look }, floating);
  if (place.within !== "note") place.file.quotes.add(run(" ", {}));
  return [...paragraph(runs, roleOf(element, style, place, listed)), ...floating];
}

/** A paragraph's runs. Text boxes and charts that are anchored in it are added to `floating`. */
export function readRuns(element: Element, place: Place, floating: Block[]): Run[] {
  const { file } = place;
  const runs: Run[] = [];
  const aside = (parent: Element | undefined, look: Look): string =>
    joinBlocks(
      readBlocks(childrenOf(parent, "p", "h", "list", "table"), { ...place, look, within: "note", list: undefined }),
    );

  /** What an element shows by itself. Undefined for one that only holds others. */
  function shownBy(node: Element, look: Look): Run[] | undefined {
    switch (node.name) {
      case "s":
        return [run(" ".repeat(Math.min(MOST_REPEATS, repeats(node, "c"))), look)];
      case "tab":
      case "line-break":
        return [run(node.name === "tab" ? "\t" : "\n", look)];
      case "hidden-text": {
        const text = textOf(node) || (attribute(node, "string-value") ?? "");
        return [run(text, { ...look, hidden: look.hidden || attribute(node, "is-hidden") === "true" })];
      }
      case "page-number":
        return [standIn(PAGE_NUMBER, look)];
      case "fieldmark":
        return [standIn(fieldText(node), look)];
      case "control":
        return [standIn(controlText(file.controls.get(attribute(node, "control"))), look)];
      case "note": {
        const mark = `[^${textOf(child(node, "note-citation"))}]`;
        const text = `${mark}: ${aside(child(node, "note-body"), { background: place.backdrop })}`;
        file.cited.push({ text: look.hidden ? hidden(text) : text });
        return [standIn(mark, look)];
      }
      case "annotation": {
        const id = attribute(node, "name") ?? `point ${file.annotations.length}`;
        file.annotations.push({ element: node, id, text: aside(node, {}) });
        if (file.ranged.has(id)) file.quotes.begin(id);
        file.quotes.near(id, runs);
        return [];
      }
      default: {
        // Within a paragraph, `title` is a field that shows the document's title.
        if (!SHAPES.has(node.name)) return SKIPPED.test(node.name) && node.name !== "title" ? [] : undefined;
        const text = floatingText(node, { ...place, look });
        const inLine = text.startsWith("(picture") || (child(node, "object") && !text.includes("\n"));
        if (inLine && place.within !== "sheet") return [standIn(text, look)];
        floating.push({ text });
        return [];
      }
    }
  }

  function visit(node: Node, inherited: Look): void {
    const look = file.change ? { ...inherited, change: file.change } : inherited;
    const shown =
      typeof node === "string"
        ? [run(place.within === "sheet" ? node : node.replace(/[ \t\r\n]+/g, " "), look)]
        : shownBy(node, look);
    for (const each of shown ?? []) {
      runs.push(each);
      if (place.within !== "note") file.quotes.add(each);
    }
    if (shown || typeof node === "string") return;
    if (node.name === "annotation-end") file.quotes.end(attribute(node, "name"));
    const deleted = node.name.startsWith("change") ? followChange(file, node) : [];
    for (const each of deleted) visit(each, { ...inherited, change: "deleted" });
    const within = lookGivenBy(node, file, inherited);
    for (const each of node.children) visit(each, within);
  }

  for (const node of element.children) visit(node, place.look);
  return runs;
}

function lookGivenBy(element: Element, { styles }: OpenFile, around: Look): Look {
  if (element.name === "span") return textLook(styles.get("text", attribute(element, "style-name")), around);
  return element.name === "a"
    ? { ...around, link: attribute(element, "href")?.replace(/^#.*/, "") || undefined }
    : around;
}

function floatingText(shape: Element, place: Place): string {
  const style = place.file.styles.get("graphic", attribute(shape, "style-name"));
  const look = textLook(style, {
    background: fillOf(style) ?? place.backdrop,
    hidden: place.look.hidden,
    change: place.look.change,
  });
  const within = place.within === "sheet" ? "sheet" : shape.name === "frame" ? "aside" : "shape";
  const text = shapeText(shape, {
    ...place,
    look,
    within,
    backdrop: shape.name === "g" ? MIXED : place.backdrop,
    list: undefined,
  });
  return isSwitchedOff(shape) ? hidden(text) : text;
}

export function isSwitchedOff(shape: Element): boolean {
  return ["none", "printer"].includes(attribute(shape, "display") ?? "");
}

/** A frame's first child is what it shows. Any others are pictures of that, for programs that cannot draw it. */
export function shapeText(shape: Element, place: Place): string {
  const { file } = place;
  if (shape.name === "control") return controlText(file.controls.get(attribute(shape, "control")));
  const [shown] = shape.name === "frame" ? childrenOf(shape).filter(({ name }) => !SKIPPED.test(name)) : [shape];
  if (!shown) return "";
  if (shown.name === "table") return readTable(shown, place);
  if (/^(object|plugin|applet|floating-frame)/.test(shown.name))
    return objectText(file, shown, place.within !== "sheet");
  const text = joinBlocks(readBlocks(childrenOf(shown), place));
  if (shown.name !== "image") return text;
  file.missing.Pictures += 1;
  return `${picture(textOf(child(shape, "desc")) || textOf(child(shape, "title")))} ${text}`.trim();
}

function rowsOf(parent: Element): Element[] {
  return childrenOf(parent).flatMap((each) =>
    each.name === "table-row" ? [each] : /rows|row-group/.test(each.name) ? rowsOf(each) : [],
  );
}

function readTable(element: Element, place: Place): string {
  const { styles } = place.file;
  const rows = rowsOf(element);
  // A table of one cell is only a frame around its text.
  const frame = rows.length === 1 && childrenOf(rows[0]).length === 1;
  const ofTable = attribute(element, "template-name")
    ? MIXED
    : (fillOf(styles.get("table", attribute(element, "style-name"))) ?? place.look.background);
  const texts = rows.flatMap((row) => {
    const cells = childrenOf(row).flatMap((cell) => {
      const style = styles.get(
        "table-cell",
        attribute(cell, "style-name") ?? attribute(row, "default-cell-style-name"),
      );
      const background = fillOf(style) ?? fillOf(styles.get("table-row", attribute(row, "style-name"))) ?? ofTable;
      const off = cell.name === "covered-table-cell" || (attribute(row, "visibility") ?? "visible") !== "visible";
      const look = { ...place.look, background, hidden: place.look.hidden || off };
      const text = joinBlocks(
        readBlocks(childrenOf(cell), {
          ...place,
          look,
          list: undefined,
          within: frame || place.within === "shape" ? place.within : "table",
        }),
      );
      return emptyCells(repeats(cell, "number-columns-repeated")).fill(text);
    });
    return emptyCells(repeats(row, "number-rows-repeated")).map(() => cells);
  });
  return frame ? texts.flat().join("") : table(texts, place.within === "table");
}
