import { hidden } from "../../builder.ts";
import { type Block, emptyCells, joinBlocks, paragraph, table } from "../markup/blocks.ts";
import { picture, type Run, run, standIn } from "../markup/inline.ts";
import { inherit, type Look, MIXED, type Paint, paintOf, WHITE } from "../markup/look.ts";
import type { Quotes } from "../markup/quotes.ts";
import type { Package } from "../package.ts";
import { attribute, child, childrenOf, type Element, find, isTrue, textOf } from "../xml.ts";
import { addressIn, type Field, followField } from "./docx-fields.ts";
import type { Numbering } from "./docx-numbering.ts";
import { headingLevel, runLook, settingOf, shadingOf, styledFill, switchOf, type WordStyles } from "./docx-styles.ts";
import { contentOf } from "./drawing.ts";
import { equationText } from "./equation.ts";
import { graphicText } from "./graphic.ts";
import { shapeFill, type Theme } from "./theme.ts";

/** What all the parts of one document share. */
export interface WordFile {
  parts: Package;
  styles: WordStyles;
  theme: Theme;
  number: Numbering;
  quotes: Quotes;
  /** Takes a reference to a footnote or an endnote, and gives its mark. */
  cite(reference: Element, look: Look): string;
  /** The text of a web page or the like that the document wraps, by the name of its part. */
  wrapped: Map<string, string>;
}

/** Where some text is. */
export interface Place {
  file: WordFile;
  part: string;
  look: Look;
  /** Headings begin sections only in the body. */
  within: "body" | "table" | "aside";
  fields: Field[];
  /** What a text box with no fill of its own is drawn on. */
  backdrop: Paint;
}

