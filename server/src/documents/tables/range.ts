import { countUpTo } from "../../rules/inspection/edits.ts";
import { tableRow, tableRule } from "../markdown-table.ts";
import { inMark } from "../marks.ts";
import { PAGE_TOKENS, tokensIn } from "../page.ts";
import { type Cell, columnName } from "../table.ts";
import { clip, invalid } from "../wording.ts";
import { batchEnd, type Grid } from "./grid.ts";

/** In the sheet's own numbers, from 1, with both ends included. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

const LAST_ROW = 99_999_999;
const LAST_COLUMN = 18_278;
const CORNER = String.raw`\$?([A-Z]{1,3})?\$?([1-9]\d{0,7})?`;
const A1 = new RegExp(`^(?:(?:'(.+)'|(.+))!)?${CORNER}(?: ?(:) ?${CORNER})?$`, "is");

const columnNumber = (letters: string): number =>
  [...letters.toUpperCase()].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Reads A1 notation: `B7`, `A1:D20`, `A:C`, `5:20` or `A5:C`, with or without `Sheet!` before it. */
export function parseRange(text: string): { sheet: string | undefined; area: Area } {
  const [, quoted, plain, left, top, colon, right, bottom] = A1.exec(text.trim()) ?? [];
  if (colon ? !(left ?? top) || !(right ?? bottom) : !left || !top) {
    throw invalid(
      "range is not in A1 notation. Write it as B7, A1:D20, A:C, 5:20 or 'Sheet name'!A1:D20; for a whole sheet, give its name as section.",
    );
  }
  const ordered = (first: number, second: number): [number, number] => [
    Math.min(first, second),
    Math.max(first, second),
  ];
  const rows = ordered(Number(top ?? 1), Number((colon ? bottom : top) ?? LAST_ROW));
  const lastLetters = colon ? right : left;
  const columns = ordered(columnNumber(left ?? "A"), lastLetters ? columnNumber(lastLetters) : LAST_COLUMN);
  return {
    sheet: quoted?.replaceAll("''", "'") ?? plain,
    area: { top: rows[0], bottom: rows[1], left: columns[0], right: columns[1] },
  };
}

export interface RangePage {
  /** A Markdown table with the sheet's own letters and row numbers. Empty if no cell in the area holds anything. */
  text: string;
  /** The positions in the grid of the columns shown, and of the first row and the one after the last. */
  columns: number[];
  from: number;
  to: number;
  /** By reference, such as B7. */
  formulas: Record<string, string>;
  hasMore: boolean;
}

function shownIn(grid: Grid, cell: Cell | undefined): string {
  const shown = cell?.shown ?? "";
  return grid.hidden && shown && !cell?.hidden ? inMark("hidden", shown) : shown;
}

/** As many of the area's rows as fit a page. */
export function rangePage(grid: Grid, { top, bottom, left, right }: Area): RangePage {
  const columns = [...grid.columns.keys()].slice(countUpTo(grid.columns, left - 1), countUpTo(grid.columns, right));
  const letters = columns.map((column) => columnName(grid.columns[column] as number));
  const [from, end] = [countUpTo(grid.rows, top - 1), countUpTo(grid.rows, bottom)];
  const lines = [tableRow(["Row", ...letters]), tableRule(columns.length + 1)];
  const page: RangePage = { text: "", columns, from, to: from, formulas: {}, hasMore: false };
  let room = PAGE_TOKENS - tokensIn(lines.join("\n"));
  while (page.to < end && columns.length > 0 && !page.hasMore) {
    for (const cells of grid.cells(page.to, batchEnd(grid, page.to, end))) {
      const row = grid.rows[page.to];
      const line = tableRow([`${row}`, ...columns.map((column) => shownIn(grid, cells[column]))]);
      const formulas = columns.flatMap((column, index) => {
        const formula = cells[column]?.formula;
        return formula ? [[`${letters[index]}${row}`, clip(formula, 8192)] as const] : [];
      });
      room -= tokensIn(line) + (formulas.length > 0 ? tokensIn(JSON.stringify(formulas)) : 1);
      if (room < 0 && page.to === from)
        throw invalid(`Row ${row} alone is longer than a page. Ask for fewer columns, or read the sheet as a section.`);
      page.hasMore = room < 0;
      if (page.hasMore) break;
      lines.push(line);
      Object.assign(page.formulas, Object.fromEntries(formulas));
      page.to += 1;
    }
  }
  return { ...page, text: page.to > from ? lines.join("\n") : "" };
}
