import type { Remark, Thread } from "../../comments.ts";
import type { Package } from "../package.ts";
import { attribute, child, type Element, find, findAll, textOf } from "../xml.ts";
import { allText, bodyText, PLAIN_SETTING } from "./drawing.ts";

export function commentsOf(parts: Package, slide: string, authors: Map<string | undefined, Element>): Thread[] {
  const remark = (comment: Element): Remark => ({
    author: attribute(authors.get(attribute(comment, "authorId")), "name"),
    created: attribute(comment, "created") ?? attribute(comment, "dt"),
    text: textOf(child(comment, "text")) || bodyText(child(comment, "txBody"), PLAIN_SETTING),
  });
  const anchor = (comment: Element): Element | undefined => {
    const id = attribute(find(comment, "spMk"), "id");
    return id === undefined
      ? undefined
      : findAll(parts.tree(slide), "sp").find((shape) => attribute(find(shape, "cNvPr"), "id") === id);
  };
  const threads = new Map<string, Thread>();
  for (const [index, comment] of parts
    .linked(slide, "comments")
    .flatMap((list) => findAll(list, "cm"))
    .entries()) {
    // Older programs keep a reply as a comment that names its parent.
    const keyOf = (each: Element | undefined): string =>
      `${attribute(each, "authorId")} ${attribute(each, "idx") ?? index}`;
    const parent = threads.get(keyOf(find(comment, "parentCm")));
    if (parent) parent.replies?.push(remark(comment));
    else {
      threads.set(threads.has(keyOf(comment)) ? String(index) : keyOf(comment), {
        ...remark(comment),
        about: allText(anchor(comment)).join(" "),
        resolved: (attribute(comment, "status") ?? "active") !== "active",
        replies: findAll(comment, "reply").map(remark),
      });
    }
  }
  return [...threads.values()];
}
