import { markHeadings } from "../markdown.ts";
import { blocks, commentsSection, type Extracted, section, TRACKED_CHANGES } from "./compose.ts";
import { noText } from "./failures.ts";
import { toMarkdown } from "./markdown.ts";
import { CONTENT, frameNotes, remark, stylesWhere } from "./odf.ts";
import { superscriptMark } from "./office-edits.ts";
import type { Package } from "./package.ts";
import { linesOf, missingFrom, paragraphsOf } from "./paragraphs.ts";
import { composeSlides, NOTES_LABEL, SLIDE_BREAK } from "./slides.ts";
import {
  applyEdits,
  attribute,
  type Edit,
  type Element,
  find,
  findAll,
  insertAt,
  parseXml,
  replaceWith,
} from "./xml.ts";

/** Texts and presentations. */
export async function readOpenDocument(parts: Package, format: string): Promise<Extracted> {
  const xml = parts.read(CONTENT);
  const root = parseXml(xml);
  const pages = format === "odp" ? findAll(root, "page") : [];
  const edits = [
    ...superscriptMarks(root),
    ...pages.flatMap(slideMarks),
    // Left in place, a comment's author and date run into the sentence around it.
    ...findAll(root, "annotation").map((each) => replaceWith(each, "")),
  ];
  parts.write(CONTENT, applyEdits(xml, edits));
  const markdown = await toMarkdown(parts.zip());

  const notes = frameNotes(findAll(root, "frame"));
  if (find(root, "changed-region")) notes.push(TRACKED_CHANGES);
  if (format === "odp") return { text: slidesText(markdown, root, pages), notes };

  const margins = findAll(parseXml(parts.read("styles.xml")), "master-page");
  const text = blocks(
    markHeadings(markdown),
    section("## Other text", missingFrom(markdown, paragraphsOf(root, "odf"))),
    section(
      "## Headers and footers",
      margins.flatMap((page) => linesOf(page, "odf")),
    ),
    commentsSection(findAll(root, "p", "h").flatMap(paragraphComments)),
  );
  if (text === "") throw noText();
  return { text, notes };
}

function paragraphComments(paragraph: Element): string[] {
  return findAll(paragraph, "annotation").map((each) =>
    remark(each, linesOf({ ...paragraph, children: [paragraph] }, "odf")[0]),
  );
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
