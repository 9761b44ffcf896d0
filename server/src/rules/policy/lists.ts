// The console bundles this file, so it imports nothing.

/** The settings whose lists a rule may add to and remove from. */
export const LIST_KEYS = ["sources", "agents"] as const;
export type ListKey = (typeof LIST_KEYS)[number];

export type List = "any" | string[];

/** A list that follows the inherited one, but for these entries. */
export interface ListChange {
  add?: string[] | undefined;
  remove?: string[] | undefined;
}

/** What a rule says of a list. Undefined inherits it. */
export type OwnList = List | ListChange | undefined;

/** What a rule is to say of one entry. With `inherit` it says nothing of it. */
export type EntryState = "add" | "remove" | "inherit";

export const isListKey = (key: string): key is ListKey => key === "sources" || key === "agents";

export const isListChange = (value: unknown): value is ListChange =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether a rule's list stands in place of the inherited one. */
export const replaces = (own: OwnList): own is List => own !== undefined && !isListChange(own);

export const isDrive = (entry: string): boolean => entry.startsWith("shared-drive:");

/** The entries that a rule itself approves, `any` among them. */
export const grantedBy = (own: OwnList): string[] => (isListChange(own) ? (own.add ?? []) : [own ?? []].flat());

export const removedBy = (own: OwnList): string[] => (isListChange(own) ? (own.remove ?? []) : []);

export const without = (entries: readonly string[], others: readonly string[]): string[] => [
  ...new Set(entries).difference(new Set(others)),
];

/** Undefined where there is nothing to add or remove. */
export function listChange(add: string[] = [], remove: string[] = []): ListChange | undefined {
  if (add.length + remove.length === 0) return undefined;
  return { ...(add.length > 0 && { add }), ...(remove.length > 0 && { remove }) };
}

/** The entry that approves all that this one does and more, if there is one. `domains` are the Workspace's own. */
export function widerEntry(key: ListKey, entry: string, domains: readonly string[]): string | undefined {
  if (key === "agents") return entry === "any" ? undefined : "any";
  if (isDrive(entry)) return "any-shared-drive";
  if (!entry.startsWith("domain:")) return undefined;
  return domains.includes(entry.slice("domain:".length)) ? "shared-internal" : "shared-external";
}

/** Says of any entry whether a list approves it, by name or through a wider entry. */
export function approvedBy(key: ListKey, list: List, domains: readonly string[]): (entry: string) => boolean {
  const entries = new Set<string | undefined>([list].flat());
  return (entry) => entries.has(entry) || entries.has(widerEntry(key, entry, domains));
}

/** A rule's list with one entry set. A plain list has no way to inherit an entry, so there that drops it too. */
export function withEntry(own: OwnList, entry: string, state: EntryState): OwnList {
  if (own === "any") return own;
  const set = (entries: string[], present: boolean): string[] =>
    present ? [...new Set([...entries, entry])] : entries.filter((other) => other !== entry);
  const granted = set(grantedBy(own), state === "add");
  return replaces(own) ? granted : listChange(granted, set(removedBy(own), state === "remove"));
}

/** The additions and removals that turn the inherited list into the wanted one. */
export function changeBetween(
  key: ListKey,
  inherited: string[],
  wanted: string[],
  domains: readonly string[],
): ListChange | undefined {
  const isWanted = approvedBy(key, wanted, domains);
  return listChange(
    without(wanted, inherited),
    inherited.filter((entry) => !isWanted(entry)),
  );
}
