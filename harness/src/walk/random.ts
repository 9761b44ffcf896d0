import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export interface Random {
  between(least: number, most: number): number;
  chance(percent: number): boolean;
  one<const Item>(items: readonly Item[]): Item;
  /** Each item with this chance. */
  some<const Item>(items: readonly Item[], percent: number): Item[];
}

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  const chance = (percent: number): boolean => between(1, 100) <= percent;
  return {
    between,
    chance,
    one: (items) => items[between(0, items.length - 1)] as (typeof items)[number],
    some: (items, percent) => items.filter(() => chance(percent)),
  };
}
