import { applyEdits, countUpTo, type Edit, type Edited, type Span, type Steps } from "../../rules/inspection/edits.ts";
import { type Finding, findValues } from "../../rules/inspection/find-values.ts";
import { emptyTally, REDACTED, redact, type Tally } from "../../rules/inspection/inspect-text.ts";
import { type ContentRules, withholds } from "../../rules/inspection/rules.ts";
import { HEADING_LINES } from "../../rules/inspection/surroundings.ts";
import { CELL_TYPES, HIDDEN_CELL, type Table, type Values, valueAt } from "../table.ts";

// A table's cells are in the document's text too, and that is where what they show is inspected. The table then takes
// each changed cell from the text, so that a read and a query can never disagree.

export const CELL_BORDER = " | ";
const PER_STEP = 4096;

/** Where each of a row's cells is in the text. */
function cellSpans(text: string, rowStarts: Uint32Array, row: number): Span[] {
  const [line = ""] = text.slice(rowStarts[row], rowStarts[row + 1]).split("\n", 1);
  let start = (rowStarts[row] as number) + "| ".length;
  return line
    .slice("| ".length, -" |".length)
    .split(CELL_BORDER)
    .map(({ length }) => {
      const span = { start, end: start + length };
      start = span.end + CELL_BORDER.length;
      return span;
    });
}

export interface CellFinding extends Finding {
  cell: number;
}

/** The values in one form of the cells. Each lies within its cell, and is known by its column's heading too. */
function* valuesIn(table: Table, form: Values, rules: ContentRules): Steps<CellFinding[]> {
  const cellOf = (offset: number): number => countUpTo(form.starts, offset) - 1;
  const width = table.columns.length;
  const headingAt = (offset: number): string => {
    const column = cellOf(offset) % width;
    const cells = Array.from({ length: HEADING_LINES }, (_, row) => valueAt(table.shown, row * width + column));
    return cells.map((cell) => cell.slice(0, 100)).join("\n");
  };
  // A value may wrap at a line break, but never runs across a tab.
  const findings = yield* findValues(form.text.replaceAll("\n", "\t"), rules, headingAt);
  const inCells: CellFinding[] = [];
  for (const finding of findings) {
    for (let start = finding.start; start < finding.end; ) {
      const cell = cellOf(start);
      const next = form.starts[cell + 1] as number;
      const end = Math.min(finding.end, next - 1);
      if (end > start && inCells.push({ ...finding, start, end, cell }) % PER_STEP === 0) yield;
      start = next;
    }
  }
  return inCells;
}

/**
 * Values that a cell stores, each placed over what the cell shows in the text. A format can disguise a value, as
 * `4,111,111,111,111,111` does, or keep it out of sight.
 */
export function* storedValues(text: string, table: Table, rules: ContentRules): Steps<CellFinding[]> {
  const findings = yield* valuesIn(table, table.stored, rules);
  const width = table.columns.length;
  let known = { row: -1, spans: [] as Span[] };
  for (const [index, finding] of findings.entries()) {
    if (index % 256 === 255) yield;
    const row = Math.floor(finding.cell / width);
    if (row !== known.row) known = { row, spans: cellSpans(text, table.rowStarts, row) };
    Object.assign(finding, known.spans[finding.cell % width]);
  }
  return findings;
}

function* moveOffsets(offsets: Uint32Array, { forward }: Edited): Steps<Uint32Array> {
  const moved = new Uint32Array(offsets.length);
  for (let index = 0; index < offsets.length; index += 1) {
    moved[index] = forward(offsets[index] as number);
    if (index % PER_STEP === 0) yield;
  }
  return moved;
}

function* editValues(form: Values, edited: Edited): Steps<Values> {
  return edited.text === form.text ? form : { text: edited.text, starts: yield* moveOffsets(form.starts, edited) };
}

/** The cells are in rising order, and one that is empty stays so. */
function* replaceValues(form: Values, values: Iterable<[cell: number, value: string]>): Steps<Values> {
  function* edits(): Generator<Edit> {
    for (const [cell, value] of values) {
      const [start = 0, end = 0] = [form.starts[cell], form.starts[cell + 1]];
      if (end > start) yield { start, end, replacement: value && `${value}\n` };
    }
  }
  return yield* editValues(form, yield* applyEdits(form.text, edits()));
}

const unescaped = (cell: string): string => cell.replaceAll("\\|", "|").replaceAll("<br>", "\n");

export interface TableInspection {
  rules: ContentRules;
  tally: Tally;
  /** The document's text before and after. */
  original: string;
  edited: Edited;
  /** What `storedValues` gave for this table. */
  stored: CellFinding[];
}

/** The table that goes with the inspected text. A redacted cell is text, with no stored value and no formula. */
export function* inspectTable(table: Table, inspection: TableInspection): Steps<Table> {
  const { rules, tally, original, edited, stored } = inspection;
  const rowStarts = edited.text === original ? table.rowStarts : yield* moveOffsets(table.rowStarts, edited);
  const redacted = new Set(stored.filter(({ action }) => withholds(action)).map(({ cell }) => cell));
  const shown = new Map<number, string>();
  for (let row = 0; edited.text !== original && row < table.rows.length; row += 1) {
    if (row % 256 === 255) yield;
    const line = edited.text.slice(rowStarts[row], rowStarts[row + 1]);
    if (line === original.slice(table.rowStarts[row], table.rowStarts[row + 1])) continue;
    const before = cellSpans(original, table.rowStarts, row);
    for (const [column, { start, end }] of before.entries()) {
      const [was, is] = [original.slice(start, end), edited.text.slice(edited.forward(start), edited.forward(end))];
      const cell = row * table.columns.length + column;
      if (is !== was) shown.set(cell, unescaped(is));
      if (is !== was && is.includes(REDACTED)) redacted.add(cell);
    }
  }

  const cleared = Uint32Array.from(redacted).sort();
  const types = cleared.length > 0 ? table.types.slice() : table.types;
  for (const cell of cleared) types[cell] = ((types[cell] as number) & HIDDEN_CELL) + CELL_TYPES.indexOf("text");
  const without = (form: Values): Steps<Values> =>
    replaceValues(
      form,
      cleared.values().map((cell) => [cell, ""]),
    );
  const [kept, formulas] = [yield* without(table.stored), yield* without(table.formulas)];
  return {
    ...table,
    rowStarts,
    types,
    shown: yield* replaceValues(table.shown, shown),
    // What a cell stores has been counted where it shows.
    stored: yield* editValues(kept, yield* redact(kept.text, [], emptyTally())),
    formulas: yield* editValues(formulas, yield* redact(formulas.text, yield* valuesIn(table, formulas, rules), tally)),
  };
}
