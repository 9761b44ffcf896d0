import type { Edited, Steps } from "../../rules/inspection/edits.ts";
import type { Finding } from "../../rules/inspection/find-values.ts";
import { REDACTED } from "../../rules/inspection/inspect-text.ts";
import { withholds } from "../../rules/inspection/rules.ts";
import type { Section, TextDocument } from "../document.ts";

// Titles and comments repeat pieces of the text. A piece may hold part of a value, which no detector would know.

const LONGEST_TITLE = 200;
const LONGEST_LINE = 8192;

const lineAt = (text: string, start: number): string =>
  text.slice(start, start + LONGEST_LINE).split(/[\r\n]/, 1)[0] ?? "";

/** Where a section's line has had something redacted, or its title was cut short, the inspected line is the title. */
export function titleOf({ title, start }: Section, text: string, edited: Edited): string {
  if (title === "" || edited.text === text) return title;
  const line = lineAt(edited.text, edited.forward(start));
  if (!title.endsWith("…") && (!line.includes(REDACTED) || line === lineAt(text, start))) return title;
  const words = line.replace(/^#+ /, "");
  return words.length > LONGEST_TITLE ? `${words.slice(0, LONGEST_TITLE).toWellFormed()}…` : words;
}

/** As `commentsSection` writes the passage that a comment is about. */
const QUOTE = / on "(.{1,2000}?)": /g;
const PIECE = /[\p{L}\p{N}]{4,}|\p{N}{2,}/gu;
const MOST_COMPARED = 200_000;

/** The parts of withheld values in the passages that comments are attached to. */
export function* quotedParts({ text, sections }: TextDocument, findings: Finding[]): Steps<Finding[]> {
  const from = sections.find(({ kind }) => kind === "comments")?.start;
  if (from === undefined) return [];
  const byKind = new Map<string, { finding: Finding; values: string }>();
  for (const finding of findings.filter(({ action }) => withholds(action))) {
    const known = byKind.get(finding.kind) ?? { finding, values: "" };
    if (known.values.length < MOST_COMPARED) known.values += `${text.slice(finding.start, finding.end)}\n`;
    byKind.set(finding.kind, known);
  }
  const parts: Finding[] = [];
  for (const { 1: quote = "", index } of byKind.size > 0 ? text.slice(from).matchAll(QUOTE) : []) {
    for (const { 0: piece, index: at } of quote.matchAll(PIECE)) {
      const { finding } = byKind.values().find(({ values }) => values.includes(piece)) ?? {};
      const start = from + index + ' on "'.length + at;
      const last = parts.at(-1);
      if (finding && last?.kind === finding.kind && last.end + 1 >= start) last.end = start + piece.length;
      else if (finding) parts.push({ ...finding, start, end: start + piece.length });
      yield;
    }
  }
  return parts;
}
