import { around, type Box, finder, grown, heightOf, holdsMiddle, middleX, middleY, widthOf } from "../box.ts";
import { type Cell, hasStackedFigures, isDrawnCellByCell, isFigure } from "./cells.ts";
import { type Phrase, rowsOf } from "./phrases.ts";

export interface RuledTable extends Box {
  rows: Cell[][];
  /** Those that have room for text, whether or not they hold any. */
  columns: number[];
  size: number;
  order: number;
}

/** More lines than this on a page are a drawing. */
const MAX_RULES = 6000;
const SLACK_POINTS = 2;

export const isUpright = (rule: Box): boolean => heightOf(rule) > widthOf(rule);

/** Finds the tables whose cells are drawn, and gives them with the phrases that are in none. */
export function ruledTables(phrases: Phrase[], rules: Box[]): { tables: RuledTable[]; rest: Phrase[] } {
  const tables: RuledTable[] = [];
  let rest = phrases;
  for (const grid of rules.length > MAX_RULES ? [] : gridsOf(rules)) {
    const table = tableIn(grid, rest);
    if (!table) continue;
    tables.push(table);
    const taken = new Set(table.rows.flat().map(({ phrase }) => phrase));
    rest = rest.filter((phrase) => !taken.has(phrase));
  }
  return { tables, rest };
}

/** The sets of rules that touch each other. */
function gridsOf(rules: Box[]): Box[][] {
  const rulesAt = finder(rules);
  const seen = new Set<Box>();
  const grids: Box[][] = [];
  for (const first of rules) {
    if (seen.has(first)) continue;
    const grid = new Set([first]);
    for (const rule of grid) {
      seen.add(rule);
      for (const next of rulesAt(grown(rule, SLACK_POINTS + 1))) grid.add(next);
    }
    if (grid.size >= 3) grids.push([...grid]);
  }
  return grids;
}

function tableIn(grid: Box[], phrases: Phrase[]): RuledTable | undefined {
  const box = around(grid);
  const inside = phrases.filter((phrase) => holdsMiddle(box, phrase));
  const upright = grid.filter(isUpright);
  const level = grid.filter((rule) => !isUpright(rule));
  const columnEdges = edgesOf([box.left, ...upright.map(middleX)]);
  const rowEdges = edgesOf([box.top, ...level.map(middleY)]);

  // A cell begins at the nearest rule that really passes it, so a merged cell's text goes in its first row and column.
  const placed = inside.map((phrase) => {
    const [x, y] = [middleX(phrase), middleY(phrase)];
    let [left, top] = [box.left, box.top];
    for (const rule of upright)
      if (rule.top <= y && rule.bottom >= y && rule.left < x) left = Math.max(left, middleX(rule));
    for (const rule of level) if (rule.left <= x && rule.right >= x && rule.top < y) top = Math.max(top, middleY(rule));
    return { phrase, column: indexOf(columnEdges, left), row: indexOf(rowEdges, top) };
  });
  const bands = [...Map.groupBy(placed, ({ row }) => row)].sort(([a], [b]) => a - b).map(([, cells]) => cells);
  const across = bands.filter((cells) => new Set(cells.map(({ column }) => column)).size > 1);
  if (across.length === 0 || bands.length < 2 || hasUnruledColumns(bands)) return undefined;

  const header = headerAbove(box, phrases, columnEdges);
  const rows = [...(header ? [header] : []), ...bands.flatMap(rowsIn)];
  const all = rows.flat().map(({ phrase }) => phrase);
  const order = all.reduce((least, phrase) => Math.min(least, phrase.order), Infinity);
  const size = all[0]?.size ?? 0;
  const columns = [...columnEdges.keys()].filter(
    (n) => (columnEdges[n + 1] ?? box.right) - (columnEdges[n] ?? 0) > 3 * size,
  );
  return { ...around(all), rows, columns, size, order };
}

/** The distinct places of rules, in order. A double line counts once. */
function edgesOf(places: number[]): number[] {
  return places.sort((a, b) => a - b).filter((place, n) => place - (places[n - 1] ?? -Infinity) > SLACK_POINTS);
}

function indexOf(edges: number[], place: number): number {
  return edges.findLastIndex((edge) => edge <= place);
}

/** Whether the rules only frame groups of columns, which must then be told apart by white space. */
function hasUnruledColumns(bands: Cell[][]): boolean {
  const cells = bands.flatMap((band) => [...Map.groupBy(band, ({ column }) => column).values()]);
  const lines = cells.flatMap((cell) => rowsOf(cell.map(({ phrase }) => phrase)));
  const parted = lines.filter(({ phrases, size }) =>
    phrases.some((phrase, n) => {
      const before = phrases[n - 1];
      return before && before.text.length > 2 && (isFigure(phrase) || phrase.left - before.right > 2 * size);
    }),
  );
  return parted.length > Math.max(1, 0.15 * lines.length);
}

/** What lies between two level rules is one row whose text wraps, or several rows with no rule between them. */
function rowsIn(band: Cell[]): Cell[][] {
  const cellOf = new Map(band.map((cell) => [cell.phrase, cell]));
  const lines = rowsOf([...cellOf.keys()]).map((row) => row.phrases.flatMap((phrase) => cellOf.get(phrase) ?? []));
  const columnsWith = (test: (cells: Cell[]) => boolean): number =>
    [...Map.groupBy(band, ({ column }) => column).values()].filter(test).length;
  const tall = columnsWith((cells) => cells.length > 1);
  if (hasStackedFigures(band)) return tall > 1 ? lines : [band];
  if (tall < 2 || isDrawnCellByCell(band)) return [band];
  const wraps = lines.slice(1).some((line) => line.some(({ phrase }) => /^\p{Ll}/u.test(phrase.text)));
  return wraps && lines.length <= 6 ? [band] : lines;
}

/** Some tables have their column names above the topmost rule. */
function headerAbove(box: Box, phrases: Phrase[], edges: number[]): Cell[] | undefined {
  const near = phrases.filter((phrase) => middleY(phrase) < box.top && box.top - phrase.bottom < phrase.size);
  const cells = near
    .filter((phrase) => phrase.right > box.left && phrase.left < box.right)
    .map((phrase) => ({ phrase, column: indexOf(edges, middleX(phrase)) }));
  const fits = cells.every(
    ({ phrase, column }) =>
      phrase.left >= (edges[column] ?? 0) - 3 && phrase.right <= (edges[column + 1] ?? box.right) + 3,
  );
  return fits && cells.length >= Math.max(2, (edges.length - 1) * 0.6) ? cells : undefined;
}
