import { grantedBy, isListChange, type List, type ListChange, type ListKey, removedBy, widerEntry } from "./lists.ts";
import { AGENT_PRESETS, type RuleValue, SETTINGS, type SettingKey, type SettingValue } from "./settings.ts";
import { orderOf } from "./strictness.ts";

type Combine = (key: SettingKey, inherited: SettingValue, own: RuleValue, domains: readonly string[]) => SettingValue;

/**
 * A change that would leave a removed entry covered by a wider one is refused, but the directory can still bring that
 * about by moving a person. The wider entry then goes too, so that a removal always holds.
 */
function changedList(key: ListKey, inherited: List, change: ListChange, domains: readonly string[]): List {
  const removed = removedBy(change);
  if (inherited === "any" && removed.length === 0) return inherited;
  const entries = new Set<string>([...(inherited === "any" ? AGENT_PRESETS : inherited), ...grantedBy(change)]);
  for (const entry of removed) {
    entries.delete(entry);
    entries.delete(widerEntry(key, entry, domains) ?? entry);
  }
  return [...entries];
}

/** A list may hold thousands of entries and never changes, so each pair of lists is combined once and not on every call. */
function remembered(combine: Combine): Combine {
  const results = new WeakMap<object, WeakMap<object, { domains: readonly string[]; value: SettingValue }>>();
  return (key, inherited, own, domains) => {
    if (typeof own !== "object") return combine(key, inherited, own, domains);
    // `any` is no object, so there the rule's own list stands in for it as the key.
    const from = typeof inherited === "object" ? inherited : own;
    const known = results.get(own)?.get(from);
    if (known?.domains.length === domains.length && known.domains.every((domain, n) => domain === domains[n]))
      return known.value;
    const value = combine(key, inherited, own, domains);
    results.set(own, (results.get(own) ?? new WeakMap()).set(from, { domains, value }));
    return value;
  };
}

const merged = remembered((key, inherited, own, domains) =>
  isListChange(own)
    ? changedList(key as ListKey, inherited as List, own, domains)
    : ([...new Set([inherited, own].flat())] as SettingValue),
);

/** What a rule's value makes of the inherited one. */
export const overridden: Combine = (key, inherited, own, domains) =>
  isListChange(own) || SETTINGS[key].accumulates ? merged(key, inherited, own, domains) : own;

/** What both a value and a ceiling let through. It is the very same value where the ceiling takes nothing away. */
export const capped: Combine = remembered((key, value, ceiling, domains) => {
  const limit = isListChange(ceiling) ? changedList(key as ListKey, value as List, ceiling, domains) : ceiling;
  const { exceeds, narrow } = orderOf(key);
  return exceeds(value, limit, domains) ? narrow(value, limit, domains) : value;
});
