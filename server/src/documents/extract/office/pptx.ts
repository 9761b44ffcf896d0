import type { Box } from "../box.ts";
import { blocks, type Extracted, notShown } from "../compose.ts";
import { damaged } from "../failures.ts";
import { link, picture } from "../markup/inline.ts";
import { MIXED, type Paint, WHITE } from "../markup/look.ts";
import { deckText, type Shape, type Slide } from "../markup/slides.ts";
import type { Package } from "../package.ts";
import {
  attribute,
  byAttribute,
  child,
  childrenOf,
  type Element,
  find,
  findAll,
  isTrue,
  numberAttribute,
} from "../xml.ts";
import { bodyText, contentOf, tableText } from "./drawing.ts";
import { graphicText } from "./graphic.ts";
import { commentsOf } from "./pptx-comments.ts";
import { colorIn, fillElement, fillOf, readTheme, shapeFill, type Theme } from "./theme.ts";

/** A slide, a layout or a master. */
interface Layer {
  name: string;
  root: Element | undefined;
}

interface Design {
  parts: Package;
  theme: Theme;
  /** The slide's layout, and then its master. */
  behind: Layer[];
}

export function readPptx(parts: Package): Extracted {
  const main = parts.main();
  const deck = child(parts.tree(main), "presentation");
  const [right, bottom] = ["cx", "cy"].map((side) => numberAttribute(child(deck, "sldSz"), side));
  const area = right && bottom ? { left: 0, top: 0, right, bottom } : undefined;
  const people = parts.linked(main, "commentAuthors", "authors").flatMap((list) => findAll(list, "cmAuthor", "author"));
  const authors = byAttribute(people, "id");
  const names = childrenOf(child(deck, "sldIdLst"), "sldId").map((slide) => parts.target(main, attribute(slide, "id")));
  const slides = names.map((name) => ({ ...readSlide(parts, name), area, comments: commentsOf(parts, name, authors) }));
  const embedded = (name: string): Element[] =>
    findAll(parts.tree(name), "graphicData").filter((data) => find(data, "oleObj"));
  return {
    text: deckText(slides),
    notes: notShown({
      "Pictures and media": names.flatMap((name) => findAll(parts.tree(name), "blipFill")).length,
      "Embedded files": names.flatMap(embedded).length,
      "Ink drawings and controls": names.flatMap((name) => findAll(parts.tree(name), "contentPart", "control")).length,
    }),
  };
}

const isOff = (value: string | undefined): boolean => value === "0" || value === "false";

function readSlide(parts: Package, name: string): Omit<Slide, "area" | "comments"> {
  const layerOf = (part: string): Layer => ({ name: part, root: childrenOf(parts.tree(part))[0] });
  const linkedTo = (from: Layer, kind: string): Layer =>
    layerOf(parts.links(from.name).find((each) => each.kind === kind)?.target ?? "");
  const slide = layerOf(name);
  if (!child(slide.root, "cSld", "spTree")) throw damaged();
  const layout = linkedTo(slide, "slideLayout");
  const master = linkedTo(layout, "slideMaster");
  const layers = [slide, layout, master];
  const [colorMap] = layers.flatMap(
    ({ root }) => child(root, "clrMapOvr", "overrideClrMapping") ?? child(root, "clrMap") ?? [],
  );
  const design = {
    parts,
    theme: readTheme(parts.linked(master.name, "theme")[0], colorMap?.attributes),
    behind: [layout, master],
  };

  const shows = ({ root }: Layer): boolean => !isOff(attribute(root, "showMasterSp"));
  const drawn = shows(slide) ? (shows(layout) ? [master, layout] : [layout]) : [];
  const notes = linkedTo(slide, "notesSlide");
  const isNote = (shape: Element): boolean => !["sldNum", "hdr", "ftr", "dt"].includes(roleOf(shape) ?? "");
  const setting = { theme: readTheme(undefined), urls: parts.urls(notes.name), background: WHITE };
  return {
    hidden: isOff(attribute(slide.root, "show")),
    background: backgroundOf(layers.flatMap(({ root }) => child(root, "cSld", "bg") ?? [])[0], design.theme),
    inherited: drawn.flatMap((layer) => shapesOf(layer, design, true)),
    shapes: shapesOf(slide, design, false),
    notes: blocks(
      ...findAll(notes.root, "sp")
        .filter(isNote)
        .map((shape) => bodyText(child(shape, "txBody"), setting)),
    ),
  };
}

function backgroundOf(background: Element | undefined, theme: Theme): Paint {
  const reference = child(background, "bgRef");
  // Of a theme's backgrounds only the first is a plain colour.
  if (reference) return (attribute(reference, "idx") === "1001" && colorIn(reference, theme)) || MIXED;
  return fillOf(fillElement(child(background, "bgPr")), theme) ?? WHITE;
}

const placeholderOf = (shape: Element): Element | undefined => child(childrenOf(shape)[0], "nvPr", "ph");

