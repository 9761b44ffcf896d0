import type { Cell } from "../../world/schema.ts";
import { invalidArgument } from "../http/status-errors.ts";

export interface Sheet {
  sheetId: number;
  name: string;
  rows: Cell[][];
  rowCount: number;
  columnCount: number;
}

/** Counted from 0, and without the ends. */
export interface SheetRange {
  sheet: Sheet;
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const A1 = /^(?:(?:'((?:[^']|'')+)'|([^'!]+))!)?([A-Z]{0,3})([1-9]\d*)?(?::([A-Z]{0,3})([1-9]\d*)?)?$/i;

const columnNumber = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
const columnLetters = (number: number): string =>
  number < 1 ? "" : columnLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));

/** Reads `Sheet`, `A1`, `'My sheet'!A1:B2`, `A:B` and `2:3`. A range may run past the grid, but not begin outside it. */
export function rangeAt(sheets: Sheet[], text: string): SheetRange {
  const named = (name: string): Sheet | undefined =>
    sheets.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const whole = named(text.replace(/^'(.*)'$/, "$1").replaceAll("''", "'"));
  if (whole) return { sheet: whole, top: 0, left: 0, bottom: whole.rowCount, right: whole.columnCount };

  const [, quoted, bare, firstColumn, firstRow, lastColumn, lastRow] = A1.exec(text) ?? [];
  const name = quoted?.replaceAll("''", "'") ?? bare;
  const sheet = name === undefined ? sheets[0] : named(name);
  const single = lastColumn === undefined;
  if (!sheet || !(single ? firstColumn && firstRow : firstColumn || firstRow))
    throw invalidArgument(`Unable to parse range: ${text}`);
  const [top, left] = [Number(firstRow ?? 1) - 1, columnNumber(firstColumn || "A") - 1];
  if (top >= sheet.rowCount || left >= sheet.columnCount) throw invalidArgument(`Range (${text}) exceeds grid limits.`);
  if (single) return { sheet, top, left, bottom: top + 1, right: left + 1 };
  const bottom = Math.min(Number(lastRow ?? Infinity), sheet.rowCount);
  return { sheet, top, left, bottom, right: Math.min(columnNumber(lastColumn) || Infinity, sheet.columnCount) };
}

export const a1Of = ({ sheet, top, left, bottom, right }: SheetRange): string =>
  `'${sheet.name.replaceAll("'", "''")}'!${columnLetters(left + 1)}${top + 1}:${columnLetters(right)}${bottom}`;
