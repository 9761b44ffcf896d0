import type { Comment, Several } from "../google/drive.ts";
import { type Document, textDocument } from "./document.ts";
import { blocks, comment, section } from "./extract/compose.ts";

function thread({ author, text, about, resolved, replies }: Comment): string {
  const answers = replies.map((reply) => `Reply from ${comment(reply.author, reply.text)}`);
  return [`${resolved ? "(resolved) " : ""}${comment(author, text, about)}`, ...answers].join(" / ");
}

/** A Google Doc with its comments after the text, as a docx has them. */
export function withComments(document: Document, comments: Several<Comment> | undefined): Document {
  if (!comments)
    return { ...document, notes: [...document.notes, "The user may not see this Doc's comments, if it has any."] };
  if (document.kind !== "text" || comments.items.length === 0) return document;
  const notes = comments.more
    ? [...document.notes, `Only the first ${comments.items.length} comments are shown.`]
    : document.notes;
  return textDocument(blocks(document.text, section("## Comments", comments.items.map(thread))), notes);
}
