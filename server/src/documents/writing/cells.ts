import type { SheetCell } from "../../google/edits.ts";
import { DAY_MS } from "../../platform/time.ts";
import { parseDate, SERIAL_ZERO } from "../tables/dates.ts";

/** With a leading zero it is a code, such as a postcode, and stays text. */
const NUMBER = /^([-+]?)([$€£¥]?)(0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(\.\d+)?(e[-+]?\d{1,2}|%)?$/i;
/** Sheets would round a longer one. */
const MOST_DIGITS = 15;

function numberCell(text: string): SheetCell | undefined {
  const [, sign, currency, whole, fraction = "", suffix = ""] = NUMBER.exec(text) ?? [];
  const digits = whole?.replaceAll(",", "");
  if (digits === undefined || (!fraction && digits.length > MOST_DIGITS) || (currency && suffix)) return undefined;
  // A plus before a long whole number makes it a telephone number.
  if (sign === "+" && !fraction && /^\d{7}/.test(whole ?? "")) return undefined;
  const number = Number(`${sign}${digits}${fraction}${suffix === "%" ? "e-2" : suffix}`);
  const decimals = fraction.replace(/\d/g, "0");
  if (suffix === "%") return { number, format: { type: "PERCENT", pattern: `0${decimals}%` } };
  if (currency) return { number, format: { type: "CURRENCY", pattern: `"${currency}"#,##0${decimals}` } };
  return digits === whole ? { number } : { number, format: { type: "NUMBER", pattern: `#,##0${decimals}` } };
}

/** Only a date that can be read in one way. A cell has no time zone, so a time with one stays text. */
function dateCell(text: string): SheetCell | undefined {
  const readings = /\d{4}/.test(text) && !/:.*(?:Z|UTC|[-+]\d\d:?\d*)$/i.test(text) ? parseDate(text) : undefined;
  const [time, ...others] = new Set(readings?.filter((reading) => !Number.isNaN(reading)));
  if (time === undefined || others.length > 0) return undefined;
  const number = (time - SERIAL_ZERO) / DAY_MS;
  return Number.isInteger(number)
    ? { number, format: { type: "DATE", pattern: "yyyy-mm-dd" } }
    : { number, format: { type: "DATE_TIME", pattern: "yyyy-mm-dd hh:mm:ss" } };
}

/** What an agent's value is in a Sheet. Whatever is not a number, a date or a truth value is text, and never a formula. */
export function sheetCell(value: string): SheetCell {
  const text = value.trim();
  if (text === "") return null;
  if (/^(?:true|false)$/i.test(text)) return { boolean: text.toLowerCase() === "true" };
  return numberCell(text) ?? dateCell(text) ?? { text: value };
}
