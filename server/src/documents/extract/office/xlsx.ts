import { hidden } from "../../builder.ts";
import { type Extracted, notShown, section } from "../compose.ts";
import { damaged } from "../failures.ts";
import { link } from "../markup/inline.ts";
import { blendsIn, MIXED, WHITE } from "../markup/look.ts";
import type { Package } from "../package.ts";
import { CONDITIONAL_LOOKS, cellsIn, restyle, type Sheet, workbookText } from "../sheets/grid.ts";
import { addFormulaLinks } from "../sheets/links.ts";
import { isWithin, type Range, rangeOf } from "../sheets/references.ts";
import {
  attribute,
  child,
  childrenOf,
  type Element,
  find,
  findAll,
  isTrue,
  numberAttribute,
  parseXml,
  textOf,
} from "../xml.ts";
import { allText, bodyText } from "./drawing.ts";
import { chartTitles } from "./graphic.ts";
import { colorIn, shapeFill } from "./theme.ts";
import { type CellSource, readCells } from "./xlsx-cells.ts";
import { commentsOf } from "./xlsx-comments.ts";
import { readWorkbookStyles, type WorkbookStyles } from "./xlsx-styles.ts";
import { cellText, readStrings, USUAL_STYLE, type ValueReader, valueReader } from "./xlsx-values.ts";

/** Date formats in which 03/04 could be March or April. */
const AMBIGUOUS_DATE = /(?<![a-z][-/.\\]*)(d{1,2}[-/.\\]+m{1,2}|m{1,2}[-/.\\]+d{1,2})(?![dm])/i;

type Counts = Record<"pictures" | "charts" | "embedded" | "controls" | "uncalculated" | "concealingRules", number>;

export function readXlsx(parts: Package): Extracted {
  const main = parts.main();
  const workbook = parts.tree(main);
  const links = parts.links(main);
  const styles = readWorkbookStyles(parts);
  const date1904 = isTrue(attribute(find(workbook, "workbookPr"), "date1904"));
  const readers: ValueReader[] = [];
  const source: Omit<CellSource, "isPainted"> = {
    strings: readStrings(parts.read(links.find(({ kind }) => kind === "sharedStrings")?.target ?? ""), styles),
    inlineText: (item) => cellText(item, styles),
    readerFor(style) {
      const index = styles.cells[style] ? style : 0;
      readers[index] ??= valueReader(styles.cells[index] ?? USUAL_STYLE, date1904);
      return readers[index];
    },
  };
  const sheets = findAll(workbook, "sheet").map((sheet) => ({
    ...readSheet(parts, parts.target(main, attribute(sheet, "id")), source, styles),
    name: attribute(sheet, "name") ?? "",
    hidden: (attribute(sheet, "state") ?? "visible") !== "visible",
  }));
  if (sheets.length === 0) throw damaged();

  const total = (key: keyof Counts): number => sheets.reduce((sum, sheet) => sum + sheet.counts[key], 0);
  const notes = notShown({
    Pictures: total("pictures"),
    Charts: total("charts"),
    "Embedded files": total("embedded"),
    "Form controls, such as floating checkboxes,": total("controls"),
  });
  if (total("uncalculated") > 0)
    notes.push(`Formulas saved without a result are shown as written (${total("uncalculated")}).`);
  if (total("concealingRules") > 0) notes.push(CONDITIONAL_LOOKS);
  const used = new Set(
    styles.cells.flatMap(({ code }, index) =>
      readers[index] && AMBIGUOUS_DATE.test(code) ? [code.replace(/\\|;@$/g, "")] : [],
    ),
  );
  if (used.size > 0) notes.push(`Dates are written as ${[...used].join(" and ")}.`);
  return { ...workbookText(sheets), notes };
}

