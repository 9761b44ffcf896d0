/** The insides of a Doc and a Sheet, as far as editing them needs. */

/** A tab's body, or one of its headers, footers or footnotes. Each counts its indexes from its own start. */
export interface DocSegment {
  tabId: string;
  tabTitle: string;
  /** Empty for the body. */
  segmentId: string;
  /** Plain text, in order. An index counts UTF-16 units; pictures and table borders leave gaps between runs. */
  runs: { index: number; text: string }[];
}

export interface DocText {
  /** Google gives it only to those who may edit. */
  revisionId: string | undefined;
  segments: DocSegment[];
}

/** Puts `text` in place of the indexes from `start` up to `end`, unless the Doc has changed since that revision. */
export interface DocEdit extends Pick<DocSegment, "tabId" | "segmentId"> {
  revisionId: string;
  start: number;
  end: number;
  text: string;
}

export interface SheetTab {
  id: number;
  title: string;
  /** The size of its grid, empty cells included. */
  rows: number;
  columns: number;
}

export interface NumberFormat {
  type: "DATE" | "DATE_TIME" | "PERCENT" | "NUMBER" | "CURRENCY";
  pattern: string;
}

/** Null empties a cell. There is no way to write a formula. */
export type SheetCell = null | { text: string } | { boolean: boolean } | { number: number; format?: NumberFormat };

export interface SheetEdit {
  sheetId: number;
  /** The top left cell, counted from 0, or below the last row that holds anything. */
  at: { row: number; column: number } | "end";
  rows: SheetCell[][];
}
