import type { Thread } from "../../comments.ts";
import { attribute, byAttribute, type Element, findAll, isTrue } from "../xml.ts";
import type { WordFile } from "./docx-body.ts";

export function commentsOf({ parts, quotes }: WordFile, textOf: (comment: Element) => string): Thread[] {
  const main = parts.main();
  // Replies and resolved threads are recorded apart, under the id of a comment's last paragraph.
  const extras = byAttribute(findAll(parts.linked(main, "commentsExtended")[0], "commentEx"), "paraId");
  const byParagraph = new Map<string | undefined, Thread>();
  const threads: Thread[] = [];
  for (const comment of findAll(parts.linked(main, "comments")[0], "comment")) {
    const key = attribute(findAll(comment, "p").at(-1), "paraId");
    const remark = { author: attribute(comment, "author"), created: attribute(comment, "date"), text: textOf(comment) };
    const parent = byParagraph.get(attribute(extras.get(key), "paraIdParent") ?? "");
    const resolved = isTrue(attribute(extras.get(key), "done"));
    const thread = parent ?? { ...remark, about: quotes.of(attribute(comment, "id")), resolved, replies: [] };
    if (parent) parent.replies?.push(remark);
    else threads.push(thread);
    byParagraph.set(key, thread);
  }
  return threads;
}
