import type { Box } from "../box.ts";
import { blocks, type Extracted, notShown } from "../compose.ts";
import { damaged } from "../failures.ts";
import { MIXED, type Paint, pointsOf, WHITE } from "../markup/look.ts";
import { deckText, type Shape, type Slide } from "../markup/slides.ts";
import type { Package } from "../package.ts";
import { attribute, byAttribute, child, childrenOf, type Element, find, findAll, textOf } from "../xml.ts";
import { CONTENT, type OpenFile, openFile, STYLES, takeComments } from "./file.ts";
import { fillOf, layoutOf, textLook } from "./styles.ts";
import { isSwitchedOff, readBlocks, SHAPES, shapeText } from "./text.ts";

export function readOdp(parts: Package): Extracted {
  const root = parts.tree(CONTENT);
  const deck = childrenOf(find(root, "body"))[0];
  if (!deck) throw damaged();
  const file = openFile(parts, root);
  const { styles } = file;
  const margins = byAttribute(childrenOf(deck, "header-decl", "footer-decl", "date-time-decl"), "name");
  const layers = findAll(parts.tree(STYLES), "layer")
    .filter(isSwitchedOff)
    .map((layer) => attribute(layer, "name"));

  const slides = childrenOf(deck, "page").map((page): Slide => {
    const master = styles.named("master-page", attribute(page, "master-page-name"));
    const style = styles.get("drawing-page", attribute(page, "style-name"));
    const [right, bottom] = ["width", "height"].map((side) =>
      pointsOf(layoutOf(styles, master)[`page-layout.page-${side}`]),
    );
    const shown = ["footer", "date-time"].filter((kind) => style[`drawing-page.display-${kind}`] !== "false");
    const marginShapes = shown.map((kind) => plainShape(textOf(margins.get(attribute(page, `use-${kind}-name`)))));
    // The placeholders of a master hold only prompts, which no slide shows.
    const decorations = childrenOf(master).filter((shape) => attribute(shape, "class") === undefined);
    const inherited =
      style["drawing-page.background-objects-visible"] === "false" ? [] : shapesOf(decorations, file, layers);
    readBlocks(childrenOf(page, "annotation"), { file, look: {}, within: "note", backdrop: MIXED });
    const notes = childrenOf(child(page, "notes")).filter((shape) =>
      [undefined, "notes"].includes(attribute(shape, "class")),
    );
    return {
      hidden: style["drawing-page.visibility"] === "hidden",
      area: right && bottom ? { left: 0, top: 0, right, bottom } : undefined,
      background: fillOf(style) ?? fillOf(styles.get("drawing-page", attribute(master, "style-name"))) ?? WHITE,
      inherited: inherited.map((shape) => (shape.isPicture ? { ...shape, text: () => "" } : shape)),
      shapes: [...shapesOf(childrenOf(page), file, layers), ...marginShapes],
      notes: blocks(...shapesOf(notes, file, layers).map((shape) => shape.text(WHITE))),
      comments: takeComments(file),
    };
  });
  return { text: deckText(slides), notes: notShown(file.missing) };
}

function plainShape(text: string): Shape {
  return { box: undefined, fill: undefined, rectangle: false, hidden: false, title: false, text: () => text };
}

/** A shape that is turned has no place of its own, but is turned about the origin and then moved. */
function boxOf(shape: Element): Box | undefined {
  const transform = attribute(shape, "transform") ?? "";
  const [, moveX, moveY] = /translate ?\(([^\s,)]+)[\s,]+([^\s)]+)\)/.exec(transform) ?? [];
  const angle = Number(/rotate ?\(([^)]+)\)/.exec(transform)?.[1] ?? 0);
  const [x, y] = [pointsOf(moveX ?? attribute(shape, "x")), pointsOf(moveY ?? attribute(shape, "y"))];
  const [width = 0, height = 0] = ["width", "height"].map((side) => pointsOf(attribute(shape, side)));
  if (x === undefined || y === undefined) return undefined;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const xs = [0, width * cos, height * sin, width * cos + height * sin];
  const ys = [0, -width * sin, height * cos, height * cos - width * sin];
  return {
    left: x + Math.min(...xs),
    top: y + Math.min(...ys),
    right: x + Math.max(...xs),
    bottom: y + Math.max(...ys),
  };
}

function shapesOf(
  elements: Element[],
  file: OpenFile,
  hiddenLayers: (string | undefined)[],
): (Shape & { isPicture: boolean })[] {
  return elements.flatMap((element) => {
    const hidden = isSwitchedOff(element) || hiddenLayers.includes(attribute(element, "layer") ?? "");
    if (element.name === "g" || element.name === "a") {
      return shapesOf(childrenOf(element), file, hiddenLayers).map((shape) => ({
        ...shape,
        hidden: hidden || shape.hidden,
      }));
    }
    const role = attribute(element, "class");
    if (!SHAPES.has(element.name) || role === "page-number" || attribute(element, "placeholder") === "true") return [];
    const name = attribute(element, "style-name");
    const style = file.styles.get(element.attributes["presentation:style-name"] ? "presentation" : "graphic", name);
    const isPicture = childrenOf(element)[0]?.name === "image";
    const outline = attribute(child(element, "enhanced-geometry"), "type") ?? element.name;
    const text = (background: Paint): string => {
      const look = { ...textLook(style, { background }), ...(role === "title" && { bold: false }) };
      return shapeText(element, { file, look, within: "shape", backdrop: background });
    };
    const fill = isPicture
      ? MIXED
      : child(element, "table") || /^(line|connector)$/.test(element.name)
        ? undefined
        : fillOf(style);
    const rectangle = /^(ooxml-)?(rect|rectangle|frame)$/.test(outline) && !attribute(element, "transform");
    return [{ box: boxOf(element), fill, rectangle, hidden, title: role === "title", text, isPicture }];
  });
}
