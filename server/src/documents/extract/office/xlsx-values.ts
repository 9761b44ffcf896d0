import { hidden } from "../../builder.ts";
import type { CellType } from "../../table.ts";
import { inline, type Run, run, storedInline } from "../markup/inline.ts";
import { inherit, type Look, WHITE } from "../markup/look.ts";
import type { GridCell } from "../sheets/grid.ts";
import { colorOfFormat, formatText, formatterFor, general, isoDate, showsDay } from "../sheets/number-format.ts";
import { child, childrenOf, type Element, isTrue, parseXml, textOf } from "../xml.ts";
import type { CellStyle, WorkbookStyles } from "./xlsx-styles.ts";

/** Runs where parts of the text have looks of their own. */
export type CellText = string | Run[];

/** Spreadsheets store characters that XML cannot as _x000D_. */
function unescapeText(text: string): string {
  return text.includes("_x")
    ? text.replace(/_x([\dA-F]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    : text;
}

/** The text of an `si` or an `is` element, without its phonetic guides. */
export function cellText(item: Element | undefined, styles: WorkbookStyles): CellText {
  const pieces = childrenOf(item, "t", "r");
  if (!pieces.some(({ name }) => name === "r")) return unescapeText(textOf(pieces[0]));
  return pieces.map((piece) => ({
    text: unescapeText(textOf(child(piece, "t") ?? (piece.name === "t" ? piece : ""))),
    look: child(piece, "rPr") ? styles.fontLook(child(piece, "rPr")) : {},
  }));
}

export function readStrings(xml: string, styles: WorkbookStyles): CellText[] {
  const strings: CellText[] = [];
  parseXml(xml, (element) => element.name === "si" && strings.push(cellText(element, styles)) > 0);
  return strings;
}

/** Turns what a cell of one style stores into what it shows. `override` is what its place does to its look. */
export type ValueReader = (kind: string | undefined, value: CellText, override?: Look) => GridCell;

const MOST_REMEMBERED = 5000;

export const USUAL_STYLE: CellStyle = { code: "General", look: { background: WHITE } };

export function valueReader({ code, look }: CellStyle, date1904: boolean): ValueReader {
  const showNumber = formatterFor(code, date1904);
  const colorOf = colorOfFormat(code);
  const isDate = showsDay(code);
  const isPlain = !colorOf && inline([run("1m", look), run("1", {})]) === "1m1" && look.script !== "lowered";
  const formatted = new Map<string, [string, string]>();

  function cell(type: CellType, shown: CellText, stored: string, override: Look | undefined): GridCell {
    if (shown === "") return { type, shown: hidden(stored), stored, formula: "" };
    if (isPlain && !override && typeof shown === "string") return { type, shown, stored, formula: "" };
    const whole = inherit({ ...override, color: colorOf?.(type === "number" ? Number(stored) : stored) }, look);
    const runs =
      typeof shown === "string" ? [run(shown, whole)] : shown.map((each) => run(each.text, inherit(each.look, whole)));
    const seen = storedInline(runs);
    return { type, shown: inline(runs), stored: type === "text" ? seen : stored, formula: "" };
  }

  return (kind, value, override) => {
    if (typeof value !== "string") {
      return cell("text", value, "", formatText(code, "x") === "" ? { ...override, hidden: true } : override);
    }
    if (kind === "b")
      return cell("boolean", isTrue(value) ? "TRUE" : "FALSE", isTrue(value) ? "TRUE" : "FALSE", override);
    if (kind === "e") return cell("error", value, value, override);
    if (kind === "d") {
      const day = value.replace(/(T00:00:00(\.0+)?)?Z?$/, "");
      return cell("date", day, day, override);
    }
    if (kind !== undefined && kind !== "n") {
      const text = kind === "str" ? unescapeText(value) : value;
      return cell("text", formatText(code, text), text, override);
    }
    const type = isDate && Number(value) >= 0 ? "date" : "number";
    if (showNumber === general) {
      const number = general(value);
      return cell(type, number, number, override);
    }
    // The same dates and rates come again and again, and formatting one is slow.
    let forms = formatted.get(value);
    if (!forms) {
      forms = [showNumber(value), type === "date" ? isoDate(value, date1904) : general(value)];
      if (formatted.size < MOST_REMEMBERED) formatted.set(value, forms);
    }
    return cell(type, forms[0], forms[1], override);
  };
}
