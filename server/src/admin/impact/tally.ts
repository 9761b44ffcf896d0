/** How many there are of something, and some of the people concerned, in order of address. */
export type Counted<Row> = Row & { count: number; examples: string[] };

export interface Tally<Row> {
  add(row: Row, count: number, emails: readonly string[]): void;
  /** Largest first. */
  rows(): Counted<Row>[];
}

const EXAMPLES = 5;

/** Merges addresses into a sorted list that keeps only the first so many. */
export function keepFirst(first: string[], emails: readonly string[], limit: number): void {
  for (const email of emails) {
    if ((first.length >= limit && email >= (first.at(-1) as string)) || first.includes(email)) continue;
    first.push(email);
    first.sort().splice(limit);
  }
}

/** Adds up rows that have the same key: by default, those whose values are equal. */
export function createTally<Row extends object>(
  keyOf = (row: Row): string => Object.values(row).join("\n"),
): Tally<Row> {
  const rows = new Map<string, Counted<Row>>();
  return {
    add(row, count, emails) {
      const key = keyOf(row);
      let total = rows.get(key);
      if (!total) {
        total = { ...row, count: 0, examples: [] };
        rows.set(key, total);
      }
      total.count += count;
      keepFirst(total.examples, emails, EXAMPLES);
    },
    rows: () =>
      [...rows].sort(([keyA, a], [keyB, b]) => b.count - a.count || (keyA < keyB ? -1 : 1)).map(([, row]) => row),
  };
}
