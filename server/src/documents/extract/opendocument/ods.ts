import { hidden } from "../../builder.ts";
import { MAX_SHEET_COLUMNS, MAX_TEXT_CHARS } from "../../limits.ts";
import { type CellType, columnName } from "../../table.ts";
import { type Extracted, notShown, section } from "../compose.ts";
import { damaged, expandsTooFar } from "../failures.ts";
import type { Block } from "../markup/blocks.ts";
import { inline, type Run, run, storedInline } from "../markup/inline.ts";
import { blendsIn, type Look, MIXED, pointsOf, WHITE } from "../markup/look.ts";
import type { Package } from "../package.ts";
import { addCell, CONDITIONAL_LOOKS, emptyGrid, type GridCell, type Sheet, workbookText } from "../sheets/grid.ts";
import { addFormulaLinks } from "../sheets/links.ts";
import { general, withSign } from "../sheets/number-format.ts";
import { fromOpenFormula } from "../sheets/references.ts";
import { attribute, child, childrenOf, type Element, findAll, type Node, parseXml } from "../xml.ts";
import { CONTENT, type OpenFile, openFile, takeComments } from "./file.ts";
import { colorOfFormat, fillOf, textLook } from "./styles.ts";
import { type Place, readBlocks, readRuns, repeats } from "./text.ts";

/** In points. Nothing can be read in a row or a column that is smaller. */
const LEAST_SIZE = 2;

/** A sheet while it is being read. */
interface OpenSheet extends Pick<Sheet, "grid" | "comments"> {
  nextRow: number;
  columns: { hidden: boolean; style: string | undefined }[];
  /** Whatever floats over the cells. */
  floating: Block[];
}

/** With the name of its number format, which can have colours of its own. */
type CellLook = Look & { format: string | undefined };

const newSheet = (): OpenSheet => ({ grid: emptyGrid(), comments: [], nextRow: 1, columns: [], floating: [] });

/** Read row by row, since a tree of a large sheet would take gigabytes. */
export function readOds(parts: Package): Extracted {
  const sheets: Sheet[] = [];
  const looks = new Map<string | undefined, CellLook>();
  let opened: OpenFile | undefined;
  let sheet = newSheet();
  let written = 0;

  function lookOf({ styles }: OpenFile, name: string | undefined): CellLook {
    const known = looks.get(name);
    if (known) return known;
    const style = styles.get("table-cell", name);
    // A style with a condition can paint the cell in another colour.
    const background = style["map.condition"] ? MIXED : (fillOf(style) ?? WHITE);
    const look = { ...textLook(style, { background }), bold: false, italic: false, format: style["data-style-name"] };
    looks.set(name, look);
    return look;
  }

  function readRow(row: Element, file: OpenFile): void {
    const number = sheet.nextRow;
    const copies = repeats(row, "number-rows-repeated");
    const rowHidden = isCollapsed(row, file, "row-height");
    sheet.nextRow += copies;
    let column = 1;
    const floating: Block[] = [];
    for (const cell of childrenOf(row)) {
      const width = repeats(cell, "number-columns-repeated");
      const isEmpty = cell.children.length === 0 && !attribute(cell, "value-type") && !attribute(cell, "formula");
      for (let x = column; !isEmpty && x < column + width; x += 1) {
        const { hidden: columnHidden, style: columnStyle } = sheet.columns[x - 1] ?? {};
        const name = attribute(cell, "style-name") ?? attribute(row, "default-cell-style-name") ?? columnStyle;
        const { format, ...styled } = lookOf(file, name);
        if (format) styled.color = colorOfFormat(file.styles, format, Number(attribute(cell, "value"))) ?? styled.color;
        const look =
          rowHidden || columnHidden || cell.name === "covered-table-cell" ? { ...styled, hidden: true } : styled;
        const value = readCell(cell, { file, look, within: "sheet", backdrop: MIXED }, floating);
        for (const { text } of floating.splice(0)) {
          if (text !== "") sheet.floating.push({ text: `${columnName(x)}${number}: ${text}` });
        }
        if (file.annotations.length > 0) {
          sheet.comments.push(
            ...takeComments(file).map((thread) => ({
              ...thread,
              place: `${columnName(x)}${number}`,
              about: value.shown,
            })),
          );
        }
        written += (value.shown.length + 3) * copies;
        if (written > MAX_TEXT_CHARS || x > MAX_SHEET_COLUMNS || sheet.nextRow > 2 ** 31) throw expandsTooFar();
        for (let y = 0; y < copies && (value.shown || value.formula); y += 1) addCell(sheet.grid, number + y, x, value);
      }
      column += width;
    }
  }

  function endSheet(table: Element, file: OpenFile): void {
    const place: Place = { file, look: {}, within: "sheet", backdrop: MIXED };
    const floating = [...sheet.floating, ...readBlocks(childrenOf(table, "shapes"), place)].map(({ text }) => text);
    const style = file.styles.get("table", attribute(table, "style-name"));
    addFormulaLinks(sheet.grid);
    sheets.push({
      ...sheet,
      name: attribute(table, "name") ?? "",
      hidden: style["table.display"] === "false",
      rest: [
        section("Text boxes and chart titles:", floating),
        section(
          "Printed headers and footers:",
          marginTexts(file.styles.named("master-page", style["master-page-name"])),
        ),
      ],
    });
    sheet = newSheet();
  }

  const root = parseXml(parts.read(CONTENT), (element, ancestors) => {
    const { name } = element;
    if (name !== "table-row" && name !== "table-column" && name !== "table") return false;
    // The path to a sheet is the root, the document, its body and the spreadsheet. Other tables are not sheets.
    const [document, table] = [ancestors[1], ancestors[4] ?? element];
    if (
      !document ||
      table.name !== "table" ||
      ancestors.slice(5).some((each) => !/^table-(row|column|header)(s|-group|-rows|-columns)$/.test(each.name))
    )
      return false;
    // By now the styles, which come first, are in the tree.
    opened ??= openFile(parts, document);
    for (const form of findAll(name === "table-column" ? child(table, "forms") : undefined, "form")) {
      for (const control of childrenOf(form)) opened.controls.set(attribute(control, "id"), control);
    }
    if (name === "table") endSheet(element, opened);
    else if (name === "table-row") readRow(element, opened);
    else {
      const column = {
        hidden: isCollapsed(element, opened, "column-width"),
        style: attribute(element, "default-cell-style-name"),
      };
      const length = Math.min(repeats(element, "number-columns-repeated"), MAX_SHEET_COLUMNS - sheet.columns.length);
      sheet.columns.push(...Array.from({ length }, () => column));
    }
    return name !== "table";
  });
  if (!opened || sheets.length === 0) throw damaged();

  const file = opened;
  const conditional = findAll(root, "condition").map((rule) =>
    lookOf(file, attribute(rule, "apply-style-name")?.replaceAll("_", "_5f_").replaceAll(" ", "_20_")),
  );
  const concealing = conditional.some((look) => look.struck || blendsIn(look.color, look.background));
  return { ...workbookText(sheets), notes: [...notShown(file.missing), ...(concealing ? [CONDITIONAL_LOOKS] : [])] };
}

