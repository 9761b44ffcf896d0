import type { Edit } from "@picket/server/rules/policy/edits.ts";

export type SettingEdit = Extract<Edit, { kind: "setting" }>;
export type Target = SettingEdit["target"];
export type Value = NonNullable<SettingEdit["value"]>;

export interface Draft {
  /** The revision on screen at the first edit, so that the review can show what others have saved since. */
  baseRevision: number;
  edits: Edit[];
  /** The addresses of groups that have no rule yet, by id. */
  groupNames: Record<string, string>;
}

export const isAbout = (edit: Edit, { kind, id }: Target): edit is SettingEdit =>
  edit.kind === "setting" && edit.target.kind === kind && edit.target.id === id;

const replaces = (next: Edit, edit: Edit): boolean =>
  next.kind === "setting" ? isAbout(edit, next.target) && edit.key === next.key : edit.kind === next.kind;

const canonical = (value: Value | null): string => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);

/** A later edit replaces an earlier one of the same thing, and one that restores what is `saved` cancels it. */
export function withEdit(edits: Edit[], next: Edit, saved: Value | null): Edit[] {
  const others = edits.filter((edit) => !replaces(next, edit));
  const restores =
    next.kind === "setting"
      ? canonical(next.value) === canonical(saved)
      : JSON.stringify(next.groupIds) === JSON.stringify(saved);
  if (restores) return others;
  // In place, because the order of edits is the order in which new groups rank.
  return others.length < edits.length ? edits.map((edit) => (replaces(next, edit) ? next : edit)) : [...edits, next];
}
