import type { Comment, Comments } from "../google/drive.ts";
import { build, createBuilder, hidden } from "./builder.ts";
import { commentsSection } from "./comments.ts";
import { bodyEnd, COMMENTS_GAP, type Document, type TextDocument, textDocument } from "./document.ts";
import { HIDDEN_OPENS } from "./marks.ts";
import { oneLine } from "./wording.ts";

/** Looking for each of Drive's comments among more lines than this would hold the server up. */
const MAX_LINES_COMPARED = 1000;
const MAX_PICTURE_NOTE_CHARS = 8000;

/** A file with the comments that people have left on it in Drive, beside any that were saved inside it. */
export function withComments(document: Document, comments: Comments | undefined): Document {
  if (!comments || comments.failed) {
    const note = comments
      ? "Drive failed to list this file's comments, so any that it has are missing. Read it again later for them."
      : "The user may not see this file's comments in Drive, if it has any.";
    return { ...document, notes: [...document.notes, note] };
  }
  const { items, more } = comments;
  if (comments.note) return { ...document, notes: [...document.notes, comments.note] };
  if (items.length === 0) return document;
  const notes = more ? [...document.notes, `Only the first ${items.length} comments are shown.`] : document.notes;
  if (document.kind === "image") return { ...document, notes: [...notes, ...pictureNotes(items)] };

  const end = bodyEnd(document);
  const saved = savedLines(document, end);
  const added = items.filter(
    (thread) => saved.length > MAX_LINES_COMPARED || !saved.some((line) => tells(line, thread)),
  );
  const [title, , ...lines] = commentsSection(added).split("\n");
  if (lines.length === 0) return { ...document, notes };

  const all = [...saved, ...lines].sort((a, b) => Number(isResolved(a)) - Number(isResolved(b)));
  const builder = createBuilder();
  builder.add(document.text.slice(0, end));
  builder.add(`${COMMENTS_GAP}${title}\n\n${all.join("\n")}`);
  const built = builder.finish();
  return textDocument({
    ...document,
    text: built.text,
    sections: [...document.sections.filter(({ kind }) => kind !== "comments"), ...built.sections],
    hidden: [...document.hidden.filter(({ start }) => start < end), ...built.hidden],
    notes,
  });
}

const isResolved = (line: string): boolean => line.startsWith("- (resolved) ");

/** The threads that were saved inside the file, a line each, marked again for the builder. */
function savedLines({ text, hidden: spans }: TextDocument, from: number): string[] {
  let marked = "";
  let at = from;
  for (const { start, end } of spans.filter((span) => span.start >= from)) {
    marked += text.slice(at, start) + hidden(text.slice(start + HIDDEN_OPENS.length, end - 1));
    at = end;
  }
  return (marked + text.slice(at)).split("\n").filter((line) => line.startsWith("- "));
}

/** An export of a Sheet or of Slides carries Drive's comments with it, and they should be told once. */
function tells(line: string, thread: Comment): boolean {
  return (
    isResolved(line) === thread.resolved &&
    [thread, ...thread.replies].every(
      ({ author = "", text }) => line.includes(author) && line.includes(`: ${oneLine(text)}`),
    )
  );
}

/** A picture has no text to put them after, and no later page. */
function pictureNotes(threads: Comment[]): string[] {
  const lines = build(commentsSection(threads)).text.split("\n").slice(2);
  let room = MAX_PICTURE_NOTE_CHARS;
  const notes = lines
    .filter((line) => {
      room -= line.length;
      return room >= 0;
    })
    .map((line) => `Comment ${line}`);
  return notes.length < lines.length
    ? [...notes, `${lines.length - notes.length} more comments are not shown.`]
    : notes;
}
