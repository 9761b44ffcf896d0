import { heading, hidden } from "../../builder.ts";
import { commentsSection } from "../../comments.ts";
import { blocks, type Extracted, notShown, section, trackedChanges } from "../compose.ts";
import { damaged } from "../failures.ts";
import { type Block, joinBlocks } from "../markup/blocks.ts";
import { MIXED, paintOf, WHITE } from "../markup/look.ts";
import { numeral } from "../markup/numerals.ts";
import { createQuotes } from "../markup/quotes.ts";
import type { Package } from "../package.ts";
import { attribute, byAttribute, child, childrenOf, type Element, find, findAll, isTrue } from "../xml.ts";
import { type Place, readBlocks, type WordFile } from "./docx-body.ts";
import { commentsOf } from "./docx-comments.ts";
import { readNumbering } from "./docx-numbering.ts";
import { readStyles, switchOf } from "./docx-styles.ts";
import { contentOf } from "./drawing.ts";
import { readTheme, shapeFill } from "./theme.ts";

/** Reads a file that a document wraps, such as a web page. Undefined if that cannot be done. */
export type ReadWrapped = (name: string, bytes: Uint8Array) => Promise<Extracted | undefined>;

export async function readDocx(parts: Package, readWrapped: ReadWrapped): Promise<Extracted> {
  const main = parts.main();
  const root = child(parts.tree(main), "document");
  const body = child(root, "body");
  if (!body) throw damaged();
  const targets = (...kinds: string[]): string[] =>
    parts.links(main).flatMap(({ kind, target }) => (kinds.includes(kind) ? [target] : []));

  const wrapped = new Map<string, Extracted | undefined>();
  for (const name of new Set(targets("aFChunk"))) wrapped.set(name, await readWrapped(name, parts.bytes(name)));
  /** Footnotes follow the paragraph that cites them, so that a section or a passage is whole by itself. */
  const cited: (() => Block)[] = [];
  const citations = new Map<Element, string>();
  const counts = { footnote: 0, endnote: 0 };
  const notesOf = (kind: string): Map<string | undefined, Element> =>
    byAttribute(findAll(parts.linked(main, `${kind}s`)[0], kind), "id");
  const notes = { footnote: notesOf("footnote"), endnote: notesOf("endnote") };

  const file: WordFile = {
    parts,
    styles: readStyles(parts.linked(main, "styles")[0]),
    theme: readTheme(parts.linked(main, "theme")[0]),
    number: readNumbering(parts.linked(main, "numbering")[0]),
    quotes: createQuotes(),
    wrapped: new Map([...wrapped].map(([name, read]) => [name, read?.text ?? ""])),
    cite(reference, look) {
      const kind = reference.name === "footnoteReference" ? "footnote" : "endnote";
      const note = notes[kind].get(attribute(reference, "id"));
      if (!note || citations.has(note)) return (note && citations.get(note)) ?? "";
      counts[kind] += 1;
      const mark = `[^${numeral(counts[kind], kind === "footnote" ? "1" : "i")}]`;
      citations.set(note, mark);
      cited.push(() => {
        const text = `${mark}: ${aside(note, targets(`${kind}s`)[0] ?? "")}`;
        return { text: look.hidden ? hidden(text) : text };
      });
      return mark;
    },
  };

  const paper = paintOf(attribute(child(root, "background"), "color")) ?? WHITE;
  const margins = targets("header", "footer");
  const artBehind = margins.some((name) => floatingArt(parts.tree(name), file).some(isBehindText));
  function placeOn(page: Element[], part: string, within: Place["within"]): Place {
    const art = page.flatMap((element) => floatingArt(element, file));
    // Where a picture or a shape may lie behind the text, white text can be meant to be read.
    const background = art.some(isBehindText) || (artBehind && page === pages[0]) ? MIXED : paper;
    const backdrop = art.length > 0 ? MIXED : background;
    return { file, part, within, look: { ...file.styles.defaults, background }, backdrop, fields: [] };
  }
  function aside(element: Element, part: string): string {
    return joinBlocks(readBlocks(contentOf(element), placeOn([element], part, "aside"))).trim();
  }

  const shown = marginsShown(parts, body);
  const pages = pagesOf(body);
  const fields: Place["fields"] = [];
  const content = pages.flatMap((page) => {
    const place = { ...placeOn(page, main, "body"), fields };
    return page.flatMap((element) => [...readBlocks([element], place), ...cited.splice(0).map((read) => read())]);
  });
  const text = blocks(
    joinBlocks(content),
    section(
      heading(1, "Headers and footers"),
      margins.map((name) => {
        const text = aside(parts.tree(name), name);
        return shown.has(name) ? text : hidden(text);
      }),
    ),
    commentsSection(commentsOf(file, (comment) => aside(comment, targets("comments")[0] ?? ""))),
  );

  const trees = [main, ...margins, ...targets("footnotes", "endnotes")].map(parts.tree);
  const all = (...names: string[]): Element[] => trees.flatMap((tree) => findAll(tree, ...names));
  const missing = notShown({
    Pictures: all("pic").length || all("imagedata").length,
    "Embedded files": all("OLEObject", "subDoc").length + [...wrapped.values()].filter((read) => !read).length,
    "Ink drawings and controls": all("contentPart", "control").length,
  });
  // A drawing's outline has a `moveTo` too, with no id.
  const changed = all("ins", "del", "moveTo", "moveFrom").filter((change) => attribute(change, "id") !== undefined);
  const changes = trackedChanges(changed.map((change) => attribute(change, "author")));
  return { text, notes: [...missing, ...changes, ...[...wrapped.values()].flatMap((read) => read?.notes ?? [])] };
}

/** A file keeps its header for the first page, or for even pages, after that has been switched off. */
function marginsShown(parts: Package, body: Element): Set<string | undefined> {
  const main = parts.main();
  const sections = findAll(body, "sectPr");
  const off = {
    first: !sections.some((each) => switchOf(each, "titlePg")),
    even: !switchOf(child(parts.linked(main, "settings")[0], "settings"), "evenAndOddHeaders"),
  };
  const used = sections
    .flatMap((each) => childrenOf(each, "headerReference", "footerReference"))
    .filter((reference) => !off[attribute(reference, "type") as keyof typeof off]);
  return new Set(used.map((reference) => parts.target(main, attribute(reference, "id"))));
}

/** The body's elements, divided where the file records that a page ended. */
function pagesOf(body: Element): Element[][] {
  const pages: Element[][] = [[]];
  for (const element of contentOf(body)) {
    pages.at(-1)?.push(element);
    const ends = findAll(element, "br", "lastRenderedPageBreak", "sectPr");
    if (ends.some((end) => end.name !== "br" || attribute(end, "type") === "page")) pages.push([]);
  }
  return pages;
}

/** Pictures and painted shapes that float over or under the text. */
function floatingArt(element: Element, { theme }: WordFile): Element[] {
  return findAll(element, "anchor", "pict").filter((drawing) => {
    if (drawing.name === "pict")
      return find(drawing, "imagedata") || (!find(drawing, "textbox") && !find(drawing, "textpath"));
    return (
      find(drawing, "pic") || findAll(drawing, "wsp").some((shape) => (shapeFill([shape], theme) ?? WHITE) !== WHITE)
    );
  });
}

function isBehindText(drawing: Element): boolean {
  return (
    isTrue(attribute(drawing, "behindDoc")) ||
    contentOf(drawing).some((shape) => /z-index:\s*-/.test(attribute(shape, "style") ?? ""))
  );
}
