import { link } from "../markup/inline.ts";
import { cellsIn, type Grid, restyle } from "./grid.ts";
import { rangeOf } from "./references.ts";

/** Quoted text or a cell of the same sheet. */
const TERM = /"(?:[^"]|"")*"|\$?[A-Z]{1,3}\$?\d+/g;
/** A formula that is one link, whose address is such terms joined by `&`. */
const SIMPLE_LINK = new RegExp(
  `^=\\s*HYPERLINK\\(\\s*((?:${TERM.source})(?:\\s*&\\s*(?:${TERM.source}))*)\\s*[,)]`,
  "i",
);

/** Adds its address to each cell that is a link by a formula. An address that cannot be worked out is given as the formula. */
export function addFormulaLinks(grid: Grid): void {
  const textOf = (term: string): string => {
    if (term.startsWith('"')) return term.slice(1, -1).replaceAll('""', '"');
    const [at = -1] = cellsIn(grid, rangeOf(term));
    return grid.stored[at] || (grid.shown[at] ?? "");
  };
  grid.formulas.forEach((formula, at) => {
    if (formula === "" || !/HYPERLINK\(/i.test(formula) || grid.shown[at] === formula) return;
    const address = SIMPLE_LINK.exec(formula)?.[1]?.match(TERM)?.map(textOf).join("") || formula;
    restyle(grid, at, (shown) => link(shown, address));
  });
}
