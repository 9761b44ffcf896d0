import { ENTRY_NAMES } from "../../rules/policy/entry-names.ts";

const PRODUCTS = Object.entries({ ...ENTRY_NAMES.agents, key: "Keys" });

/** The preset, or `key`, that someone means by its id or its name in any letter case. */
export function productNamed(text: string): string | undefined {
  const wanted = text.toLowerCase();
  return PRODUCTS.find(([id, name]) => wanted === id || wanted === name.toLowerCase())?.[0];
}

/** Undefined for a client id. */
export const productName = (id: string): string | undefined => PRODUCTS.find(([known]) => known === id)?.[1];
