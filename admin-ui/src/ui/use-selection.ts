import { useState } from "react";

export interface Selection<Item> {
  /** Every ticked item, those on other pages and from earlier searches included. */
  chosen: Item[];
  /** For the `selection` of the table that shows `items`. */
  among(items: readonly Item[]): { keys: Set<string>; onChange(keys: Set<string>): void };
  /** Unticks these, or else everything. */
  clear(items?: readonly Item[]): void;
}

export function useSelection<Item>(keyOf: (item: Item) => string): Selection<Item> {
  const [chosen, setChosen] = useState<Item[]>([]);
  const without = (all: Item[], items: readonly Item[]): Item[] => {
    const keys = new Set(items.map(keyOf));
    return all.filter((item) => !keys.has(keyOf(item)));
  };
  return {
    chosen,
    among(items) {
      const ticked = new Set(chosen.map(keyOf));
      return {
        keys: new Set(items.map(keyOf).filter((key) => ticked.has(key))),
        onChange: (keys) => setChosen([...without(chosen, items), ...items.filter((item) => keys.has(keyOf(item)))]),
      };
    },
    clear: (items) => setChosen((all) => (items ? without(all, items) : [])),
  };
}
