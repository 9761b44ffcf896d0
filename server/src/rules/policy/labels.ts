import { foldName } from "./names.ts";

/** A Drive label, or one choice in a label, such as `Classification: Confidential`. Two may have the same name. */
export interface Label {
  id: string;
  name: string;
}

const fold = (name: string): string => foldName(name).replace(/\s*:\s*/g, ":");

/** Gives the labels that some text may mean: by id, or else by whole name, or else by the name of a choice alone. */
export function labelFinder<Known extends Label>(labels: readonly Known[]): (text: string) => Known[] {
  const byName = Map.groupBy(labels, ({ name }) => fold(name));
  const byChoice = Map.groupBy(labels, ({ name }) => fold(name).replace(/.*:/, ""));
  // Aliases can repeat one name very many times.
  const found = Map.groupBy(labels, ({ id }) => id);
  return (text) => {
    const known = found.get(text) ?? byName.get(fold(text)) ?? byChoice.get(fold(text)) ?? [];
    found.set(text, known);
    return known;
  };
}

/** A choice's id begins with its label's. */
export const labelOfChoice = (id: string): string => id.replace(/\..*/, "");
