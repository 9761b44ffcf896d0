import { heading } from "../../builder.ts";
import { MAX_TEXT_CHARS } from "../../limits.ts";
import { tableRow, tableRule } from "../../markdown-table.ts";
import { expandsTooFar } from "../failures.ts";
import { inline, type Run } from "./inline.ts";

export interface Block {
  text: string;
  /** A list's items follow each other without an empty line. */
  item?: boolean;
}

export interface Role {
  /** Its level as a heading, from 1. */
  heading?: number | undefined;
  /** The number or bullet that it is shown with. */
  label?: string | undefined;
  /** How far in it is in its list, from 0. */
  depth?: number | undefined;
}

export const BULLET = "-";

/** A bullet that is a checkbox or a tick tells something, and is kept. */
export const bulletLabel = (drawn: string): string => (/^[☐☑☒✓✔✗✘]$/.test(drawn) ? `${BULLET} ${drawn}` : BULLET);

/** No block for a paragraph that shows nothing. */
export function paragraph(runs: Run[], { heading: level, label, depth = 0 }: Role = {}): Block[] {
  const text = inline(level ? runs.map(({ text, look }) => ({ text, look: { ...look, bold: false } })) : runs).trim();
  if (text === "") return [];
  const labelled = label && !(level && label === BULLET) ? `${label} ${text}` : text;
  if (level) return [{ text: heading(level, labelled.replace(/\s+/g, " ")) }];
  // A line of the file's own must not look like a heading.
  const escaped = labelled.replace(/^(?=#{1,6} )/gm, "\\");
  return [label ? { text: "  ".repeat(Math.min(depth, 9)) + escaped, item: true } : { text: escaped }];
}

export function joinBlocks(blocks: Block[]): string {
  const kept = blocks.filter(({ text }) => text !== "");
  return kept.map(({ text, item }, n) => (n === 0 ? "" : item && kept[n - 1]?.item ? "\n" : "\n\n") + text).join("");
}

/** Markdown has no table within a table, so a `nested` one is written as lines of cells with slashes between. */
export function table(all: string[][], nested = false): string {
  const rows = all.filter((cells) => cells.some((cell) => cell !== ""));
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (rows.length * width * 3 > MAX_TEXT_CHARS) throw expandsTooFar();
  if (rows.length === 0 || nested) return rows.map((cells) => cells.join(" / ")).join("\n");
  const lines = rows.map((cells) => tableRow(Array.from({ length: width }, (_, column) => cells[column] ?? "")));
  return lines.toSpliced(1, 0, tableRule(width)).join("\n");
}

const WIDEST_SPAN = 1000;

/** The empty cells that keep what follows a merged cell in its own column. */
export function emptyCells(count: number): string[] {
  return Array.from({ length: Math.min(count, WIDEST_SPAN) }, () => "");
}
