import { comment, type Extracted, notShown } from "./compose.ts";
import { damaged } from "./failures.ts";
import { toMarkdown } from "./markdown.ts";
import { formatCharts, pictureLabel, superscriptMarks } from "./office-edits.ts";
import type { Package } from "./package.ts";
import { linesOf, paragraphsOf } from "./paragraphs.ts";
import { composeSlides, NOTES_LABEL, SLIDE_BREAK, type Slide } from "./slides.ts";
import { applyEdits, attribute, childrenOf, type Element, find, findAll, insertAt, parseXml, textOf } from "./xml.ts";

type Authors = Map<string | undefined, string | undefined>;

export async function readPptx(parts: Package): Promise<Extracted> {
  const main = parts.main();
  const targets = new Map(parts.links(main).map((link) => [link.id, link.target]));
  const people = parts.linked(main, "commentAuthors", "authors").flatMap((list) => findAll(list, "cmAuthor", "author"));
  const authors: Authors = new Map(people.map((person) => [attribute(person, "id"), attribute(person, "name")]));
  const list = find(parseXml(parts.read(main)), "sldIdLst");
  const slides = childrenOf(list, "sldId").map((slide) =>
    prepare(parts, targets.get(attribute(slide, "id") ?? "") ?? "", authors),
  );
  const count = (name: string): number => slides.flatMap(({ root }) => findAll(root, name)).length;
  return {
    text: composeSlides(await toMarkdown(parts.zip()), slides),
    notes: notShown({
      "Pictures and media": count("pic"),
      "Embedded files": count("oleObj"),
      "Equations' layouts": count("oMath"),
    }),
  };
}

function paragraph(text: string): string {
  return `<a:p xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"><a:r><a:t>${text}</a:t></a:r></a:p>`;
}

function prepare(parts: Package, name: string, authors: Authors): Slide & { root: Element } {
  const xml = parts.read(name);
  const root = parseXml(xml);
  const shapes = find(root, "spTree");
  if (!shapes) throw damaged();
  const p = shapes.prefix;
  const edits = [
    insertAt(shapes.inside, `<${p}sp><${p}txBody>${paragraph(SLIDE_BREAK)}</${p}txBody></${p}sp>`),
    ...superscriptMarks(root),
    ...findAll(root, "pic").flatMap((picture) => pictureLabel(find(picture, "cNvPr"))),
  ];
  parts.write(name, applyEdits(xml, edits));
  formatCharts(parts, name);

  const notes = parts
    .links(name)
    .flatMap(({ kind, target }) => (kind === "notesSlide" ? labelNotes(parts, target) : []));
  const remarks = parts.linked(name, "comments").flatMap((list) => findAll(list, "cm", "reply"));
  return {
    root,
    hidden: ["0", "false"].includes(attribute(find(root, "sld"), "show") ?? ""),
    paragraphs: [root, ...notes, ...parts.linked(name, "diagramData")].flatMap((tree) => paragraphsOf(tree)),
    comments: remarks.map((remark) =>
      comment(
        authors.get(attribute(remark, "authorId")),
        [textOf(childrenOf(remark, "text")[0]), ...linesOf(childrenOf(remark, "txBody")[0])].join(" "),
      ),
    ),
  };
}

function labelNotes(parts: Package, name: string): Element[] {
  const xml = parts.read(name);
  const body = findAll(parseXml(xml), "sp").find((shape) => attribute(find(shape, "ph"), "type") === "body");
  const first = find(body, "p");
  if (!body || !first || linesOf(body).length === 0) return [];
  parts.write(name, applyEdits(xml, [insertAt(first.start, paragraph(NOTES_LABEL))]));
  return [body];
}
