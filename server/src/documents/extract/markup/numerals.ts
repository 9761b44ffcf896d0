const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψω", "абвгдежзиклмнопрстуфхцчшщыэюя"];
const LARGEST = 4000;

/** A number in the style whose first numeral is `first`: `1`, `01`, `a`, `A`, `i`, `I`, `α`. Other styles give digits. */
export function numeral(value: number, first: string): string {
  const lower = first.toLowerCase();
  const cased = (text: string): string => (first === lower ? text : text.toUpperCase());
  const letters = ALPHABETS.find((alphabet) => alphabet[0] === lower);
  if (!Number.isInteger(value) || value < 1 || value > LARGEST) return String(value);
  if (letters) return cased(letters.charAt((value - 1) % letters.length).repeat(Math.ceil(value / letters.length)));
  if (lower !== "i") return String(value).padStart(/^0+1$/.test(first) ? first.length : 1, "0");
  let rest = value;
  const parts = ROMAN.map(([sign, worth]) => {
    const times = Math.floor(rest / worth);
    rest %= worth;
    return sign.repeat(times);
  });
  return cased(parts.join(""));
}

/** The number that each level of a list has reached. */
export type Counts = (number | undefined)[];

/** Counts an item at a level from 0. The levels below it start again, and any above it that were skipped begin. */
export function count(counts: Counts, level: number, startOf: (level: number) => number): void {
  for (let above = 0; above < level; above += 1) counts[above] ??= startOf(above);
  counts[level] = (counts[level] ?? startOf(level) - 1) + 1;
  counts.length = level + 1;
}
