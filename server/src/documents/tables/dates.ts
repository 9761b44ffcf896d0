import { DAY_MS } from "../../platform/time.ts";
import type { Readings } from "./numbers.ts";

// A date is kept as milliseconds, as if the time that the cell shows were in UTC. No time zone is ever applied.

export const PERIODS = ["year", "quarter", "month"] as const;
export type Period = (typeof PERIODS)[number];

const TIME =
  /(?:[T ]|, | at )(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|[-+]\d\d:?(?:\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/年]|\. ?)(\d\d?)(?:[-/月]|\. ?)(\d\d?)[日.]?$/;
const YEAR_LAST = /^(\d\d?)([-/]|\. ?)(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?:\p{L}+, )?(\d\d?)(?:st|nd|rd|th|\.)?[- /](?:de )?(\p{L}+)\.?,?[- /](?:de )?(\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(?:\p{L}+, )?(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/u;
const LONGEST = 48;
/** As in spreadsheets, a year of two digits below this is in the 2000s. */
const CENTURY_TURNS = 50;
/** The day from which spreadsheets count. */
export const SERIAL_ZERO = Date.UTC(1899, 11, 30);

const MONTHS = new Map(
  [
    "january jan januar janvier janv enero ene gennaio gen januari janeiro",
    "february feb februar février févr febrero febbraio februari fevereiro fev",
    "march mar märz mär mrz mars marzo maart mrt março",
    "april apr avril avr abril abr aprile",
    "may mai mayo maggio mag mei maio",
    "june jun juni juin junio giugno giu junho",
    "july jul juli juillet juil julio luglio lug julho",
    "august aug août agosto ago augustus",
    "september sep sept septembre septiembre settembre set setembro",
    "october oct oktober okt octobre octubre ottobre ott outubro out",
    "november nov novembre noviembre novembro",
    "december dec dezember dez décembre déc diciembre dic dicembre dezembro",
  ].flatMap((names, index) => names.split(" ").map((name) => [name, index + 1] as const)),
);
const monthNamed = (name = ""): number => MONTHS.get(name.toLowerCase()) ?? 0;

function dayAt(yearText: string | undefined, month: number, day: number): number {
  const short = Number(yearText);
  const year = yearText?.length === 2 ? short + (short < CENTURY_TURNS ? 2000 : 1900) : short;
  const time = Date.UTC(year, month - 1, day);
  const exists = year >= 1000 && month >= 1 && month <= 12 && day >= 1 && time < Date.UTC(year, month, 1);
  return exists ? time : Number.NaN;
}

function readDay(text: string): Readings | undefined {
  const both = (time: number): Readings => [time, time];
  let parts = YEAR_FIRST.exec(text);
  if (parts) return both(dayAt(parts[1], Number(parts[2]), Number(parts[3])));
  parts = YEAR_LAST.exec(text);
  if (parts) {
    const [, first, separator, second, year] = parts;
    // 1.2.10 is a version or a clause.
    if (separator === "." && year?.length === 2 && text.length < 8) return undefined;
    return [dayAt(year, Number(second), Number(first)), dayAt(year, Number(first), Number(second))];
  }
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return both(dayAt(parts[3], monthNamed(parts[2]), Number(parts[1])));
  parts = NAME_THEN_DAY.exec(text);
  return parts ? both(dayAt(parts[3], monthNamed(parts[1]), Number(parts[2]))) : undefined;
}

/** Reads a date as people write one, with the day first and with the month first. Undefined for anything else. */
export function parseDate(written: string): Readings | undefined {
  if (written.length < 6 || written.length > LONGEST || !/[\d０-９]{2}/.test(written)) return undefined;
  const text = written.normalize("NFKC").trim();
  const clock = text.includes(":") ? TIME.exec(text) : null;
  const day = readDay(clock ? text.slice(0, clock.index) : text);
  if (!day || day.every(Number.isNaN)) return undefined;
  if (!clock) return day;
  const [, hours, minutes, seconds = 0, half] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const time = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  return time < DAY_MS ? [day[0] + time, day[1] + time] : undefined;
}

/** The start and the end of a year, quarter or month that is written as `2027`, `2027-Q1`, `2027-03` or `Mar 2027`. */
export function parsePeriod(text: string): [from: number, to: number] | undefined {
  const months = (year: string | undefined, first: number, count: number): [number, number] | undefined =>
    first >= 1 && first <= 12
      ? [Date.UTC(Number(year), first - 1), Date.UTC(Number(year), first - 1 + count)]
      : undefined;
  if (/^[12]\d{3}$/.test(text)) return months(text, 1, 12);
  const quarter = /^(\d{4})[- ]?Q([1-4])$|^Q([1-4])[- /](\d{4})$/i.exec(text);
  if (quarter) return months(quarter[1] ?? quarter[4], Number(quarter[2] ?? quarter[3]) * 3 - 2, 3);
  const month = /^([12]\d{3})-(\d\d)$|^(\p{L}{3,10})\.?[- ](\d{4})$/u.exec(text);
  return month ? months(month[1] ?? month[4], Number(month[2] ?? monthNamed(month[3])), 1) : undefined;
}

export const fromSerial = (days: number): number =>
  days >= 1 && days < 1e6 ? SERIAL_ZERO + Math.round(days * 86_400) * 1000 : Number.NaN;

export function formatDate(time: number): string {
  return new Date(time).toISOString().slice(0, time % DAY_MS === 0 ? 10 : 19);
}

export function startOfPeriod(time: number, period: Period): number {
  const date = new Date(time);
  const month = date.getUTCMonth();
  return Date.UTC(date.getUTCFullYear(), period === "year" ? 0 : period === "month" ? month : month - (month % 3));
}

export function formatPeriod(time: number, period: Period): string {
  const day = formatDate(time);
  if (period === "quarter") return `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`;
  return day.slice(0, period === "year" ? 4 : 7);
}
