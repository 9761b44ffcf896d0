import { blocks, comment, type Extracted, notShown, section, TRACKED_CHANGES } from "./compose.ts";
import { noText, passwordProtected } from "./failures.ts";
import { toMarkdown } from "./markdown.ts";
import { superscriptMark } from "./office-edits.ts";
import type { Package } from "./package.ts";
import { linesOf, missingFrom, paragraphsOf } from "./paragraphs.ts";
import { composeSlides, NOTES_LABEL, SLIDE_BREAK } from "./slides.ts";
import {
  applyEdits,
  attribute,
  childrenOf,
  type Edit,
  type Element,
  escapeXml,
  find,
  findAll,
  insertAt,
  parseXml,
  replaceWith,
  textOf,
} from "./xml.ts";

const CONTENT = "content.xml";
/** The converter reads a spreadsheet's cells well, and they are too many to parse twice. */
const BESIDE_CELLS = ["annotation", "frame", "custom-shape"];

export async function readOpenDocument(parts: Package, format: string): Promise<Extracted> {
  if (parts.read("META-INF/manifest.xml").includes("encryption-data")) throw passwordProtected();
  const xml = parts.read(CONTENT);
  const root = parseXml(xml, format === "ods" ? BESIDE_CELLS : undefined);
  const pages = format === "odp" ? findAll(root, "page") : [];
  const edits = [
    ...superscriptMarks(root),
    ...pages.flatMap(slideMarks),
    // Left in place, a comment's author and date run into the sentence around it.
    ...findAll(root, "annotation").flatMap((each) => [
      replaceWith(each, ""),
      ...(format === "ods" ? [cellComment(xml, each)] : []),
    ]),
  ];
  parts.write(CONTENT, applyEdits(xml, edits));
  const markdown = await toMarkdown(parts.zip());

  const frames = findAll(root, "frame");
  const objects = frames.filter((frame) => childrenOf(frame).some(({ name }) => name.startsWith("object")));
  const pictures = frames.filter((frame) => childrenOf(frame)[0]?.name === "image");
  const notes = notShown({ Pictures: pictures.length, "Charts, equations and embedded files": objects.length });
  if (find(root, "changed-region")) notes.push(TRACKED_CHANGES);
  if (format === "odp") return { text: slidesText(markdown, root, pages), notes };

  const margins = format === "odt" ? findAll(parseXml(parts.read("styles.xml")), "master-page") : [];
  const text = blocks(
    markdown,
    section("## Other text", missingFrom(markdown, paragraphsOf(root, "odf"))),
    section(
      "## Headers and footers",
      margins.flatMap((page) => linesOf(page, "odf")),
    ),
    section("## Comments", format === "odt" ? findAll(root, "p", "h").flatMap(paragraphComments) : []),
  );
  if (text === "") throw noText();
  return { text, notes };
}

function remark(annotation: Element, about?: string): string {
  return comment(textOf(find(annotation, "creator")), linesOf(annotation, "odf").join(" "), about);
}

function paragraphComments(paragraph: Element): string[] {
  return findAll(paragraph, "annotation").map((each) =>
    remark(each, linesOf({ ...paragraph, children: [paragraph] }, "odf")[0]),
  );
}

function cellComment(xml: string, annotation: Element): Edit {
  const cellEnd = /<\/table:(covered-)?table-cell>/g;
  cellEnd.lastIndex = annotation.end;
  const text = escapeXml(`(comment by ${remark(annotation)})`);
  return insertAt(cellEnd.exec(xml)?.index ?? annotation.end, `<text:p>${text}</text:p>`);
}

/** Names of the automatic styles in which some property passes the test. */
function stylesWhere(root: Element, property: string, test: RegExp): Set<string | undefined> {
  const styles = findAll(root, "style").filter((style) =>
    childrenOf(style).some((properties) => test.test(attribute(properties, property) ?? "")),
  );
  return new Set(styles.map((style) => attribute(style, "name")));
}

function superscriptMarks(root: Element): Edit[] {
  const raised = stylesWhere(root, "text-position", /^(super|[1-9])/);
  return findAll(root, "span").flatMap((span) =>
    raised.has(attribute(span, "style-name")) ? superscriptMark(span) : [],
  );
}

function slideMarks(page: Element): Edit[] {
  const notes = find(find(page, "notes"), "text-box");
  const label =
    notes && linesOf(notes, "odf").length > 0 ? [insertAt(notes.inside, `<text:p>${NOTES_LABEL}</text:p>`)] : [];
  // As a title, because the converter puts a slide's titles first.
  const box = `<draw:frame presentation:class="title"><draw:text-box><text:p>${SLIDE_BREAK}</text:p></draw:text-box></draw:frame>`;
  const empty = page.inside === page.end;
  return [empty ? replaceWith(page, `<draw:page>${box}</draw:page>`) : insertAt(page.inside, box), ...label];
}

function slidesText(markdown: string, root: Element, pages: Element[]): string {
  const hidden = stylesWhere(root, "visibility", /^hidden$/);
  const slides = pages.map((page) => ({
    hidden: hidden.has(attribute(page, "style-name")),
    paragraphs: paragraphsOf(page, "odf"),
    comments: findAll(page, "annotation").map((each) => remark(each)),
  }));
  return composeSlides(markdown, slides);
}
