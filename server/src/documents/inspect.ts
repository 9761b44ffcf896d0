import { Failure } from "../rules/decision/failure.ts";
import { applyEdits, countUpTo, type Span, type Steps, TooMuchToInspect } from "../rules/inspection/edits.ts";
import { type Finding, findValues, inOrder, mergeFindings } from "../rules/inspection/find-values.ts";
import { inTurns } from "../rules/inspection/in-turns.ts";
import {
  type Divide,
  emptyTally,
  inspectText,
  notesOn,
  REDACTED,
  redact,
  type Tally,
} from "../rules/inspection/inspect-text.ts";
import { type ContentRules, rulesKey } from "../rules/inspection/rules.ts";
import { type Document, type Section, type TextDocument, textDocument } from "./document.ts";
import { quotedParts, titleOf } from "./inspect/quotes.ts";
import { CELL_BORDER, type CellFinding, inspectTable, storedValues } from "./inspect/table.ts";
import { HIDDEN_OPENS } from "./marks.ts";
import type { Table } from "./table.ts";

export interface Inspected {
  /** All that an agent may have of the file. It is the same object each time, so what is made from it can be kept. */
  document: Document;
  tally: Tally;
}

/** A document belongs to one person, whose agents rarely come under more sets of rules than this. */
const REMEMBERED_RULES = 3;
const remembered = new WeakMap<Document, Map<string, Promise<Inspected>>>();

/** `delimited` is a text such as a CSV file, whose rows and fields a redaction must leave in place. */
export function inspectDocument(document: Document, rules: ContentRules, delimited = false): Promise<Inspected> {
  const key = `${delimited} ${rulesKey(rules)}`;
  const known = remembered.get(document) ?? new Map<string, Promise<Inspected>>();
  remembered.set(document, known);
  let inspected = known.get(key);
  if (!inspected) {
    if (known.size === REMEMBERED_RULES) known.clear();
    inspected = inspectInTurns(inspectWhole(document, rules, delimited));
    known.set(key, inspected);
  }
  return inspected;
}

export async function inspectInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  try {
    return await inTurns(steps);
  } catch (error) {
    if (!(error instanceof TooMuchToInspect)) throw error;
    throw new Failure(
      "too_large",
      "This text cannot be inspected: it has over a million values or invisible characters, or the Workspace's patterns take too long on it. Use a smaller part of it.",
      { cause: error },
    );
  }
}

function* inspectWhole(original: Document, rules: ContentRules, delimited: boolean): Steps<Inspected> {
  const tally = emptyTally();
  const parts = original.kind === "text" ? yield* inspectParts(original, rules, tally, delimited) : undefined;
  const notes: string[] = [];
  for (const note of original.notes) notes.push(yield* inspectText(note, rules, tally));
  notes.push(...notesOn(tally, "this file"));
  if (original.kind !== "text" || !parts) return { document: { ...original, notes }, tally };
  const changed = { ...original, ...parts, notes };
  return { document: parts.text === original.text ? changed : textDocument(changed), tally };
}

type Parts = Pick<TextDocument, "text" | "sections" | "hidden" | "tables">;

function* inspectParts(document: TextDocument, rules: ContentRules, tally: Tally, delimited: boolean): Steps<Parts> {
  const { text } = document;
  const marks = document.hidden.flatMap(({ start, end }) => [
    { start, end: start + HIDDEN_OPENS.length },
    { start: end - 1, end },
  ]);
  let findings = yield* mergeFindings(yield* findValues(text, rules), yield* valuesAcross(marks, text, rules));
  const stored: CellFinding[][] = [];
  for (const table of document.tables) stored.push(yield* storedValues(text, table, rules));
  findings = yield* mergeFindings(findings, yield* disguised(stored.flat(), findings));
  findings = yield* mergeFindings(findings, yield* quotedParts(document, findings));
  const edited = yield* redact(text, findings, tally, dividing(document, marks, delimited));

  const label = (words: string): Steps<string> => inspectLabel(words, rules, tally);
  const sections: Section[] = [];
  for (const section of document.sections)
    sections.push({
      ...section,
      start: edited.forward(section.start),
      title: yield* label(titleOf(section, text, edited)),
    });
  const sheets = sections.filter(({ kind }) => kind === "sheet");
  const tables: Table[] = [];
  for (const [index, table] of document.tables.entries()) {
    const inspected = yield* inspectTable(table, { rules, tally, original: text, edited, stored: stored[index] ?? [] });
    const title = sheets[index]?.title ?? "";
    tables.push({ ...inspected, sheet: title.includes(REDACTED) ? title : yield* label(table.sheet) });
  }
  const hidden = document.hidden.map(({ start, end }) => ({ start: edited.forward(start), end: edited.forward(end) }));
  return { text: edited.text, sections, hidden, tables };
}

