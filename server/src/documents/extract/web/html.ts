import { hidden, sectionStart } from "../../builder.ts";
import { withoutPictures } from "../../markdown.ts";
import { type Extracted, notShown } from "../compose.ts";
import { type Block, BULLET, emptyCells, joinBlocks, paragraph, type Role, table } from "../markup/blocks.ts";
import { checkbox, picture, plainInline, type Run, run, standIn } from "../markup/inline.ts";
import { isUnseen, type Look, WHITE } from "../markup/look.ts";
import { numeral } from "../markup/numerals.ts";
import { childrenOf, type Element, find, findAll, numberAttribute, textOf } from "../xml.ts";
import { type LookOf, readLooks } from "./css.ts";
import { type HtmlNode, parseHtml } from "./tree.ts";

const PAGE: Look = { background: WHITE };
const NOT_TEXT = /^(head|title|style|script|#comment)$/;
const BLOCK =
  /^(p|div|h[1-6]|li|dt|dd|tr|td|th|pre|hr|center|caption|section|article|header|footer|address|figure|figcaption|form)$/;

const headingLevel = (name: string): number | undefined => (/^h[1-6]$/.test(name) ? Number(name[1]) : undefined);

/** An uploaded page stays source, since an agent may have to change it. It gains sections, and marks on hidden text. */
export function readHtmlSource(html: string): Extracted {
  const { text: source, ...pictures } = withoutPictures(html);
  const root = parseHtml(source);
  const { lookOf, notes } = readLooks(root);
  const pieces: string[] = [];
  let done = 0;

  function replace(start: number, end: number, text: string): void {
    if (start < done) return;
    pieces.push(source.slice(done, start), text);
    done = end;
  }

  function visit(node: HtmlNode, around: Look): void {
    const { name, start, end } = node;
    const unseen = name === "#comment" || (name === "#text" && isUnseen(around));
    if (unseen) replace(start, end, hidden(source.slice(start, end)));
    if (name === "#text" || name === "style" || name === "script") return;
    const level = headingLevel(name);
    if (level)
      replace(start, start, sectionStart({ kind: "heading", level, title: plainInline(runsIn(node, around, lookOf)) }));
    const look = lookOf(node, around);
    for (const each of childrenOf(node)) visit(each as HtmlNode, look);
  }

  visit(root, PAGE);
  return { ...pictures, notes: [...pictures.notes, ...notes()], text: pieces.join("") + source.slice(done) };
}

function runsIn(node: Element, around: Look, lookOf: LookOf): Run[] {
  if (node.name === "#text" || node.name === "br") return [run(textOf(node) || " ", around)];
  return NOT_TEXT.test(node.name) ? [] : childrenOf(node).flatMap((each) => runsIn(each, lookOf(node, around), lookOf));
}

/** A page as Markdown, for one that is the body of an email or of a document. */
export function htmlText(html: string): Extracted {
  const root = parseHtml(html);
  const { lookOf, notes } = readLooks(root);
  const text = joinBlocks(readBlocks(root, PAGE, { lookOf, depth: -1, inTable: false }));
  return { text, notes: [...notShown({ Pictures: findAll(root, "img").length }), ...notes()] };
}

interface Place {
  lookOf: LookOf;
  /** How far into lists, from 0. */
  depth: number;
  inTable: boolean;
}

/** The blocks within an element whose own look is `look`. `role` is for the first of them. */
function readBlocks(parent: Element, look: Look, place: Place, firstRole?: Role): Block[] {
  const blocks: Block[] = [];
  let runs: Run[] = [];
  let role = firstRole;

  function flush(): void {
    const made = paragraph(runs, role);
    blocks.push(...made);
    runs = [];
    if (made.length > 0) role = undefined;
  }

  function visit(node: Element, around: Look, verbatim: boolean): void {
    const { name, attributes } = node;
    if (name === "#text") {
      const text = verbatim ? textOf(node) : textOf(node).replace(/[ \t\r\n]+/g, " ");
      runs.push(run(!verbatim && /[ \n]$/.test(runs.at(-1)?.text ?? "") ? text.replace(/^ /, "") : text, around));
      return;
    }
    if (NOT_TEXT.test(name)) return;
    const own = place.lookOf(node, around);
    if (name === "br") runs.push(run("\n", own));
    else if (name === "img") runs.push(standIn(attributes.alt?.trim() ? picture(attributes.alt) : "", own));
    else if (name === "input") runs.push(inputRun(attributes, own));
    else if (name === "select")
      runs.push(
        run(
          textOf(findAll(node, "option").find((option) => "selected" in option.attributes) ?? find(node, "option")),
          own,
        ),
      );
    else if (/^(ul|ol|table|blockquote)$/.test(name)) {
      flush();
      for (const block of readContainer(node, own, place)) blocks.push(block);
    } else {
      if (BLOCK.test(name)) flush();
      if (headingLevel(name) && !place.inTable) role = { ...role, heading: headingLevel(name) };
      for (const each of childrenOf(node)) visit(each, own, verbatim || name === "pre");
      if (BLOCK.test(name)) flush();
      if (headingLevel(name)) role = undefined;
    }
  }

  for (const node of childrenOf(parent)) visit(node, look, false);
  flush();
  return blocks;
}

function inputRun(attributes: Record<string, string>, look: Look): Run {
  if (attributes.type === "checkbox" || attributes.type === "radio") return checkbox("checked" in attributes, look);
  return run(attributes.value ?? "", { ...look, hidden: look.hidden || attributes.type === "hidden" });
}

function readContainer(element: Element, look: Look, place: Place): Block[] {
  if (element.name === "table") return readTable(element, look, place);
  if (element.name === "blockquote")
    return [{ text: joinBlocks(readBlocks(element, look, place)).replace(/^(?=.)/gm, "> ") }];
  const inner = { ...place, depth: place.depth + 1 };
  let number = (numberAttribute(element, "start") ?? 1) - 1;
  return childrenOf(element).flatMap((item) => {
    if (item.name !== "li") return readBlocks({ ...element, children: [item] }, look, inner);
    number = numberAttribute(item, "value") ?? number + 1;
    const label = element.name === "ol" ? `${numeral(number, element.attributes.type ?? "1")}.` : BULLET;
    return readBlocks(item, place.lookOf(item, look), inner, { label, depth: inner.depth });
  });
}

function readTable(element: Element, look: Look, place: Place): Block[] {
  const rows: { cells: Element[]; look: Look }[] = [];
  const strays: Block[] = [];
  (function collect(parent: Element, around: Look): void {
    const cells = childrenOf(parent, "td", "th");
    if (cells.length > 0) rows.push({ cells, look: around });
    for (const each of childrenOf(parent)) {
      if (/^(thead|tbody|tfoot|tr)$/.test(each.name)) collect(each, place.lookOf(each, around));
      else if (!/^t[dh]$/.test(each.name)) strays.push(...readBlocks({ ...parent, children: [each] }, around, place));
    }
  })(element, look);
  const read = (cell: Element, around: Look, inTable: boolean): Block[] =>
    readBlocks(cell, place.lookOf(cell, around), { ...place, inTable });
  // Emails lay their pages out with tables in tables, or with tables of one column. Those are not tables to a reader.
  if (find(element, "table") || rows.every(({ cells }) => cells.length === 1)) {
    return [...strays, ...rows.flatMap((row) => row.cells.flatMap((cell) => read(cell, row.look, place.inTable)))];
  }
  /** For each column, the row before which a cell from above fills it. */
  const filledUntil: number[] = [];
  const texts = rows.map((row, y) => {
    const line: string[] = [];
    for (const cell of row.cells) {
      while ((filledUntil[line.length] ?? 0) > y) line.push("");
      for (const text of [
        joinBlocks(read(cell, row.look, true)),
        ...emptyCells((numberAttribute(cell, "colspan") ?? 1) - 1),
      ]) {
        filledUntil[line.push(text) - 1] = y + (numberAttribute(cell, "rowspan") ?? 1);
      }
    }
    return line;
  });
  return [...strays, { text: table(texts) }];
}
