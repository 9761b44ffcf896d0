import { format, formatColor, getFormatFromId, getFormatInfo, isDateFormat, isValidFormat } from "numfmt";
import { type Paint, paintOf } from "../markup/look.ts";

/** Built-in formats that follow the viewer's locale, which a file does not record. */
const LOCALE_DATES = new Map([
  [14, "yyyy-mm-dd"],
  [22, "yyyy-mm-dd hh:mm"],
]);
const DAYS_FROM_1900_TO_1904 = 1462;
const DURATION = /\[(h+|m+|s+)\]/i;

export function builtInFormat(id: number): string {
  const eastAsianDate = (id >= 27 && id <= 31) || (id >= 34 && id <= 36) || (id >= 50 && id <= 58);
  return LOCALE_DATES.get(eastAsianDate ? 14 : id) ?? (getFormatFromId(id) || "General");
}

/** All the digits that a spreadsheet keeps. Its own General format would round a long id to 1.23457E+11. */
export function general(stored: string): string {
  const isTidy = /^-?\d+$/.test(stored) || (stored.length <= 15 && /^-?(0|[1-9]\d*)\.\d{0,5}[1-9]$/.test(stored));
  if (isTidy || Number.isNaN(Number(stored))) return stored;
  return String(Number(stored.length > 15 ? Number(stored).toPrecision(15) : stored));
}

/** Whether a format shows a day, and not only a time or a duration. */
export function showsDay(code: string): boolean {
  return isValidFormat(code) && getFormatInfo(code).type.startsWith("date");
}

export function isoDate(stored: string, date1904: boolean): string {
  const days = Number(stored) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return format(Number.isInteger(days) ? "yyyy-mm-dd" : 'yyyy-mm-dd"T"hh:mm:ss', days, { throws: false });
}

/** Some formats show a negative number only by its colour, which text does not have. */
export function withSign(shown: string, value: number): string {
  return value < 0 && /[1-9]/.test(shown) && !/^\D*[-−–<▲△▼▽↓]|\(\D*\d|\d\D{0,4}[-−–]$|\b[CD]R\b/i.test(shown)
    ? `-${shown}`
    : shown;
}

/** Shows a stored number as a cell with this format does. A format can show nothing at all. */
export function formatterFor(code: string, date1904 = false): (stored: string) => string {
  if (/^(general|@|)$/i.test(code)) return general;
  if (!isValidFormat(code)) return (stored) => `${general(stored)} (formatted as ${code})`;
  const isDate = isDateFormat(code);
  const shift = date1904 && isDate && !DURATION.test(code) ? DAYS_FROM_1900_TO_1904 : 0;
  return (stored) => {
    const value = Number(stored);
    if (stored === "" || Number.isNaN(value)) return stored;
    const shown = format(code, value + shift, { nbsp: false, throws: false }).trim();
    if (isDate) return shown.startsWith("###") ? general(stored) : shown;
    return value < 0 ? withSign(shown, value) : shown;
  };
}

/** Text in a cell, as a format with a part for text shows it. */
export function formatText(code: string, text: string): string {
  return /;.*;.*;|.@|@./.test(code) && isValidFormat(code) ? format(code, text, { nbsp: false, throws: false }) : text;
}

/** The colour that a format such as `[White]0` gives a value, if it gives one that could hide it. */
export function colorOfFormat(code: string): ((value: number | string) => Paint | undefined) | undefined {
  if (!/\[(white|black|color ?[12])\]/i.test(code)) return undefined;
  return (value) => paintOf(formatColor(code, value, { throws: false })?.toString());
}
