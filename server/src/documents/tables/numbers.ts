/** What a cell's text means under each of two customs: NaN where it means nothing under one. */
export type Readings = readonly [first: number, second: number];

export interface WrittenNumber {
  /** With a decimal point, and with a decimal comma. */
  readings: Readings;
  /** A currency, `%`, or nothing. */
  unit: string;
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf("currency"));
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|Fr\.|Rs\.?|円|元`;
const NUMBER = new RegExp(
  String.raw`^([-+(])? ?(?:(${CURRENCY})( ?))?([-+(])? ?([\d.,][\d.,'’ ]*?)(?:[eE]([-+]?\d{1,3}))?(\))? ?(%|${CURRENCY})?([-)])?$`,
  "u",
);
const PLAIN = /^-?\d{1,13}(\.\d\d?)?$/;
/** Groups of three, or of two and then three as in India. */
const WITH_POINT = /^(\d*|[1-9]\d{0,2}([,'’ ])(\d{3}\2)*\d{3}|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?$/;
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}([.'’ ])(\d{3}\2)*\d{3})(,\d+)?$/;
const LONGEST = 48;

/** Reads a number as people write one: `1,234.56`, `1.234,56 €`, `(20)`, `−5`, `12%`. Undefined for anything else. */
export function parseNumber(written: string): WrittenNumber | undefined {
  if (written.length > LONGEST) return undefined;
  if (PLAIN.test(written)) {
    const value = Number(written) + 0;
    return { readings: [value, written.includes(".") ? Number.NaN : value], unit: "" };
  }
  if (!/[\d０-９]/.test(written) || /[²³¹⁰-₉]/.test(written)) return undefined;
  const match = NUMBER.exec(written.normalize("NFKC").replace(/[−–]/g, "-").trim());
  if (!match) return undefined;
  const [, outer = "", before, space, inner = "", digits = "", exponent = "0", close = "", after, last = ""] = match;
  const sign = outer + inner + close + last;
  const unit = before ?? after ?? "";
  if (!["", "+", "-", "()"].includes(sign) || (before && after)) return undefined;
  // Three capitals are a part number more often than they are a currency.
  if (/^[A-Z]{3}$/.test(unit) && (!CURRENCY_CODES.has(unit) || (before && !space))) return undefined;
  // More digits than a number can hold exactly make an id, and so does 12E345.
  if (/^\d{16,}$/.test(digits) && !Number.isSafeInteger(Number(digits))) return undefined;

  const power = Number(exponent) - (unit === "%" ? 2 : 0);
  const read = (plain: string): number => {
    const value = Number(`${sign === "-" || sign === "()" ? "-" : ""}${plain}e${power}`);
    return Number.isFinite(value) ? value + 0 : Number.NaN;
  };
  const readings = [
    WITH_POINT.test(digits) ? read(digits.replace(/[,'’ ]/g, "")) : Number.NaN,
    WITH_COMMA.test(digits) ? read(digits.replace(/[.'’ ]/g, "").replace(",", ".")) : Number.NaN,
  ] as const;
  return readings.every(Number.isNaN) ? undefined : { readings, unit };
}

/** The first reading that means something. */
export function eitherOf([first, second]: Readings): number {
  return Number.isNaN(first) ? second : first;
}
