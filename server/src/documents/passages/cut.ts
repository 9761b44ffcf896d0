import { giveWay } from "../../platform/turns.ts";
import type { Span } from "../../rules/inspection/edits.ts";
import type { TextDocument } from "../document.ts";
import { excerpt, isWithinHidden, lastAt } from "../excerpt.ts";
import { HIDDEN_OPENS } from "../marks.ts";
import { partAt, partsOf } from "../outline/parts.ts";
import type { PlacedTable } from "../tables/placed-tables.ts";
import { clip } from "../wording.ts";

export const MAX_PASSAGE_CHARS = 1600;
const MAX_HEADER_CHARS = 500;
const MARK_CHARS = HIDDEN_OPENS.length + 1;

export interface Passage extends Span {
  /** Where its own text begins, after any headings that have none of their own. */
  body: number;
  /** The header of the table that it begins in, if that lies before it. */
  header: Span | undefined;
}

interface Headed extends Span {
  header: Span;
}

/** The best places to cut, best first: between paragraphs, between rows or items, after a sentence, and so on. */
const BREAKS = [
  /\n[ \t]*\r?\n|\r[ \t]*\r(?!\n)/g,
  /(?<=[.!?:;|。])[ \t]*(?:\r\n?|\n)/g,
  /[.!?]["')”]? (?=[^a-z])|[。！？।؟]/g,
  /[\n\r]/g,
  /[;,，、] ?/g,
  /\s/g,
];
const ROW_BREAKS = [/\n|\r(?!\n)/g, ...BREAKS];
const TABLE_RULE = /\n\|(?: ?:?-{3,}:? ?\|){1,1000}\r?\n/g;

/** Each table whose rows are lines of the text, with its header's line. */
async function tablesIn(text: string, placed: PlacedTable[]): Promise<Headed[]> {
  if (placed.length > 0) {
    return placed.flatMap(({ grid: { rowStarts }, layout: { header, to } }) => {
      if (header === undefined) return [];
      const [start, end] = [rowStarts[header] as number, rowStarts[header + 1] as number];
      return [{ start: end, end: rowStarts[to] as number, header: { start, end } }];
    });
  }
  const tables: Headed[] = [];
  const lastRow = /\n(?!\|)/g;
  const rule = new RegExp(TABLE_RULE);
  for (let found = rule.exec(text); found; found = rule.exec(text)) {
    const start = rule.lastIndex;
    lastRow.lastIndex = start - 1;
    const end = lastRow.exec(text)?.index ?? text.length;
    tables.push({ start, end, header: { start: text.lastIndexOf("\n", found.index - 1) + 1, end: start } });
    rule.lastIndex = end;
    await giveWay();
  }
  return tables;
}

/** Where a passage that begins at `start` should end, so that the rest of the section is not left as a scrap. */
function cutAfter(text: string, start: number, limit: number, room: number, breaks: RegExp[]): number {
  if (limit - start <= room) return limit;
  const most = limit - start < room * 1.3 ? Math.floor(room * 0.75) : room;
  const from = start + Math.floor(most / 2);
  const window = text.slice(from, start + most);
  for (const pattern of breaks) {
    const found = [...window.matchAll(pattern)].at(-1);
    if (found) return from + found.index + found[0].length;
  }
  return start + most - ((text.codePointAt(start + most - 1) ?? 0) > 0xffff ? 1 : 0);
}

/** Passages cover the text, and none runs from one heading, sheet or slide into the next. */
export async function cutPassages(document: TextDocument, placed: PlacedTable[]): Promise<Passage[]> {
  const { text, hidden } = document;
  const tables = await tablesIn(text, placed);
  const { all, pages } = partsOf(document);
  const passages: Passage[] = [];
  let start = 0;
  let body = 0;
  for (let index = 0; index <= all.length; index += 1) {
    const [part, next] = [all[index - 1], all[index]];
    const limit = next?.start ?? text.length;
    // A heading or a page's number with nothing under it goes with what follows.
    const leadsIn = next?.kind === "heading" && (!part || part.level < next.level) && limit - start < 300;
    if (leadsIn && !text.slice(body, limit).trim().includes("\n")) {
      body = limit;
      continue;
    }
    // A section that begins at the foot of a full page goes on overleaf, and its opening lines say little alone.
    const isAtFoot = part?.kind === "heading" && next?.kind === "page" && limit - start < MAX_PASSAGE_CHARS / 3;
    if (isAtFoot && start - (partAt(pages, start)?.start ?? start) > MAX_PASSAGE_CHARS / 2) continue;
    while (start < limit) {
      const table = tables[lastAt(tables, start)];
      const header = table && start < table.end ? table.header : undefined;
      const reserved = header ? Math.min(header.end - header.start, MAX_HEADER_CHARS) + 2 : 0;
      const room = MAX_PASSAGE_CHARS - reserved - (hidden.length > 0 ? MARK_CHARS * 2 : 0);
      const nextTable = tables[lastAt(tables, start + room)];
      const endsInTable = nextTable !== undefined && start + room < nextTable.end;
      let end = cutAfter(text, start, limit, room, endsInTable ? ROW_BREAKS : BREAKS);
      const mark = isWithinHidden(document, end) ? hidden[lastAt(hidden, end)] : undefined;
      if (mark && mark.start > start && end - mark.start <= HIDDEN_OPENS.length) end = mark.start;
      passages.push({ start, end, body: Math.max(start, Math.min(body, end - 1)), header });
      start = end;
      if (passages.length % 64 === 0) await giveWay();
    }
    body = limit;
  }
  return passages;
}

export function headerText(document: TextDocument, { start, end }: Span): string {
  const whole = end - start <= MAX_HEADER_CHARS;
  const text = excerpt(document, { start, end: whole ? end : start + MAX_HEADER_CHARS - 1 }).trimEnd();
  return whole ? text : clip(`${text}…`.toWellFormed(), MAX_HEADER_CHARS + MARK_CHARS);
}

export function passageText(document: TextDocument, passage: Passage): string {
  const own = excerpt(document, passage)
    .replace(/^\s*\n/, "")
    .trimEnd();
  return passage.header ? `${headerText(document, passage.header)}\n${own}` : own;
}
