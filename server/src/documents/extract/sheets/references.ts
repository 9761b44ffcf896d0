import { columnName } from "../../table.ts";

/** Both count from 1. */
export interface Position {
  row: number;
  column: number;
}

export interface Range {
  from: Position;
  to: Position;
}

/** Of a reference such as B7. */
export function positionOf(reference: string): Position {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) > 64; at += 1) column = column * 26 + (reference.charCodeAt(at) & 31);
  return { column, row: Number.parseInt(reference.slice(at), 10) };
}

/** Of `B7` or `A1:C9`. */
export function rangeOf(reference = ""): Range {
  const [from = "", to = from] = reference.replaceAll("$", "").split(":");
  return { from: positionOf(from), to: positionOf(to) };
}

export function isWithin({ from, to }: Range, row: number, column: number): boolean {
  return row >= from.row && row <= to.row && column >= from.column && column <= to.column;
}

/** Quoted text and names, which stay as they are; or else a cell, a run of whole columns, or a run of whole rows. */
const REFERENCE =
  /"[^"]*"|'[^']*'|\[[^\][]*\]|(?<![\w.$])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w.(!])/g;

/** A formula as it reads when it is filled into another cell. */
export function moved(formula: string, rows: number, columns: number): string {
  const movePart = (part: string): string => {
    if (part.startsWith("$")) return part;
    return /\d/.test(part) ? String(Number(part) + rows) : columnName(positionOf(part).column + columns);
  };
  return formula.replace(
    REFERENCE,
    (whole, reference?: string) => reference?.replace(/\$?([A-Z]+|\d+)/g, movePart) ?? whole,
  );
}

/** OpenDocument writes `of:=SUM([.A1:.B2];[$Costs.C3])` for `=SUM(A1:B2,Costs!C3)`. */
export function fromOpenFormula(formula: string): string {
  const plainReference = (reference: string): string =>
    reference.replace(
      /(^|:)\$?('[^']*'|[^.:']*)\./g,
      (_, colon: string, sheet: string) => colon + (sheet && `${sheet}!`),
    );
  return formula
    .replace(/^\w+:/, "")
    .replace(/"[^"]*"|\[([^\][]*)\]|;/g, (whole, reference?: string) =>
      reference ? plainReference(reference) : whole === ";" ? "," : whole,
    );
}
