import type { Remark, Thread } from "../../comments.ts";
import type { Package } from "../package.ts";
import { cellsIn, type Grid } from "../sheets/grid.ts";
import { rangeOf } from "../sheets/references.ts";
import { attribute, byAttribute, child, type Element, findAll, isTrue, textOf } from "../xml.ts";

/** Excel keeps a copy of each thread as an old-style note, which is left out. */
export function commentsOf(parts: Package, sheet: string, grid: Grid): Thread[] {
  const people = byAttribute(
    parts.linked(parts.main(), "person").flatMap((list) => findAll(list, "person")),
    "id",
  );
  const on = (comment: Element): Pick<Thread, "place" | "about"> => {
    const place = attribute(comment, "ref");
    return { place, about: grid.shown[cellsIn(grid, rangeOf(place))[0] ?? -1] };
  };
  const remark = (comment: Element): Remark => ({
    author: attribute(people.get(attribute(comment, "personId")), "displayName"),
    created: attribute(comment, "dT"),
    text: textOf(child(comment, "text")),
  });
  const threaded = parts.linked(sheet, "threadedComment").flatMap((list) => findAll(list, "threadedComment"));
  const threads = [...Map.groupBy(threaded, (comment) => attribute(comment, "ref")).values()].flatMap(
    ([first, ...replies]) =>
      first
        ? [{ ...remark(first), ...on(first), resolved: isTrue(attribute(first, "done")), replies: replies.map(remark) }]
        : [],
  );
  const taken = new Set(threads.map(({ place }) => place));
  const notes = parts.linked(sheet, "comments").flatMap((list) => {
    const authors = findAll(list, "author").map(textOf);
    return findAll(list, "comment").map((note) => ({
      author: authors[Number(attribute(note, "authorId"))],
      text: findAll(note, "t").map(textOf).join(""),
      ...on(note),
    }));
  });
  return [...threads, ...notes.filter(({ place }) => !taken.has(place))];
}
