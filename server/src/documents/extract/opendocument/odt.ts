import { heading } from "../../builder.ts";
import { commentsSection } from "../../comments.ts";
import { blocks, type Extracted, notShown, section, trackedChanges } from "../compose.ts";
import { damaged } from "../failures.ts";
import { joinBlocks } from "../markup/blocks.ts";
import { MIXED, WHITE } from "../markup/look.ts";
import type { Package } from "../package.ts";
import { attribute, child, childrenOf, type Element, find, findAll, textOf } from "../xml.ts";
import { CONTENT, openFile, STYLES, takeComments } from "./file.ts";
import { fillOf, layoutOf, type Style } from "./styles.ts";
import { type Place, readBlocks, SHAPES } from "./text.ts";

export function readOdt(parts: Package): Extracted {
  const root = parts.tree(CONTENT);
  const body = child(find(root, "body"), "text");
  if (!body) throw damaged();
  const file = openFile(parts, root);
  const { styles } = file;
  const changes = trackedChanges(
    [...file.changes.values()].flatMap((change) =>
      change.name === "format-change" ? [] : [textOf(find(change, "creator"))],
    ),
  );
  const masters = findAll(parts.tree(STYLES), "master-page");
  const papers = new Set(
    masters.map(
      (master) =>
        fillOf(styles.get("drawing-page", attribute(master, "style-name"))) ??
        fillOf(layoutOf(styles, master)) ??
        WHITE,
    ),
  );
  const paper = papers.size > 1 ? MIXED : ([...papers][0] ?? WHITE);

  /** The styles of the pictures and painted shapes that float over or under the text. */
  function floatingArt(elements: Element[]): Style[] {
    return findAll({ name: "", attributes: {}, children: elements }, ...SHAPES).flatMap((shape) => {
      const style = styles.get("graphic", attribute(shape, "style-name"));
      const painted = child(shape, "image") || shape.name === "g" || (fillOf(style) ?? WHITE) !== WHITE;
      return painted && attribute(shape, "anchor-type") !== "as-char" ? [style] : [];
    });
  }
  function placeOn(page: Element[], within: Place["within"], under: Element[] = []): Place {
    const art = floatingArt([...page, ...under]);
    // Where a picture or a shape may lie behind the text, white text can be meant to be read.
    const background = art.some((style) => style["graphic.run-through"] === "background") ? MIXED : paper;
    return { file, within, look: { background }, backdrop: art.length > 0 ? MIXED : background };
  }

  const pages: Element[][] = [[]];
  for (const element of childrenOf(body)) {
    const breaks =
      find(element, "soft-page-break") ||
      styles.get("paragraph", attribute(element, "style-name"))["paragraph.break-before"] === "page";
    if (breaks && pages[0]?.length) pages.push([]);
    pages.at(-1)?.push(element);
  }
  const content = pages.flatMap((page, index) => {
    const place = placeOn(page, "body", index === 0 ? masters : []);
    // Footnotes follow the paragraph that cites them, so that a section or a passage is whole by itself.
    return page.flatMap((element) => [...readBlocks([element], place), ...file.cited.splice(0)]);
  });
  const margins = masters
    .flatMap((master) => childrenOf(master))
    .filter((margin) => attribute(margin, "display") !== "false");
  const text = blocks(
    joinBlocks(content),
    section(
      heading(1, "Headers and footers"),
      margins.map((margin) => joinBlocks(readBlocks([margin], placeOn([margin], "aside")))),
    ),
    commentsSection(takeComments(file)),
  );
  return { text, notes: [...notShown(file.missing), ...changes] };
}
