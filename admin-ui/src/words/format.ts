export type Instant = string | number | Date;

export const DAY = 86_400_000;

// The console's words are English, so its dates are too: the reader's own variety, if they have one.
const locale = navigator.languages.find((language) => /^en(-[A-Z]{2})?$/.test(language)) ?? "en";

const numbers = new Intl.NumberFormat(locale);
const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
const formatter = (options: Intl.DateTimeFormatOptions): ((at: Instant) => string) => {
  const format = new Intl.DateTimeFormat(locale, options);
  return (at) => format.format(new Date(at));
};

export const formatDate = formatter({ dateStyle: "medium" });
export const formatMoment = formatter({ dateStyle: "medium", timeStyle: "long" });
/** When a rule ends. Seconds would only be noise there. */
export const formatEnd = formatter({
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});
export const formatLogTime = formatter({
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  hourCycle: "h23",
});
export const formatHour = formatter({ hour: "numeric", minute: "2-digit" });
export const formatUtcDay = formatter({ month: "short", day: "numeric", timeZone: "UTC" });

export const formatNumber = (value: number): string => numbers.format(value);

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

export const countPeople = (amount: number): string => count(amount, "person", "people");

export function formatRelative(at: Instant, now: number = Date.now()): string {
  const offset = new Date(at).getTime() - now;
  const distance = Math.abs(offset);
  if (distance < 60_000) return offset > 5000 ? "in under a minute" : "just now";
  if (distance < 3_600_000) return relative.format(Math.trunc(offset / 60_000), "minute");
  if (distance < DAY) return relative.format(Math.trunc(offset / 3_600_000), "hour");
  if (distance < 100 * DAY) return relative.format(Math.round(offset / DAY), "day");
  return formatDate(at);
}

export function formatShare(share: number): string {
  const percent = (100 * share).toFixed(1);
  return percent === "0.0" ? "<0.1%" : `${percent}%`;
}
