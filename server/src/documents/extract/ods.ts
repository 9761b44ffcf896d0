import { createBuilder } from "../builder.ts";
import { MAX_TEXT_CHARS } from "../limits.ts";
import type { CellType } from "../table.ts";
import { type Extracted, section } from "./compose.ts";
import { damaged, expandsTooFar } from "./failures.ts";
import { addCell, addSheet, emptyGrid, type Grid, type GridCell, HIDDEN_INCLUDED } from "./grid.ts";
import { CONTENT, frameNotes, remark, stylesWhere } from "./odf.ts";
import type { Package } from "./package.ts";
import { linesOf } from "./paragraphs.ts";
import { attribute, childrenOf, type Element, find, findAll, parseXml } from "./xml.ts";

interface Sheet {
  grid: Grid;
  nextRow: number;
  comments: string[];
  /** Whatever floats over the cells. */
  shapes: Element[];
}

const emptySheet = (): Sheet => ({ grid: emptyGrid(), nextRow: 1, comments: [], shapes: [] });

/** Read row by row, because the converter needs over a gigabyte for 50,000 of them. */
export function readOds(parts: Package): Extracted {
  const found: [Element, Sheet][] = [];
  let sheet = emptySheet();
  let hasHidden = false;
  let written = 0;

  function readRow(row: Element): void {
    const number = sheet.nextRow;
    const copies = repeats(row, "number-rows-repeated");
    sheet.nextRow += copies;
    let column = 1;
    for (const cell of childrenOf(row)) {
      const text = readCell(cell, sheet);
      const width = repeats(cell, "number-columns-repeated");
      if (text !== "") {
        written += (text.length + 3) * width * copies;
        if (written > MAX_TEXT_CHARS) throw expandsTooFar();
        for (let n = 0; n < width * copies; n += 1) {
          addCell(sheet.grid, number + Math.floor(n / width), column + (n % width), typed(cell, text));
        }
      }
      column += width;
    }
  }

  const root = parseXml(parts.read(CONTENT), (element) => {
    const { name } = element;
    if (name === "table-row" || name === "table-column") hasHidden ||= attribute(element, "visibility") !== undefined;
    if (name === "table-row") readRow(element);
    if (name === "table") {
      found.push([element, sheet]);
      sheet = emptySheet();
    }
    return name === "table-row";
  });
  if (found.length === 0) throw damaged();

  const hidden = stylesWhere(root, "display", /^false$/);
  const builder = createBuilder();
  const sheets = found.map(([table, { grid, comments, shapes }]) => {
    const floating = { ...table, children: [...shapes, ...childrenOf(table, "shapes")] };
    const cells = addSheet(builder, {
      name: attribute(table, "name") ?? "",
      hidden: hidden.has(attribute(table, "style-name")),
      grid,
      rest: [section("Comments:", comments), section("Text boxes:", linesOf(floating, "odf"))],
    });
    return { cells, frames: findAll(floating, "frame") };
  });
  const notes = frameNotes(sheets.flatMap(({ frames }) => frames));
  return {
    ...builder.finish(),
    tables: sheets.map(({ cells }) => cells),
    notes: hasHidden ? [...notes, HIDDEN_INCLUDED] : notes,
  };
}

const TYPES: Record<string, CellType> = {
  float: "number",
  percentage: "number",
  currency: "number",
  date: "date",
  boolean: "boolean",
};

function typed(cell: Element, shown: string): GridCell {
  const type = TYPES[attribute(cell, "value-type") ?? ""] ?? "text";
  const value = attribute(cell, type === "number" ? "value" : `${type}-value`) ?? shown;
  const formula = (attribute(cell, "formula") ?? "").replace(/^\w+:/, "");
  return { type, shown, stored: type === "boolean" ? value.toUpperCase() : value, formula };
}

function repeats(element: Element, name: string): number {
  return Math.max(1, Number(element.attributes[element.prefix + name]) || 1);
}

/** A cell's paragraphs hold its value as displayed. */
function readCell(cell: Element, sheet: Sheet): string {
  const children = childrenOf(cell);
  const paragraphs = { ...cell, children: children.filter(({ name }) => name === "p") };
  const shown = linesOf(paragraphs, "odf").join("\n") || storedValue(cell);
  for (const child of children) {
    if (child.name === "annotation") sheet.comments.push(remark(child, shown));
    else if (child.name !== "p") sheet.shapes.push(child);
  }
  const url = attribute(find(paragraphs, "a"), "href");
  return url && !url.endsWith(shown) ? `[${shown}](${url})` : shown;
}

/** Scripts that write spreadsheets often leave the display out. */
function storedValue(cell: Element): string {
  const type = attribute(cell, "value-type");
  const value = attribute(cell, `${type}-value`) ?? attribute(cell, "value") ?? attribute(cell, "formula") ?? "";
  return type === "percentage" && value ? `${Number((Number(value) * 100).toPrecision(15))}%` : value;
}
