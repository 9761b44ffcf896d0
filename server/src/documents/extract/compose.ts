import { sectionStart } from "../builder.ts";
import type { TextParts } from "../document.ts";

/** What a format's reader gives. Its text holds the builder's marks, unless it has built its `sections` itself. */
export type Extracted = Omit<TextParts, "type"> & { notes: string[] };

/** Markdown blocks in order, without the empty ones. */
export function blocks(...each: string[]): string {
  return each
    .map((block) => block.trim())
    .filter(Boolean)
    .join("\n\n");
}

/** A titled list of distinct items, or nothing when there are none. */
export function section(title: string, items: string[]): string {
  const lines = [...new Set(items.map(oneLine))].filter(Boolean).map((item) => `- ${item}`);
  return lines.length > 0 ? `${title}\n\n${lines.join("\n")}` : "";
}

export function commentsSection(comments: string[]): string {
  return section(`${sectionStart({ kind: "comments", title: "Comments", level: 0 })}## Comments`, comments);
}

const QUOTE_CHARS = 120;

export function comment(author: string | undefined, text: string, about = ""): string {
  const quote = oneLine(about);
  const shortened = quote.length > QUOTE_CHARS ? `${quote.slice(0, QUOTE_CHARS).toWellFormed()}…` : quote;
  return `${author || "Someone"}${quote && ` on "${shortened}"`}: ${text}`;
}

/** A note for each kind of thing that the file has and the text lacks. */
export function notShown(counts: Record<string, number>): string[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${what} are not shown (${count}).`);
}

export const TRACKED_CHANGES = "The document has tracked changes. The text reads as if all were accepted.";

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
