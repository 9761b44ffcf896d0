import type { TextParts } from "../document.ts";
import { oneLine } from "../wording.ts";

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

/** A note for each kind of thing that the file has and the text lacks. */
export function notShown(counts: Record<string, number>): string[] {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${what} are not shown (${count}).`);
}

/** The note for a document's tracked changes, given the author of each. */
export function trackedChanges(authors: (string | undefined)[]): string[] {
  if (authors.length === 0) return [];
  const names = [...new Set(authors.map((author) => author || "someone"))].slice(0, 20).join(", ");
  return [
    `The document has tracked changes by ${names}, not yet accepted. They are marked [deleted: …] and [inserted: …].`,
  ];
}
