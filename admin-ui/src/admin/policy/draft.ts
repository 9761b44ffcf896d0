import type { Edit } from "@picket/server/rules/policy/edits.ts";
import {
  type EntryState,
  grantedBy,
  isListChange,
  type OwnList,
  removedBy,
  withEntry,
} from "@picket/server/rules/policy/lists.ts";
import type { Target } from "@picket/server/rules/policy/policy.ts";
import type { RuleValue, SettingKey } from "@picket/server/rules/policy/settings.ts";

export type { Target };
export type Value = RuleValue;

export interface Draft {
  /** The oldest revision that was on screen at an edit, so that the review can show what others have saved since. */
  baseRevision: number;
  edits: Edit[];
  /** The names of groups, people and OUs that have no saved rule yet, by id. */
  names: Record<string, string>;
}

/** A person may have one rule for each end, and anything else has one in all. */
export const isSame = (a: Target, b: Target): boolean =>
  a.kind === b.kind && a.id === b.id && (a.kind !== "user" || a.until === b.until);

/** Only what the server takes as a target. */
export const bare = ({ kind, id, until }: Target): Target => ({ kind, id, ...(kind === "user" && until && { until }) });

export const isAbout = (edit: Edit, target: Target): boolean => "target" in edit && isSame(edit.target, target);

const isOf = (edit: Edit, target: Target, key: SettingKey): edit is Extract<Edit, { key: string }> =>
  isAbout(edit, target) && "key" in edit && edit.key === key;

function replaces(next: Edit, edit: Edit): boolean {
  if (next.kind === "setting") return isOf(edit, next.target, next.key);
  if (next.kind === "entry")
    return edit.kind === "entry" && isOf(edit, next.target, next.key) && edit.entry === next.entry;
  return edit.kind === next.kind && (next.kind === "groupOrder" || isAbout(edit, next.target));
}

export const stateOf = (own: OwnList, entry: string): EntryState =>
  grantedBy(own).includes(entry) ? "add" : removedBy(own).includes(entry) ? "remove" : "inherit";

function canonical(value: Value | null | undefined): string {
  if (isListChange(value)) return `${canonical(grantedBy(value))}-${canonical(removedBy(value))}`;
  return JSON.stringify(Array.isArray(value) ? value.map((entry) => JSON.stringify(entry)).sort() : value);
}

function restores(next: Edit, others: Edit[], saved: Value | null): boolean {
  if (next.kind === "setting") return canonical(next.value) === canonical(saved);
  if (next.kind !== "entry")
    return JSON.stringify(next.kind === "until" ? next.until : next.groupIds) === JSON.stringify(saved);
  const own = (saved ?? undefined) as OwnList;
  const isReplaced = others.some((edit) => edit.kind === "setting" && isOf(edit, next.target, next.key));
  return !isReplaced && canonical(withEntry(own, next.entry, next.state)) === canonical(own);
}

/** A later edit replaces an earlier one of the same thing, and one that restores what is `saved` cancels it. */
export function withEdit(edits: Edit[], next: Edit, saved: Value | null | undefined): Edit[] {
  const others = edits.filter((edit) => !replaces(next, edit));
  if (saved !== undefined && restores(next, others, saved)) return others;
  // In place, because the order of edits is the order in which new groups rank.
  const at = edits.findIndex((edit) => replaces(next, edit));
  return others.toSpliced(at < 0 ? others.length : at, 0, next);
}

/** What a draft makes of a rule's saved value. Undefined if it leaves it alone. */
export function draftedValue(
  edits: Edit[],
  target: Target,
  key: SettingKey,
  saved: Value | null,
): Value | null | undefined {
  const own = edits.filter((edit) => isOf(edit, target, key));
  if (own.length === 0) return undefined;
  return own.reduce<Value | null>(
    (value, edit) =>
      edit.kind === "setting"
        ? edit.value
        : (withEntry((value ?? undefined) as OwnList, edit.entry, edit.state) ?? null),
    saved,
  );
}
