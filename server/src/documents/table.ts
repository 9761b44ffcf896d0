// A sheet may have millions of cells. They are kept in a few long strings and typed arrays, because those pass from an
// extractor to the server in one copy, and because inspection can scan them as it scans any text.

export const CELL_TYPES = ["empty", "text", "number", "date", "boolean", "error"] as const;
export type CellType = (typeof CELL_TYPES)[number];

/** Added to a cell's entry in `types` when a person would not see all of it. */
export const HIDDEN_CELL = 8;

/** One form of every cell. Each value is followed by a line break, so that neighbours never read as one. */
export interface Values {
  text: string;
  /** Where each cell's value begins, and then the end. An empty value takes no room. Empty if all values are. */
  starts: Uint32Array;
}

/** The rows and columns of a sheet that hold something. Cells run row by row, `columns.length` to a row. */
export interface Table {
  sheet: string;
  /** Whether the whole sheet is hidden. */
  hidden: boolean;
  /** The sheet's own number for each row, from 1 and rising. */
  rows: Uint32Array;
  /** The sheet's own number for each column, rising. Column A is 1. */
  columns: Uint32Array;
  /** Where each row's line begins in the document's text, and then where the last one ends. */
  rowStarts: Uint32Array;
  /** For each cell, its index in `CELL_TYPES`, plus `HIDDEN_CELL`. */
  types: Uint8Array;
  shown: Values;
  /** Empty where it is the same as what is shown. */
  stored: Values;
  formulas: Values;
}

export interface Cell {
  type: CellType;
  /** As the text has it, with its format and marks: `$1,234.50`, `[Bolts](https://…)`, `[hidden: 7]`. */
  shown: string;
  /**
   * Without them. A number is as JavaScript writes it (`1234.5`, `1e-7`). A date is `2027-03-01` or
   * `2027-03-01T12:00:00`; a time or a duration is a number of days. A boolean is `TRUE` or `FALSE`.
   */
  stored: string;
  /** With its `=`, or empty. */
  formula: string;
  hidden: boolean;
}

export function valueAt({ text, starts }: Values, index: number): string {
  const start = starts[index] ?? 0;
  const end = starts[index + 1] ?? 0;
  return end > start ? text.slice(start, end - 1) : "";
}

/** `row` and `column` are positions in `table.rows` and `table.columns`, from 0. */
export function cellAt(table: Table, row: number, column: number): Cell {
  const index = row * table.columns.length + column;
  const type = table.types[index] ?? 0;
  const shown = valueAt(table.shown, index);
  return {
    type: CELL_TYPES[type % HIDDEN_CELL] ?? "empty",
    shown,
    stored: valueAt(table.stored, index) || shown,
    formula: valueAt(table.formulas, index),
    hidden: type >= HIDDEN_CELL,
  };
}

export function packValues(count: number, value: (index: number) => string): Values {
  const starts = new Uint32Array(count + 1);
  const present: string[] = [];
  let length = 0;
  for (let index = 0; index < count; index += 1) {
    const text = value(index);
    if (text !== "") {
      present.push(text);
      length += text.length + 1;
    }
    starts[index + 1] = length;
  }
  present.push("");
  return { text: present.join("\n"), starts: length > 0 ? starts : new Uint32Array() };
}

export function tableBytes({ rows, types, shown, stored, formulas }: Table): number {
  const forms = [shown, stored, formulas].map(({ text, starts }) => text.length * 2 + starts.byteLength);
  return forms.reduce((sum, bytes) => sum + bytes, rows.byteLength * 2 + types.byteLength);
}

/** 1 is A, and 27 is AA. */
export function columnName(column: number): string {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";
}
