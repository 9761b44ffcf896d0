import { format, getFormatFromId, getFormatInfo, isDateFormat, isValidFormat } from "numfmt";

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
  const value = Number(stored);
  return /^-?\d+$/.test(stored) || Number.isNaN(value) ? stored : String(Number(value.toPrecision(15)));
}

/** Whether a format shows a day, and not only a time or a duration. */
export function showsDay(code: string): boolean {
  return isValidFormat(code) && getFormatInfo(code).type.startsWith("date");
}

export function isoDate(stored: string, date1904: boolean): string {
  const days = Number(stored) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return format(Number.isInteger(days) ? "yyyy-mm-dd" : 'yyyy-mm-dd"T"hh:mm:ss', days, { throws: false });
}

/** Shows a stored number as a cell with this format does. */
export function formatterFor(code: string, date1904 = false): (stored: string) => string {
  if (/^(general|@|)$/i.test(code)) return general;
  if (!isValidFormat(code)) return (stored) => `${general(stored)} (formatted as ${code})`;
  const shift = date1904 && isDateFormat(code) && !DURATION.test(code) ? DAYS_FROM_1900_TO_1904 : 0;
  return (stored) => {
    const value = Number(stored);
    if (stored === "" || Number.isNaN(value)) return stored;
    // A format can hide its value altogether.
    return format(code, value + shift, { nbsp: false, throws: false }).trim() || general(stored);
  };
}