function readSheet(
  parts: Package,
  name: string,
  source: Omit<CellSource, "isPainted">,
  styles: WorkbookStyles,
): Omit<Sheet, "name" | "hidden"> & { counts: Counts } {
  const xml = parts.read(name);
  if (xml === "") throw damaged();
  // What follows the cells is needed while they are read. It lacks only its root's start tag to be whole.
  const cellsEnd = xml.lastIndexOf("sheetData");
  const after = parseXml(
    cellsEnd < 0 ? xml : `<sheet>${xml.slice(xml.indexOf(">", cellsEnd) + 1, xml.lastIndexOf("</"))}</sheet>`,
  );
  const rules = findAll(after, "conditionalFormatting").flatMap((list) =>
    childrenOf(list, "cfRule").map((rule) => ({
      ranges: (attribute(list, "sqref") ?? "").split(" "),
      style: styles.conditional[numberAttribute(rule, "dxfId") ?? -1],
    })),
  );
  const painted: Range[] = [
    ...rules.flatMap(({ ranges, style }) => (!style || style.look.background ? ranges : [])),
    ...parts
      .linked(name, "table")
      .flatMap((table) => (attribute(find(table, "tableStyleInfo"), "name") ? paintedPart(table) : [])),
  ].map(rangeOf);
  const isPainted = (row: number, column: number): boolean => painted.some((range) => isWithin(range, row, column));
  const { grid, uncalculated } = readCells(xml, { ...source, isPainted });

  addFormulaLinks(grid);
  for (const each of findAll(after, "hyperlink")) {
    const [url, fragment] = [parts.urls(name).get(attribute(each, "id")), attribute(each, "location")];
    if (!url) continue;
    for (const at of cellsIn(grid, rangeOf(attribute(each, "ref"))))
      restyle(grid, at, (shown) => link(shown, fragment ? `${url}#${fragment}` : url));
  }
  // A merged cell shows only its first value, and any others lie unseen beneath it.
  for (const { from, to } of findAll(after, "mergeCell").map((merge) => rangeOf(attribute(merge, "ref")))) {
    for (const at of cellsIn(grid, { from, to }))
      if (grid.rows[at] !== from.row || grid.columns[at] !== from.column) restyle(grid, at, hidden);
  }

  const links = parts.links(name);
  const drawings = links.filter(({ kind }) => kind === "drawing").map(({ target }) => target);
  const charts = drawings.flatMap((drawing) => parts.linked(drawing, "chart", "chartEx"));
  const floating = [
    ...drawings.flatMap((drawing) => [
      ...textBoxes(parts, drawing, styles),
      ...parts.linked(drawing, "diagramData").flatMap(allText),
    ]),
    ...charts.map((chart) => chartTitles(chart).filter(Boolean).join("; ") || "(chart)"),
  ];
  return {
    grid,
    comments: commentsOf(parts, name, grid),
    rest: [
      section("Text boxes and chart titles:", floating),
      section("Printed headers and footers:", childrenOf(find(after, "headerFooter")).map(marginText)),
    ],
    counts: {
      uncalculated,
      pictures: drawings.flatMap((drawing) => findAll(parts.tree(drawing), "pic")).length,
      charts: charts.length,
      embedded: links.filter(({ kind }) => kind === "oleObject" || kind === "package").length,
      controls: links.filter(({ kind }) => kind === "ctrlProp" || kind === "control").length,
      concealingRules: rules.filter(
        ({ style }) =>
          style &&
          (style.look.struck || /^;+$/.test(style.code) || blendsIn(style.look.color, style.look.background ?? WHITE)),
      ).length,
    },
  };
}

/** Light styles paint at most a table's first row in a strong colour. Others can paint all of it. */
function paintedPart(table: Element): string {
  const range = attribute(find(table, "table"), "ref") ?? "";
  const light = /^TableStyle(Light|Medium[1-7]$)/.test(attribute(find(table, "tableStyleInfo"), "name") ?? "");
  return light ? range.replace(/(\d+)(:[A-Z]+)\d+/, "$1$2$1") : range;
}

function textBoxes(parts: Package, drawing: string, { theme }: WorkbookStyles): string[] {
  return findAll(parts.tree(drawing), "sp").map((shape) => {
    const background = shapeFill([shape], theme) ?? MIXED;
    const text = bodyText(child(shape, "txBody"), {
      theme,
      urls: parts.urls(drawing),
      background,
      color: colorIn(child(shape, "style", "fontRef"), theme),
    });
    return isTrue(attribute(find(shape, "cNvPr"), "hidden")) ? hidden(text) : text;
  });
}

/** Without the codes for fonts, alignment, sheet names and page numbers. */
function marginText(margin: Element): string {
  return textOf(margin).replace(/(Page )?&P|&("[^"]*"|K[\w+-]{6}|\d+|[A-Za-z&])/g, (code) =>
    code === "&&" ? "&" : " ",
  );
}
