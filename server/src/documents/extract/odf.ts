import { comment, notShown } from "./compose.ts";
import { linesOf } from "./paragraphs.ts";
import { attribute, childrenOf, type Element, find, findAll, textOf } from "./xml.ts";

// What OpenDocument's texts, presentations and spreadsheets have in common.

export const CONTENT = "content.xml";

export function remark(annotation: Element, about?: string): string {
  return comment(textOf(find(annotation, "creator")), linesOf(annotation, "odf").join(" "), about);
}

/** Names of the styles in which some property passes the test. */
export function stylesWhere(root: Element, property: string, test: RegExp): Set<string | undefined> {
  const styles = findAll(root, "style").filter((style) =>
    childrenOf(style).some((properties) => test.test(attribute(properties, property) ?? "")),
  );
  return new Set(styles.map((style) => attribute(style, "name")));
}

export function frameNotes(frames: Element[]): string[] {
  const kinds = frames.map((frame) => childrenOf(frame)[0]?.name ?? "");
  return notShown({
    Pictures: kinds.filter((kind) => kind === "image").length,
    "Charts, equations and embedded files": kinds.filter((kind) => kind.startsWith("object")).length,
  });
}
