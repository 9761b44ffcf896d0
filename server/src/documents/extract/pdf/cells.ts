import { tableRow, tableRule } from "../../markdown-table.ts";
import { joinLines, phraseText } from "./lines.ts";
import { type Phrase, rowsOf } from "./phrases.ts";

/** A phrase with the column that it stands in. */
export interface Cell {
  phrase: Phrase;
  column: number;
}

export const isFigure = ({ text }: Phrase): boolean => /\d/.test(text) && !/\p{L}{2}/u.test(text);

/** Whether lines that seem to be one row have figures under each other. Those are rows of their own. */
export function hasStackedFigures(cells: Cell[]): boolean {
  const levels = new Map<number, Phrase>();
  return cells.some(({ phrase, column }) => {
    if (!isFigure(phrase)) return false;
    const above = levels.get(column);
    levels.set(column, phrase);
    return above !== undefined && Math.abs(above.baseline - phrase.baseline) > phrase.size / 2;
  });
}

/** Whether the file gives each cell whole before it goes on to the next, as it does when text wraps in a cell. */
export function isDrawnCellByCell(cells: Cell[]): boolean {
  const columns = cells.toSorted((a, b) => a.phrase.order - b.phrase.order).map(({ column }) => column);
  return columns.filter((column, index) => column !== columns[index - 1]).length === new Set(columns).size;
}

/** A Markdown table. It has the `kept` columns even where they hold nothing. */
export function tableText(rows: Cell[][], kept: number[]): string {
  const columns = [...new Set([...kept, ...rows.flat().map(({ column }) => column)])].sort((a, b) => a - b);
  const lines = withMergedCellsRaised(rows).map((row) => {
    const cells = Map.groupBy(row, ({ column }) => column);
    return tableRow(columns.map((column) => cellText(cells.get(column) ?? [])));
  });
  return lines.toSpliced(1, 0, tableRule(columns.length)).join("\n");
}

/** A cell that is merged over two rows stands halfway between them. It is given in the upper one. */
function withMergedCellsRaised(rows: Cell[][]): Cell[][] {
  const joined: Cell[][] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    const fitsIn = ({ phrase, column }: Cell): boolean =>
      !!above?.every((cell) => cell.column !== column && phrase.baseline - cell.phrase.baseline < 0.85 * phrase.size);
    if (above && row.every(fitsIn)) above.push(...row);
    else joined.push([...row]);
  }
  return joined;
}

function cellText(cells: Cell[]): string {
  const lines = rowsOf(cells.map(({ phrase }) => phrase)).map((row) => row.phrases.map(phraseText).join(" "));
  // A space would make one number of two.
  const between = (index: number): string =>
    /\d$/.test(lines[index - 1] ?? "") && /^\d/.test(lines[index] ?? "") ? "<br>" : " ";
  return joinLines(lines, between);
}