const CHANGES = new Map<string, Look["change"]>([
  ["ins", "inserted"],
  ["moveTo", "inserted"],
  ["del", "deleted"],
  ["moveFrom", "deleted"],
]);
const CHARACTERS = new Map(Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Settings, and phonetic guides. */
const NOT_TEXT = new Set(["pPr", "rPr", "sdtPr", "rt"]);

function withLook(place: Place, look: Look): Place {
  return { ...place, look: inherit(look, place.look) };
}

/** An element that is not known is read for what it holds, so that no text is lost to a new kind of wrapper. */
export function readBlocks(elements: Element[], place: Place): Block[] {
  return elements.flatMap((element): Block[] => {
    switch (element.name) {
      case "p":
        return readParagraph(element, place);
      case "tbl":
        return readTable(element, place);
      case "altChunk":
        return [{ text: place.file.wrapped.get(place.file.parts.target(place.part, attribute(element, "id"))) ?? "" }];
      case "commentRangeStart":
      case "commentRangeEnd":
      case "r":
      case "oMathPara":
        return readParagraph({ name: "p", attributes: {}, children: [element] }, place);
      default:
        return readBlocks(contentOf(element), withLook(place, { change: CHANGES.get(element.name) }));
    }
  });
}

function lookGivenBy(element: Element, { file, part }: Place): Look {
  if (element.name === "r") {
    const own = child(element, "rPr");
    return inherit(runLook(own), file.styles.look(settingOf(own, "rStyle")));
  }
  if (element.name === "fldSimple") return { link: addressIn(attribute(element, "instr") ?? "") };
  if (element.name !== "hyperlink") return { change: CHANGES.get(element.name) };
  const [url, fragment] = [file.parts.urls(part).get(attribute(element, "id")), attribute(element, "anchor")];
  return { link: url && (fragment ? `${url}#${fragment}` : url) };
}

function readParagraph(element: Element, place: Place): Block[] {
  const { file, fields } = place;
  const own = child(element, "pPr");
  const style = settingOf(own, "pStyle") ?? file.styles.usual;
  const styles = file.styles.chain(style);
  const properties = [own, ...styles.map((each) => child(each, "pPr"))];
  const background = properties.map(shadingOf).find((fill) => fill !== undefined);
  const runs: Run[] = [];
  const floating: Block[] = [];

  /** What an element shows by itself. Undefined for one that only holds others. */
  function shownBy(node: Element, look: Look): Run[] | undefined {
    switch (node.name) {
      case "t":
      case "delText":
        return fields.at(-1)?.done ? [] : [run(textOf(node), look)];
      case "sym": {
        const code = Number.parseInt(attribute(node, "char") ?? "", 16) || 0xfffd;
        return [run(String.fromCharCode(code), { ...look, font: attribute(node, "font") })];
      }
      case "fldChar":
      case "instrText":
      case "delInstrText":
        return followField(fields, node, look);
      case "footnoteReference":
      case "endnoteReference":
        return [standIn(file.cite(node, look), look)];
      case "oMath":
        return [standIn(equationText(node), look)];
      case "drawing":
      case "pict":
      case "object":
        return readDrawing(node, place, look, floating);
      default: {
        const character = CHARACTERS.get(node.name);
        return character ? [run(character, look)] : NOT_TEXT.has(node.name) ? [] : undefined;
      }
    }
  }

  function visit(node: Element, inherited: Look): void {
    if (node.name === "commentRangeStart") file.quotes.begin(attribute(node, "id"));
    if (node.name === "commentRangeEnd") file.quotes.end(attribute(node, "id"));
    if (node.name === "commentReference") file.quotes.near(attribute(node, "id"), runs);
    // What hides the place hides all that is in it, whatever a run says of itself.
    const imposed = { link: fields.findLast(({ link }) => link)?.link, hidden: place.look.hidden || undefined };
    const shown = shownBy(node, imposed.link || imposed.hidden ? inherit(imposed, inherited) : inherited);
    for (const each of shown ?? []) {
      runs.push(each);
      file.quotes.add(each);
    }
    if (shown) return;
    const within = inherit(lookGivenBy(node, place), inherited);
    for (const each of contentOf(node)) visit(each, within);
  }

  const look = inherit({ background }, inherit(file.styles.look(style), place.look));
  for (const node of contentOf(element)) visit(node, look);
  file.quotes.add(run(" ", {}));

  // Word gives no number to a paragraph that is wholly deleted or hidden.
  const mark = child(own, "rPr");
  const gone = child(mark, "del") || child(mark, "moveFrom") || (switchOf(mark, "vanish") ?? look.hidden);
  const counted = !gone || runs.some((each) => each.text.trim() && !each.look.hidden && each.look.change !== "deleted");
  const heading = place.within === "body" ? headingLevel(properties, styles, style) : undefined;
  return [...paragraph(runs, { ...(counted && file.number(properties, style)), heading }), ...floating];
}

/** A picture stands in its paragraph. Text boxes, charts and diagrams are added to `blocks`, to follow it. */
function readDrawing(drawing: Element, place: Place, look: Look, blocks: Block[]): Run[] {
  const { file } = place;
  const about = find(drawing, "docPr");
  const pictures: Run[] = [];

  function visit(node: Element, background: Paint, unseen: boolean): void {
    const invisible = unseen || /visibility:\s*hidden/.test(attribute(node, "style") ?? "");
    const add = (text: string): number => blocks.push({ text: invisible ? hidden(text) : text });
    if (node.name === "txbxContent") {
      const inner = { ...file.styles.defaults, background, hidden: invisible, change: look.change };
      blocks.push(...readBlocks(contentOf(node), { ...place, look: inner, within: "aside", fields: [] }));
    } else if (node.name === "pic" || node.name === "imagedata") {
      pictures.push(
        standIn(picture(attribute(about, "descr") || attribute(about, "title")), { ...look, hidden: invisible }),
      );
    } else {
      if (node.name === "graphicData") add(graphicText(file.parts, place.part, node));
      if (node.name === "textpath") add(attribute(node, "string") ?? "");
      const fill = node.name === "wsp" ? shapeFill([node], file.theme) : child(node, "textbox") && oldShapeFill(node);
      for (const each of contentOf(node)) visit(each, fill ?? background, invisible);
    }
  }

  visit(drawing, place.backdrop, look.hidden === true || isTrue(attribute(about, "hidden")));
  return pictures;
}

function oldShapeFill(shape: Element): Paint | undefined {
  if (/^f/.test(attribute(shape, "filled") ?? "")) return undefined;
  return attribute(child(shape, "fill"), "type")
    ? MIXED
    : (paintOf(attribute(shape, "fillcolor")?.split(" ")[0]) ?? WHITE);
}

/** Rows and cells can be wrapped in content controls and the like. */
function membersOf(parent: Element, name: string): Element[] {
  return contentOf(parent).flatMap((each) =>
    each.name === name ? [each] : each.name.endsWith("Pr") ? [] : membersOf(each, name),
  );
}

function readTable(element: Element, place: Place): Block[] {
  const own = child(element, "tblPr");
  const styles = place.file.styles.chain(settingOf(own, "tblStyle"));
  const rows = membersOf(element, "tr").map((row) => ({ row, cells: membersOf(row, "tc") }));
  // A table of one cell is only a frame around its text.
  const frame = rows.length === 1 && rows[0]?.cells.length === 1;
  const texts = rows.map(({ row, cells }, y) => {
    const properties = child(row, "trPr");
    const change = childrenOf(properties, "ins", "del").map(({ name }) => CHANGES.get(name))[0];
    const read = cells.flatMap((cell, x) => {
      const edges = {
        firstRow: y === 0,
        lastRow: y === rows.length - 1,
        firstCol: x === 0,
        lastCol: x === cells.length - 1,
      };
      const settings = child(cell, "tcPr");
      const fill =
        shadingOf(settings) ??
        shadingOf(own) ??
        styledFill(
          styles,
          Object.entries(edges).flatMap(([edge, on]) => (on ? [edge] : [])),
        );
      const covered = child(settings, "vMerge") && settingOf(settings, "vMerge") !== "restart" && y > 0;
      // The style may colour the text too, so the document's usual colour is not relied on.
      const look = {
        background: fill,
        change,
        hidden: covered || switchOf(properties, "hidden") || undefined,
        color: styles.length > 0 ? MIXED : undefined,
      };
      const inner = { ...withLook(place, look), within: frame ? place.within : "table" };
      return [
        joinBlocks(readBlocks(contentOf(cell), inner)),
        ...emptyCells(Number(settingOf(settings, "gridSpan") ?? 1) - 1),
      ];
    });
    return [...emptyCells(Number(settingOf(properties, "gridBefore") ?? 0)), ...read];
  });
  return [{ text: frame ? texts.flat().join("") : table(texts, place.within === "table") }];
}
