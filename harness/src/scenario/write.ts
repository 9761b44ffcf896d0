import { Document, isMap, isSeq, visit } from "yaml";

/** YAML as a person would lay it out: one line for each step, file, user or rule. */
export function toYaml(value: object, comment?: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (String(node.value).includes("\n")) node.type = "QUOTE_DOUBLE";
    },
    Collection(_, node, path) {
      node.flow =
        isSeq(path.at(-1)) ||
        !node.items.some(
          (item) =>
            isMap(item) || isMap((item as { value?: unknown }).value) || isSeq((item as { value?: unknown }).value),
        );
    },
  });
  if (isMap(document.contents)) document.contents.flow = false;
  document.commentBefore = comment?.replace(/^/gm, " ") ?? null;
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
