import { hasMarks } from "../../builder.ts";
import { MAX_SHEET_COLUMNS } from "../../limits.ts";
import { damaged } from "../failures.ts";
import { MIXED } from "../markup/look.ts";
import { addCell, emptyGrid, type Grid, type GridCell } from "../sheets/grid.ts";
import { moved, type Position, positionOf } from "../sheets/references.ts";
import { type Element, isTrue, scanXml } from "../xml.ts";
import type { CellText, ValueReader } from "./xlsx-values.ts";

export interface CellSource {
  strings: CellText[];
  inlineText(item: Element): CellText;
  readerFor(style: number): ValueReader;
  /** Whether a table's style or a rule may paint a cell, in a colour that its own style does not tell. */
  isPainted(row: number, column: number): boolean;
}

export interface Cells {
  grid: Grid;
  uncalculated: number;
}

type Attributes = Record<string, string>;

/** In points for a row and in characters for a column. Nothing can be read in one that is smaller. */
const [LEAST_HEIGHT, LEAST_WIDTH] = [2, 0.3];
const HIDDEN = { hidden: true };

/** Streams the cells of a sheet, since a tree of a large one would take gigabytes. */
export function readCells(xml: string, source: CellSource): Cells {
  const cells: Cells = { grid: emptyGrid(), uncalculated: 0 };
  const hiddenColumns = new Uint8Array(MAX_SHEET_COLUMNS + 1);
  const shared = new Map<string | undefined, Position & { formula: string }>();
  let [row, column, rowHidden] = [0, 0, false];
  let cell: Attributes = {};
  let within = "";
  let value = "";
  let formula = "";
  let formulaAttributes: Attributes | undefined;
  /** The open elements of text that is kept in the cell itself. */
  const item: Element[] = [];
  let inlineText: CellText | undefined;

  /** A formula that was filled down is stored once, in its first cell. */
  function wholeFormula({ t: kind, si: id }: Attributes): string {
    const first = shared.get(id);
    if (kind === "shared" && formula !== "") shared.set(id, { row, column, formula });
    return `=${formula || (first ? moved(first.formula, row - first.row, column - first.column) : "")}`;
  }

  function endCell(): void {
    const written = formulaAttributes ? wholeFormula(formulaAttributes) : "";
    // A formula whose result is text may have been calculated as empty.
    const uncalculated = value === "" && written !== "" && cell.t !== "str" && inlineText === undefined;
    const stored = uncalculated
      ? written
      : (inlineText ?? (cell.t === "s" && value !== "" ? source.strings[Number(value)] : value));
    if (stored === undefined || !(row >= 1 && row < 2 ** 31 && column >= 1 && column <= MAX_SHEET_COLUMNS))
      throw damaged();
    if (stored === "" && written === "") return;
    if (uncalculated) cells.uncalculated += 1;
    const kind = uncalculated || inlineText !== undefined ? "s" : cell.t;
    const read = source.readerFor(Number(cell.s ?? 0));
    const concealed = rowHidden || hiddenColumns[column] === 1;
    let result: GridCell = read(kind, stored, concealed ? HIDDEN : undefined);
    if (!concealed && hasMarks(result.shown) && source.isPainted(row, column))
      result = read(kind, stored, { background: MIXED });
    if (stored === "") result.type = "empty";
    result.formula = written;
    addCell(cells.grid, row, column, result);
  }

  scanXml(xml, {
    open(name, attributes) {
      within = name;
      if (name === "c") {
        cell = attributes;
        column = cell.r ? positionOf(cell.r).column : column + 1;
        value = "";
        formulaAttributes = inlineText = undefined;
      } else if (name === "is" || item.length > 0) {
        const element = { name, attributes, children: [] };
        item.at(-1)?.children.push(element);
        item.push(element);
      } else if (name === "f") {
        formula = "";
        formulaAttributes = attributes;
      } else if (name === "row") {
        row = attributes.r ? Number(attributes.r) : row + 1;
        column = 0;
        rowHidden =
          isTrue(attributes.hidden) || (isTrue(attributes.customHeight) && Number(attributes.ht) < LEAST_HEIGHT);
      } else if (name === "col" && (isTrue(attributes.hidden) || Number(attributes.width) < LEAST_WIDTH)) {
        hiddenColumns.fill(1, Number(attributes.min), Number(attributes.max) + 1);
      }
    },
    text(piece) {
      if (within === "v") value += piece;
      else if (within === "f") formula += piece;
      else item.at(-1)?.children.push(piece);
    },
    close(name) {
      within = "";
      const closed = item.pop();
      if (closed && item.length === 0) inlineText = source.inlineText(closed);
      else if (name === "c") endCell();
    },
  });
  return cells;
}
