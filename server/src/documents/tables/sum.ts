import Big from "big.js";

/** Most amounts are a whole number of millionths, and those add exactly as plain integers. */
const UNITS = 1e6;
const MOST_UNITS = 1e15;

/** Adds numbers as the decimals that they were written as, so that 0.1 and 0.2 make 0.3. */
export interface Sum {
  units: number;
  rest: Big | undefined;
  count: number;
}

export const emptySum = (): Sum => ({ units: 0, rest: undefined, count: 0 });

export function addTo(sum: Sum, value: number): void {
  sum.count += 1;
  const units = Math.round(value * UNITS);
  if (Math.abs(units) >= MOST_UNITS || units / UNITS !== value) {
    sum.rest = new Big(value).plus(sum.rest ?? 0);
    return;
  }
  sum.units += units;
  if (Math.abs(sum.units) < MOST_UNITS) return;
  sum.rest = totalOf(sum);
  sum.units = 0;
}

export function totalOf({ units, rest }: Sum): Big {
  return new Big(`${units}e-6`).plus(rest ?? 0);
}

export function averageOf(sum: Sum): number {
  const total = totalOf(sum);
  // Big divides to 20 decimal places, which would leave nothing of a very small number.
  return total.e < -3 ? total.toNumber() / sum.count : total.div(sum.count).toNumber();
}