/** Undefined for a shape that is no placeholder. */
function roleOf(shape: Element): string | undefined {
  const placeholder = placeholderOf(shape);
  const type = placeholder && (attribute(placeholder, "type") ?? "body");
  return type === "ctrTitle"
    ? "title"
    : type && ["title", "dt", "ftr", "hdr", "sldNum"].includes(type)
      ? type
      : type && "body";
}

/** The placeholders on the layout and the master from which a shape takes its place and its looks. */
function modelsOf(shape: Element, [layout, master]: Layer[]): Element[] {
  const role = roleOf(shape);
  if (!role) return [];
  const alike = (layer: Layer | undefined): Element[] =>
    findAll(layer?.root, "sp").filter((each) => roleOf(each) === role);
  const index = attribute(placeholderOf(shape), "idx");
  const inLayout = alike(layout).find((each) => attribute(placeholderOf(each), "idx") === index) ?? alike(layout)[0];
  return [inLayout, alike(master)[0]].filter((model) => model !== undefined);
}

function boxOf(transform: Element | undefined, offset = "off", extent = "ext"): Box | undefined {
  const [left, top] = ["x", "y"].map((name) => numberAttribute(child(transform, offset), name));
  const [width = 0, height = 0] = ["cx", "cy"].map((name) => numberAttribute(child(transform, extent), name));
  if (left === undefined || top === undefined) return undefined;
  // A shape turns about its centre, so on its side it is as wide as it was high.
  const sideways = offset === "off" && Math.round((numberAttribute(transform, "rot") ?? 0) / 5_400_000) % 2 !== 0;
  const shift = sideways ? (width - height) / 2 : 0;
  return { left: left + shift, top: top - shift, right: left + width - shift, bottom: top + height + shift };
}

/** A group's members are placed in units of its own. */
function outOfGroup(box: Box | undefined, transform: Element | undefined): Box | undefined {
  const [outer, inner] = [boxOf(transform), boxOf(transform, "chOff", "chExt")];
  if (!box || !outer || !inner) return box;
  const x = (at: number): number =>
    outer.left + ((at - inner.left) * (outer.right - outer.left)) / (inner.right - inner.left || 1);
  const y = (at: number): number =>
    outer.top + ((at - inner.top) * (outer.bottom - outer.top)) / (inner.bottom - inner.top || 1);
  return { left: x(box.left), top: y(box.top), right: x(box.right), bottom: y(box.bottom) };
}

function shapesOf(layer: Layer, design: Design, inherited: boolean): Shape[] {
  const within = (group: Element | undefined): Shape[] =>
    contentOf(group).flatMap((element): Shape[] => {
      const hidden = isTrue(attribute(child(childrenOf(element)[0], "cNvPr"), "hidden"));
      if (element.name === "grpSp") {
        const transform = child(element, "grpSpPr", "xfrm");
        return within(element).map((shape) => ({
          ...shape,
          box: outOfGroup(shape.box, transform),
          hidden: hidden || shape.hidden,
        }));
      }
      // The placeholders of a layout or a master hold only prompts, which no slide shows.
      if (!["sp", "pic", "graphicFrame"].includes(element.name) || (inherited && roleOf(element))) return [];
      const chain = [element, ...modelsOf(element, design.behind)];
      const [transform] = chain.flatMap((each) => child(each, "spPr", "xfrm") ?? child(each, "xfrm") ?? []);
      const shape: Shape = {
        box: boxOf(transform),
        fill: element.name === "sp" ? shapeFill(chain, design.theme) : MIXED,
        rectangle:
          attribute(child(element, "spPr", "prstGeom"), "prst") === "rect" && !numberAttribute(transform, "rot"),
        hidden,
        title: roleOf(element) === "title",
        text: (background) =>
          inherited && element.name === "pic" ? "" : shapeText(element, chain.slice(1), layer, design, background),
      };
      return [find(element, "tbl") ? { ...shape, fill: undefined } : shape];
    });
  return within(child(layer.root, "cSld", "spTree"));
}

function shapeText(
  shape: Element,
  models: Element[],
  layer: Layer,
  { parts, theme, behind }: Design,
  background: Paint,
): string {
  const about = child(childrenOf(shape)[0], "cNvPr");
  const role = roleOf(shape);
  const masterStyle = child(
    behind[1]?.root,
    "txStyles",
    role === "title" || role === "body" ? `${role}Style` : "otherStyle",
  );
  const setting = {
    theme,
    urls: parts.urls(layer.name),
    background,
    levels: [...models.map((model) => child(model, "txBody", "lstStyle")), masterStyle],
    color: colorIn(child(shape, "style", "fontRef"), theme),
    plain: role === "title",
  };
  const graphic = child(shape, "graphic", "graphicData");
  const grid = child(graphic, "tbl");
  if (grid) return tableText(grid, setting);
  if (graphic) return graphicText(parts, layer.name, graphic);
  const text =
    shape.name === "pic"
      ? picture(attribute(about, "descr") || attribute(about, "title"))
      : bodyText(child(shape, "txBody"), setting);
  const url = setting.urls.get(attribute(child(about, "hlinkClick"), "id"));
  return url && text ? link(text, url) : text;
}
