import { createBuilder } from "../builder.ts";
import { comment, type Extracted, notShown, section } from "./compose.ts";
import { damaged } from "./failures.ts";
import { addSheet, type Grid, type Sheet as GridSheet, HIDDEN_INCLUDED } from "./grid.ts";
import { builtInFormat, formatterFor, general, isoDate, showsDay } from "./number-format.ts";
import type { Package } from "./package.ts";
import { linesOf } from "./paragraphs.ts";
import { type CellStyles, type Cells, positionOf, readCells, readStrings, type Value } from "./sheet-cells.ts";
import { attribute, childrenOf, type Element, find, findAll, isTrue, parseXml, textOf } from "./xml.ts";

// The converter shows 12.5% as 0.125 and drops comments, so workbooks are read here, cell by cell.

/** Date formats in which 03/04 could be March or April. */
const AMBIGUOUS_DATE = /(?<![a-z][-/.\\]*)(d{1,2}[-/.\\]+m{1,2}|m{1,2}[-/.\\]+d{1,2})(?![dm])/i;

export function readXlsx(parts: Package): Extracted {
  const main = parts.main();
  const workbook = parseXml(parts.read(main));
  const links = parts.links(main);
  const styles = readStyles(parts, main, isTrue(attribute(find(workbook, "workbookPr"), "date1904")));
  const sheets = findAll(workbook, "sheet").map((sheet) => {
    const target = links.find((link) => link.id === attribute(sheet, "id"))?.target ?? "";
    const hidden = (attribute(sheet, "state") ?? "visible") !== "visible";
    return readSheet(parts, target, { name: attribute(sheet, "name") ?? "", hidden }, styles);
  });
  if (sheets.length === 0) throw damaged();

  const total = (key: "pictures" | "charts" | "embedded" | "uncalculated"): number =>
    sheets.reduce((sum, sheet) => sum + sheet[key], 0);
  const notes = notShown({ Pictures: total("pictures"), Charts: total("charts"), "Embedded files": total("embedded") });
  if (total("uncalculated") > 0) {
    notes.push(`Formulas saved without a result are shown as written (${total("uncalculated")}).`);
  }
  if (sheets.some((sheet) => sheet.hasHidden)) notes.push(HIDDEN_INCLUDED);
  const dates = styles.usedCodes().filter((code) => AMBIGUOUS_DATE.test(code));
  if (dates.length > 0)
    notes.push(`Dates are written as ${dates.map((code) => code.replace(/\\|;@$/g, "")).join(" and ")}.`);
  const builder = createBuilder();
  const tables = sheets.map((sheet) => addSheet(builder, sheet));
  return { ...builder.finish(), tables, notes };
}

function readStyles(parts: Package, main: string, date1904: boolean): CellStyles & { usedCodes(): string[] } {
  const sheet = parts.linked(main, "styles")[0];
  const custom = new Map(
    findAll(find(sheet, "numFmts"), "numFmt").map((each) => [
      attribute(each, "numFmtId"),
      attribute(each, "formatCode"),
    ]),
  );
  const codes = childrenOf(find(sheet, "cellXfs"), "xf").map((style) => {
    const id = attribute(style, "numFmtId");
    return custom.get(id) ?? builtInFormat(Number(id ?? 0));
  });
  const formatters = new Map<string, (stored: string) => Value>();
  const strings = parts.links(main).find((link) => link.kind === "sharedStrings");
  return {
    strings: readStrings(parts.read(strings?.target ?? "")),
    show(style, stored) {
      const code = codes[style] ?? "General";
      const formatter = formatters.get(code) ?? numberReader(code, date1904);
      formatters.set(code, formatter);
      return formatter(stored);
    },
    usedCodes: () => [...formatters.keys()],
  };
}

function numberReader(code: string, date1904: boolean): (stored: string) => Value {
  const show = formatterFor(code, date1904);
  return showsDay(code)
    ? (stored) => ({ type: "date", shown: show(stored), stored: isoDate(stored, date1904) })
    : (stored) => ({ type: "number", shown: show(stored), stored: general(stored) });
}

function indexOf(grid: Grid, reference: string): number {
  const { row, column } = positionOf(reference);
  const index = grid.columns.indexOf(column, grid.rows.indexOf(row));
  return grid.rows[index] === row ? index : -1;
}

interface Sheet extends Cells, GridSheet {
  pictures: number;
  charts: number;
  embedded: number;
}

function readSheet(parts: Package, name: string, tab: { name: string; hidden: boolean }, styles: CellStyles): Sheet {
  const xml = parts.read(name);
  if (xml === "") throw damaged();
  const cells = readCells(xml, styles);
  const links = parts.links(name);
  const afterCells = parseXml(xml.slice(xml.lastIndexOf("sheetData") + 1));
  const comments = parts.linked(name, "comments").flatMap((list) => commentsOf(list, cells));

  const urls = new Map(links.map((link) => [link.id, link.target]));
  for (const link of findAll(afterCells, "hyperlink")) {
    const at = indexOf(cells.grid, attribute(link, "ref") ?? "");
    const shown = cells.grid.shown[at];
    const url = urls.get(attribute(link, "id") ?? "");
    if (!url || !shown || url.endsWith(shown)) continue;
    cells.grid.stored[at] ||= shown;
    cells.grid.shown[at] = `[${shown}](${url})`;
  }

  const drawings = links.filter((link) => link.kind === "drawing");
  const shapes = parts.linked(name, "drawing");
  const charts = drawings.flatMap((drawing) => parts.linked(drawing.target, "chart", "chartEx"));
  const diagrams = drawings.flatMap((drawing) => parts.linked(drawing.target, "diagramData"));
  const rest = [
    section("Comments:", comments),
    section(
      "Text boxes and chart titles:",
      [...shapes, ...diagrams, ...charts].flatMap((tree) => linesOf(tree)),
    ),
    section("Printed headers and footers:", childrenOf(find(afterCells, "headerFooter")).map(marginText)),
  ];
  return {
    ...cells,
    ...tab,
    rest,
    pictures: shapes.flatMap((tree) => findAll(tree, "pic")).length,
    charts: charts.length,
    embedded: links.filter((link) => link.kind === "oleObject" || link.kind === "package").length,
  };
}

/** Without the codes for fonts, alignment, sheet names and page numbers. */
function marginText(margin: Element): string {
  return textOf(margin).replace(/(Page )?&P|&("[^"]*"|K\w{6}|\d+|[A-Za-z&])/g, (code) => (code === "&&" ? "&" : " "));
}

function commentsOf(list: Element, cells: Cells): string[] {
  const authors = findAll(list, "author").map(textOf);
  return findAll(list, "comment").map((each) => {
    const reference = attribute(each, "ref") ?? "";
    const text = findAll(each, "t").map(textOf).join("");
    return `${reference}, ${comment(authors[Number(attribute(each, "authorId"))], text, cells.grid.shown[indexOf(cells.grid, reference)])}`;
  });
}
