import { Parser } from "htmlparser2";
import { damaged } from "./failures.ts";
import { type Rows, setCell } from "./table.ts";
import { isCutShort, isTrue, localName } from "./xml.ts";

export interface CellStyles {
  strings: string[];
  /** Shows a stored number in the format of the style with this index. */
  show(style: number, stored: string): string;
}

export interface Cells {
  rows: Rows;
  uncalculated: number;
  hasHidden: boolean;
}

/** Column index and row number of a reference such as B7. */
export function positionOf(reference: string): { column: number; row: number } {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) > 64; at += 1) column = column * 26 + (reference.charCodeAt(at) & 31);
  return { column: column - 1, row: Number.parseInt(reference.slice(at), 10) };
}

/** Spreadsheets store characters that XML cannot as _x000D_. */
function unescapeText(text: string): string {
  return text.includes("_x")
    ? text.replace(/_x([\dA-F]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;
}

interface ValueHandlers {
  open?(name: string, attributes: Record<string, string>): void;
  /** Called at the end of each `c` or `si` element. */
  value(text: string, formula: string | undefined): void;
}

/** Streams the values of a part, since a tree of a large sheet would take gigabytes. */
function scanValues(xml: string, handlers: ValueHandlers): void {
  let text = "";
  let formula: string | undefined;
  let within = "";
  let phonetic = false;
  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        within = localName(qualified);
        if (within === "rPh") phonetic = true;
        else if (within === "f") formula = "";
        else if (within === "c" || within === "si") [text, formula] = ["", undefined];
        handlers.open?.(within, attributes);
      },
      ontext(piece) {
        if (within === "v" || (within === "t" && !phonetic)) text += piece;
        else if (within === "f") formula += piece;
      },
      onclosetag(qualified, implied) {
        const name = localName(qualified);
        if (isCutShort(xml, parser, implied)) throw damaged();
        within = "";
        if (name === "rPh") phonetic = false;
        else if (name === "c" || name === "si") handlers.value(text, formula);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

export function readStrings(xml: string): string[] {
  const strings: string[] = [];
  scanValues(xml, { value: (text) => strings.push(unescapeText(text)) });
  return strings;
}

export function readCells(xml: string, styles: CellStyles): Cells {
  const cells: Cells = { rows: new Map(), uncalculated: 0, hasHidden: false };
  let row = 0;
  let column = -1;
  let cell: Record<string, string> = {};

  function display(stored: string): string {
    if (stored === "") return "";
    if (cell.t === undefined || cell.t === "n") return styles.show(Number(cell.s ?? 0), stored);
    if (cell.t === "s") return styles.strings[Number(stored)] ?? "";
    if (cell.t === "b") return isTrue(stored) ? "TRUE" : "FALSE";
    return cell.t === "d" ? stored.replace(/T00:00:00(\.0+)?Z?$/, "") : unescapeText(stored);
  }

  scanValues(xml, {
    open(name, attributes) {
      if (name === "c") {
        cell = attributes;
        column = cell.r ? positionOf(cell.r).column : column + 1;
      } else if (name === "row") {
        row = attributes.r ? Number(attributes.r) : row + 1;
        column = -1;
      }
      if ((name === "row" || name === "col") && isTrue(attributes.hidden)) cells.hasHidden = true;
    },
    value(stored, formula) {
      // A formula whose result is text may have been calculated as empty.
      const uncalculated = stored === "" && formula !== undefined && cell.t !== "str";
      if (uncalculated) cells.uncalculated += 1;
      const shown = uncalculated ? `=${formula}` : display(stored);
      if (shown !== "") setCell(cells.rows, row, column, shown);
    },
  });
  return cells;
}
