import { giveWay } from "../../platform/turns.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { type Cell, columnName } from "../table.ts";
import { clip, listOf } from "../wording.ts";
import { addCell, type Column, draftColumn, finishColumns } from "./column.ts";
import { batchEnd, type Grid, isFilled } from "./grid.ts";
import { distinctNames, type Layout, repeatsHeader } from "./layout.ts";
import { separateTotals } from "./totals.ts";

/** A table as a query sees it: named, typed columns, and only the rows that are data. */
export interface DataTable {
  columns: Column[];
  /** Indexes into each column's cells. */
  rows: number[];
  /** The sheet's own number for each of a column's cells. */
  rowNumbers: Uint32Array;
  /** What was left out, and what else any answer from this table should say. */
  notes: string[];
}

export const MAX_CELLS = 3_000_000;
const MAX_COLUMNS = 1000;
const CELL_BYTES = 56;

export const dataTableBytes = ({ columns, rowNumbers }: DataTable): number =>
  (columns.length + 1) * rowNumbers.length * CELL_BYTES;

export async function loadTable(grid: Grid, layout: Layout): Promise<DataTable> {
  const { from, to } = layout;
  if ((to - from) * grid.columns.length > MAX_CELLS || grid.columns.length > MAX_COLUMNS) {
    throw new Failure(
      "too_large",
      `The table has ${to - from} rows of ${grid.columns.length} columns, and a query takes ${MAX_CELLS / 1e6} million cells and ${MAX_COLUMNS} columns at most. Read a range of it, or ask the user to split it.`,
    );
  }
  const rowNumbers = grid.rows.subarray(from, to);
  const drafts = distinctNames(grid, layout).map((name, index) =>
    draftColumn(name, columnName(grid.columns[index] as number), to - from),
  );
  const remarksFrom = firstRemark(grid, layout) - from;
  const named = layout.names.findLastIndex(Boolean) + 1;
  const candidates: number[] = [];
  const notData = layout.units === undefined ? [] : [grid.rows[layout.units] as number];
  const overlong: number[] = [];
  let row = 0;
  for (let at = from; at < to; at = batchEnd(grid, at, to)) {
    for (const cells of grid.cells(at, batchEnd(grid, at, to))) {
      // Formulas that are filled down past the data show nothing.
      const isBlank = !cells.some(isFilled);
      const isData = !isBlank && row < remarksFrom && !repeatsHeader(cells, layout);
      for (const [index, draft] of drafts.entries()) addCell(draft, isData ? cells[index] : undefined);
      if (isData) candidates.push(row);
      else if (!isBlank) notData.push(rowNumbers[row] as number);
      if (grid.delimiter && named > 0 && cells.slice(named).some(isFilled)) overlong.push(rowNumbers[row] as number);
      row += 1;
    }
    await giveWay();
  }

  const used = drafts.filter(({ texts }, index) => layout.names[index] || texts.some(Boolean));
  const columns = await finishColumns(used, grid.delimiter);
  const { rows, totals, doubtful } = await separateTotals(columns, candidates);
  const labelled = (some: number[]): string => {
    const label = columns.map(({ texts }) => texts[some[0] as number]).find(Boolean) ?? "";
    const numbers = some.map((each) => rowNumbers[each] as number);
    return `${some.length > 1 ? "rows" : "row"} ${listOf(numbers, 8)} (${JSON.stringify(clip(label, 40))})`;
  };
  const unnamed = drafts.flatMap(({ letter, filled }, index) =>
    named > 0 && index >= named && filled > 0 ? letter : [],
  );
  const notes = [
    grid.hidden && "This sheet is hidden: a person who opens the file does not see it.",
    layout.header === undefined && "No header row was found, so the columns go by their letters.",
    totals.length > 0 && `Left out as a total of other rows: ${labelled(totals)}.`,
    doubtful.length > 0 &&
      `Counted as data, since it is not the sum of the rows above: ${labelled(doubtful)}. If it is a total, leave it out with where.`,
    notData.length > 0 && `Left out as units, a repeated header or a remark: row ${listOf(notData, 8)}.`,
    !grid.delimiter &&
      unnamed.length > 0 &&
      `These columns have no header, and may belong to another table whose rows are counted too: ${listOf(unnamed, 8)}.`,
    overlong.length > 0 &&
      overlong.length * 2 < rows.length &&
      `More cells than the header has, so their values may be in the wrong columns: row ${listOf(overlong, 8)}.`,
  ];
  return { columns, rows, rowNumbers, notes: notes.filter((note) => typeof note === "string") };
}

const MAX_REMARKS = 10;

/** Lines of one cell at the foot of a wider table, set off by a blank row or written as a note, are not its data. */
function firstRemark(grid: Grid, { from, to, names }: Layout): number {
  const start = Math.max(from + 1, to - MAX_REMARKS);
  const foot = names.filter(Boolean).length >= 2 && start < to ? grid.cells(start, to) : [];
  const isAlone = (cells: Cell[]): boolean => cells.filter(isFilled).length === 1;
  for (let index = foot.findLastIndex((cells) => !isAlone(cells)) + 1; index < foot.length; index += 1) {
    const text = foot[index]?.find(isFilled)?.stored ?? "";
    const followsBlank = (grid.rows[start + index] as number) - 1 > (grid.rows[start + index - 1] as number);
    if ((followsBlank && /\p{L}/u.test(text)) || /^(```|\*|# |(source|notes?):)/i.test(text)) return start + index;
  }
  return to;
}
