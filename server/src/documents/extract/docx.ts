import { markHeadings } from "../markdown.ts";
import { blocks, comment, commentsSection, type Extracted, notShown, section, TRACKED_CHANGES } from "./compose.ts";
import { noText } from "./failures.ts";
import { toMarkdown } from "./markdown.ts";
import { equationText, formatCharts, pictureLabel, superscriptMarks } from "./office-edits.ts";
import type { Package } from "./package.ts";
import { linesOf, missingFrom, paragraphsOf } from "./paragraphs.ts";
import { applyEdits, attribute, type Element, escapeXml, find, findAll, parseXml, replaceWith, textOf } from "./xml.ts";

export async function readDocx(parts: Package): Promise<Extracted> {
  const main = parts.main();
  const noteParts = parts.links(main).filter(({ kind }) => kind === "footnotes" || kind === "endnotes");
  const body = prepare(parts, main);
  const trees = [body, ...noteParts.map(({ target }) => prepare(parts, target))];
  formatCharts(parts, main);
  const markdown = await toMarkdown(parts.zip());

  const paragraphs = [...trees, ...parts.linked(main, "diagramData")].flatMap((tree) => paragraphsOf(tree));
  const margins = parts.linked(main, "header", "footer").flatMap((tree) => linesOf(tree));
  const text = blocks(
    markHeadings(markdown),
    section("## Other text", missingFrom(markdown, paragraphs)),
    section("## Headers and footers", margins),
    commentsSection(commentsOf(parts.linked(main, "comments")[0], body)),
  );
  if (text.replaceAll("(picture)", "").trim() === "") throw noText();

  const count = (...names: string[]): number => trees.flatMap((tree) => findAll(tree, ...names)).length;
  const notes = notShown({
    Pictures: count("pic") || count("imagedata"),
    "Embedded files": count("OLEObject", "altChunk"),
    "Symbol-font characters": count("sym"),
    "Charts of newer kinds": parts.links(main).filter(({ kind }) => kind === "chartEx").length,
  });
  if (count("ins", "del", "moveTo") > 0) notes.push(TRACKED_CHANGES);
  const hidden = findAll(body, "r").some((run) => find(run, "vanish") && find(run, "t"));
  if (hidden) notes.push("The text includes passages that Word hides from view.");
  return { text, notes };
}

function prepare(parts: Package, name: string): Element {
  const xml = parts.read(name);
  const root = parseXml(xml);
  const w = findAll(root, "body", "footnote", "endnote")[0]?.prefix ?? "w:";
  const text = (value: string): string => `<${w}t>${escapeXml(value)}</${w}t>`;
  const edits = [
    ...superscriptMarks(root),
    ...findAll(root, "drawing").flatMap((drawing) =>
      find(drawing, "pic") ? pictureLabel(find(drawing, "docPr")) : [],
    ),
    ...findAll(root, "oMathPara", "oMath").map((math) =>
      replaceWith(math, `<${w}r>${text(equationText(math))}</${w}r>`),
    ),
    ...findAll(root, "noBreakHyphen").map((hyphen) => replaceWith(hyphen, text("-"))),
  ];
  if (edits.length > 0) parts.write(name, applyEdits(xml, edits));
  return root;
}

function commentsOf(list: Element | undefined, body: Element): string[] {
  const quotes = new Map<string | undefined, string>();
  const open = new Set<string | undefined>();
  for (const element of findAll(body, "commentRangeStart", "commentRangeEnd", "t", "p")) {
    if (element.name === "commentRangeStart") open.add(attribute(element, "id"));
    else if (element.name === "commentRangeEnd") open.delete(attribute(element, "id"));
    else for (const id of open) quotes.set(id, (quotes.get(id) ?? "") + (element.name === "t" ? textOf(element) : " "));
  }
  return findAll(list, "comment").map((each) =>
    comment(attribute(each, "author"), linesOf(each).join(" "), quotes.get(attribute(each, "id"))),
  );
}
