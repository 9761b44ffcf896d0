import { Parser } from "htmlparser2";
import { damaged } from "./failures.ts";
import { addCell, emptyGrid, type Grid, type GridCell } from "./grid.ts";
import { isCutShort, isTrue, localName } from "./xml.ts";

export type Value = Omit<GridCell, "formula">;

export interface CellStyles {
  strings: string[];
  /** Shows a stored number in the format of the style with this index. */
  show(style: number, stored: string): Value;
}

export interface Cells {
  grid: Grid;
  uncalculated: number;
  hasHidden: boolean;
}

/** Column and row numbers of a reference such as B7. */
export function positionOf(reference: string): { column: number; row: number } {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) > 64; at += 1) column = column * 26 + (reference.charCodeAt(at) & 31);
  return { column, row: Number.parseInt(reference.slice(at), 10) };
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
  const cells: Cells = { grid: emptyGrid(), uncalculated: 0, hasHidden: false };
  let row = 0;
  let column = 0;
  let cell: Record<string, string> = {};

  const plain = (type: Value["type"], text: string): Value => ({ type, shown: text, stored: text });

  function display(stored: string): Value {
    if (stored === "") return plain("empty", "");
    if (cell.t === undefined || cell.t === "n") return styles.show(Number(cell.s ?? 0), stored);
    if (cell.t === "s") return plain("text", styles.strings[Number(stored)] ?? "");
    if (cell.t === "b") return plain("boolean", isTrue(stored) ? "TRUE" : "FALSE");
    if (cell.t === "d") return plain("date", stored.replace(/T00:00:00(\.0+)?Z?$/, ""));
    return plain(cell.t === "e" ? "error" : "text", unescapeText(stored));
  }

  scanValues(xml, {
    open(name, attributes) {
      if (name === "c") {
        cell = attributes;
        column = cell.r ? positionOf(cell.r).column : column + 1;
      } else if (name === "row") {
        row = attributes.r ? Number(attributes.r) : row + 1;
        column = 0;
      }
      if ((name === "row" || name === "col") && isTrue(attributes.hidden)) cells.hasHidden = true;
    },
    value(stored, formula) {
      // A formula whose result is text may have been calculated as empty.
      const uncalculated = stored === "" && formula !== undefined && cell.t !== "str";
      if (uncalculated) cells.uncalculated += 1;
      const value = uncalculated ? plain("text", `=${formula}`) : display(stored);
      if (value.shown !== "") addCell(cells.grid, row, column, { ...value, formula: formula ? `=${formula}` : "" });
    },
  });
  return cells;
}