/** The text has these words too, so they are not counted again. A pattern might match them only on their own. */
function* inspectLabel(words: string, rules: ContentRules, tally: Tally): Steps<string> {
  const own = emptyTally();
  const inspected = yield* inspectText(words, rules, own);
  for (const rule of own.rules) tally.rules.add(rule);
  return inspected;
}

/** What a tracked change has struck out, and the mark around what it has put in. */
const TRACKED = /\[deleted: [^[\]]{0,2000}\]|\[inserted: |\](?<=\[inserted: [^[\]]{0,2000}\])/g;

/** The values that show once the marks are taken out, since part of a value can be hidden or newly inserted. */
function* valuesAcross(marks: Span[], text: string, rules: ContentRules): Steps<Finding[]> {
  const isTracked = text.includes("[inserted: ") || text.includes("[deleted: ");
  if (marks.length === 0 && !isTracked) return [];
  const tracked = Array.from(isTracked ? text.matchAll(TRACKED) : [], ({ 0: mark, index }) => ({
    start: index,
    end: index + mark.length,
  }));
  const cuts = marks.concat(tracked).sort(inOrder).values();
  const bare = yield* applyEdits(
    text,
    cuts.map((cut) => ({ ...cut, replacement: "" })),
  );
  return (yield* findValues(bare.text, rules)).map((finding) => ({ ...finding, ...bare.back(finding) }));
}

/** Those of the stored values that the same rule has not found in what their cell shows. */
function* disguised(stored: CellFinding[], shown: Finding[]): Steps<Finding[]> {
  const starts = stored.length > 0 ? shown.map(({ start }) => start) : [];
  const unseen: Finding[] = [];
  for (const [index, value] of stored.entries()) {
    if (index % 4096 === 0) yield;
    const inCell = shown.slice(countUpTo(starts, value.start - 1), countUpTo(starts, value.end - 1));
    if (!inCell.some(({ rule }) => rule === value.rule)) unseen.push({ ...value });
  }
  return unseen;
}

/** What `addSheet` writes around cells. A cell's own bars have a backslash before them. */
const IN_TABLE = /(?: \|)?\n(?:\|(?: --- \|)+\n?)?(?:\| )?| \| ?|^\| /g;
const IN_DELIMITED = /[\r\n,;\t"]+/g;

/** A redaction leaves the marks around hidden text in place, and the borders of rows and cells. */
function dividing({ text, tables }: TextDocument, marks: Span[], delimited: boolean): Divide {
  const markEnds = marks.map(({ end }) => end);
  const tableEdges = tables.flatMap(({ rowStarts }) => [rowStarts[0] ?? 0, rowStarts.at(-1) ?? 0]);
  return ({ start, end }) => {
    const kept = marks.slice(countUpTo(markEnds, start), countUpTo(markEnds, end) + 1);
    const passed = countUpTo(tableEdges, start);
    const touchesTable = passed % 2 === 1 || countUpTo(tableEdges, end - 1) > passed;
    if (delimited || touchesTable) {
      // A border that the value only touches is kept whole.
      const from = Math.max(0, start - CELL_BORDER.length);
      for (const border of text.slice(from, end + CELL_BORDER.length).matchAll(delimited ? IN_DELIMITED : IN_TABLE))
        kept.push({ start: from + border.index, end: from + border.index + border[0].length });
    }
    const pieces: Span[] = [];
    let reached = start;
    for (const gap of [...kept.sort((one, other) => one.start - other.start), { start: end, end }]) {
      if (Math.min(gap.start, end) > reached) pieces.push({ start: reached, end: Math.min(gap.start, end) });
      reached = Math.max(reached, gap.end);
    }
    return pieces;
  };
}