/** Only what someone typed: not the sheet's name, the page's number or the date, which every page has. */
function marginTexts(master: Element | undefined): string[] {
  const typed = (node: Node): string =>
    typeof node === "string" ? node : /^(span|s|p)$/.test(node.name) ? node.children.map(typed).join("") || " " : "";
  const margins = childrenOf(master).filter((margin) => attribute(margin, "display") !== "false");
  return margins
    .flatMap((margin) => findAll(margin, "p").map(typed))
    .filter((text) => /[\p{L}\d]/u.test(text.replace("Page", "")));
}

function isCollapsed(line: Element, { styles }: OpenFile, size: string): boolean {
  const points = pointsOf(styles.get(line.name, attribute(line, "style-name"))[`${line.name}.${size}`]);
  return (attribute(line, "visibility") ?? "visible") !== "visible" || (points !== undefined && points < LEAST_SIZE);
}

const TYPES: Record<string, CellType> = {
  float: "number",
  percentage: "number",
  currency: "number",
  time: "number",
  date: "date",
  boolean: "boolean",
};

/** A cell's paragraphs hold its value as displayed. */
function readCell(cell: Element, place: Place, floating: Block[]): GridCell {
  const runs: Run[] = [];
  let paragraphs = 0;
  for (const each of childrenOf(cell)) {
    if (each.name !== "p") floating.push(...readBlocks([each], { ...place, look: {} }));
    else runs.push(run(paragraphs++ > 0 ? "\n" : "", place.look), ...readRuns(each, place, floating));
  }
  const kind = attribute(cell, "value-type") ?? "";
  const type = cell.attributes["calcext:value-type"] === "error" ? "error" : (TYPES[kind] ?? "text");
  const formula = attribute(cell, "formula");
  const written = formula === undefined ? "" : fromOpenFormula(formula);
  const seen = storedInline(runs);
  const stored =
    type === "text" || type === "error"
      ? seen || (attribute(cell, "string-value") ?? "")
      : storedValue(cell, kind) || seen;
  if (seen !== "") {
    const signed = type === "number" ? withSign(seen, Number(stored)) : seen;
    return { type, shown: inline(signed === seen ? runs : [run("-", place.look), ...runs]), stored, formula: written };
  }
  // Scripts that write spreadsheets often leave the display out. An empty one is a format that shows nothing.
  const plain =
    kind === "percentage" && stored
      ? `${general(String(Number(stored) * 100))}%`
      : stored || (paragraphs > 0 ? "" : written);
  return {
    type: plain === "" ? "empty" : type,
    shown: paragraphs > 0 ? hidden(plain) : inline([run(plain, place.look)]),
    stored,
    formula: written,
  };
}

function storedValue(cell: Element, kind: string): string {
  const value = attribute(cell, `${kind}-value`) ?? attribute(cell, "value") ?? "";
  if (kind === "date") return value.replace(/T00:00:00$/, "");
  if (kind === "boolean" || value === "") return value.toUpperCase();
  if (kind !== "time") return general(value);
  const [days = 0, hours = 0, minutes = 0, seconds = 0] = ["D", "H", "M", "S"].map((unit) =>
    Number(value.match(`([\\d.]{1,20})${unit}`)?.[1] ?? 0),
  );
  return general(String((value.startsWith("-") ? -1 : 1) * (days + hours / 24 + minutes / 1440 + seconds / 86_400)));
}
