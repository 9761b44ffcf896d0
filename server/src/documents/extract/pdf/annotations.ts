import type { Remark } from "../../comments.ts";
import { type Box, boxOf } from "../box.ts";
import { float, type Pdf, string, times, withKey } from "./engine.ts";
import { type Field, fieldOf } from "./fields.ts";

export interface Comment extends Remark {
  /** Where the text that it is about lies. */
  areas: Box[];
  resolved: boolean;
  replies: Comment[];
  hidden: boolean;
}

/** What lies on top of a page's own content. */
export interface Annotations {
  links: (Box & { address: string })[];
  strikeOuts: Box[];
  /** Those that may be opaque, such as a black box drawn over a name. */
  covers: Box[];
  comments: Comment[];
  fields: Field[];
  attachments: number;
}

const [LINK, FREE_TEXT, SQUARE, CIRCLE, POLYGON, HIGHLIGHT] = [2, 3, 5, 6, 7, 9];
const [STRIKE_OUT, STAMP, INK, POPUP, ATTACHMENT, WIDGET, REDACTION] = [12, 13, 15, 16, 17, 20, 28];
const COVERING = [FREE_TEXT, SQUARE, CIRCLE, POLYGON, HIGHLIGHT, STAMP, INK, REDACTION];
const NOT_SHOWN_FLAGS = 0x02 | 0x20;

export function annotationsOf(pdf: Pdf, page: number): Annotations {
  const { c, out } = pdf;
  const found: Annotations = { links: [], strikeOuts: [], covers: [], comments: [], fields: [], attachments: 0 };
  const handles = times(c.FPDFPage_GetAnnotCount(page), (index) => c.FPDFPage_GetAnnot(page, index));
  const threads = new Map<number, Comment>();
  const replies: { to: number; index: number; reply: Comment; state: string }[] = [];

  for (const [index, annotation] of handles.entries()) {
    const entry = (key: string): string =>
      withKey(pdf, key, (name) => string(pdf, (...buffer) => c.FPDFAnnot_GetStringValue(annotation, name, ...buffer)));
    const kind = c.FPDFAnnot_GetSubtype(annotation);
    const hidden = (c.FPDFAnnot_GetFlags(annotation) & NOT_SHOWN_FLAGS) !== 0;
    c.FPDFAnnot_GetRect(annotation, out);
    const box = boxOf(float(pdf, 0), float(pdf, 1), float(pdf, 2), float(pdf, 3));
    const lines = markedLines(pdf, annotation);
    const areas = lines.length > 0 ? lines : [box];

    if (kind === LINK) {
      const action = c.FPDFLink_GetAction(c.FPDFAnnot_GetLink(annotation));
      const address = string(pdf, (...buffer) => c.FPDFAction_GetURIPath(pdf.document, action, ...buffer), "utf8");
      if (address) for (const area of areas) found.links.push({ ...area, address });
    } else if (kind === WIDGET) {
      const field = fieldOf(pdf, annotation, entry);
      if (field) found.fields.push({ ...box, ...field, hidden });
    } else if (kind !== POPUP) {
      if (kind === ATTACHMENT) found.attachments += 1;
      if (kind === STRIKE_OUT && !hidden) found.strikeOuts.push(...areas);
      if (COVERING.includes(kind) && !hidden) found.covers.push(...areas);
      const text = entry("Contents") || (kind === STAMP ? `(stamp) ${entry("Subj") || entry("Name")}` : "");
      const created = /\d{8}/.exec(entry("CreationDate") || entry("M"))?.[0].replace(/(....)(..)/, "$1-$2-");
      const comment = { author: entry("T"), created, text, areas: lines, resolved: false, replies: [], hidden };
      const parent = withKey(pdf, "IRT", (name) => c.FPDFAnnot_GetLinkedAnnot(annotation, name));
      if (parent)
        replies.push({ to: c.FPDFPage_GetAnnotIndex(page, parent), index, reply: comment, state: entry("State") });
      else threads.set(index, comment);
      c.FPDFPage_CloseAnnot(parent);
    }
    c.FPDFPage_CloseAnnot(annotation);
  }

  for (const { to, index, reply, state } of replies) {
    const thread = threads.get(to);
    threads.set(index, thread ?? reply);
    if (!thread) continue;
    // A viewer records a change of status as a reply that it does not show.
    if (state) thread.resolved = state === "Completed";
    else if (reply.text) thread.replies.push(reply);
    if (thread.areas.length === 0) thread.areas = reply.areas;
  }
  found.comments = [...new Set(threads.values())].filter((thread) => thread.text || thread.replies.length > 0);
  return found;
}

/** A highlight, a strike-out or a link has a box for each line of the text that it marks. */
function markedLines(pdf: Pdf, annotation: number): Box[] {
  return times(pdf.c.FPDFAnnot_CountAttachmentPoints(annotation), (index) => {
    pdf.c.FPDFAnnot_GetAttachmentPoints(annotation, index, pdf.out);
    const [xs, ys] = [times(4, (n) => float(pdf, 2 * n)), times(4, (n) => float(pdf, 2 * n + 1))];
    return boxOf(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  });
}
