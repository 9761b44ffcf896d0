import type { Span } from "./edits.ts";
import type { Surroundings } from "./recogniser.ts";

/** The heading of the column in which an offset lies, for a text that is not laid out in rows. */
export type HeadingAt = (offset: number) => string;

const BEFORE = 64;
const AFTER = 32;
/** A table's headings are among the first lines of its block: a title may come first. */
export const HEADING_LINES = 4;
const LONGEST_ROW = 4096;
const LONGEST_HEADING = 60;

const cellsOf = (line: string, delimiter: string): string[] =>
  line.replace(/"[^"]*"|\\\|/g, (quoted) => quoted.replaceAll(delimiter, " ")).split(delimiter);

/** Describes candidates in one text. They must come roughly in order, since it remembers the block that it is in. */
export function surroundingsIn(text: string, headingAt?: HeadingAt): (candidate: Span) => Surroundings {
  let [blockStart, searchedTo] = [0, 0];
  let rows: { delimiter: string; cells: string[] }[] | undefined;

  function headingRows(start: number): NonNullable<typeof rows> {
    if (start > searchedTo) {
      const gap = text.slice(searchedTo, start).lastIndexOf("\n\n");
      if (gap >= 0) [blockStart, rows] = [searchedTo + gap + 2, undefined];
      searchedTo = start;
    }
    rows ??= text
      .slice(blockStart, blockStart + LONGEST_ROW)
      .split("\n", HEADING_LINES)
      .filter((line) => !/\d{5}/.test(line))
      .map((line) => {
        const delimiter = ["|", "\t", ";"].find((each) => line.includes(each)) ?? ",";
        const cells = cellsOf(line, delimiter).map((cell) => (cell.length <= LONGEST_HEADING ? cell : ""));
        return { delimiter, cells };
      });
    return rows;
  }

  function heads(start: number, words: RegExp): boolean {
    if (headingAt) return words.test(headingAt(start));
    return headingRows(start).some(({ delimiter, cells }) => {
      if (!cells.some((cell) => words.test(cell))) return false;
      const reach = text.slice(Math.max(0, start - LONGEST_ROW), start);
      const column = cellsOf(reach.slice(reach.lastIndexOf("\n") + 1), delimiter).length - 1;
      return words.test(cells[column] ?? "");
    });
  }

  return ({ start, end }) => {
    const [before, after] = [text.slice(Math.max(0, start - BEFORE), start), text.slice(end, end + AFTER)];
    return { before, after, mentions: (words) => words.test(before) || words.test(after) || heads(start, words) };
  };
}
