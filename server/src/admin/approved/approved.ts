import { type Db, orgUnits } from "@picket/db";
import { policyInForce } from "../../records/people/person.ts";
import { loadNames } from "../../records/revisions/load-names.ts";
import type { PolicyStore } from "../../records/revisions/policies.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { type NamedTarget, named } from "../../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import type { Origin } from "../../rules/policy/resolve.ts";
import { DEFAULT_SETTINGS, type Rule } from "../../rules/policy/settings.ts";

export interface Approved {
  /** As the setting spells it. */
  entry: string;
  /** The rules that list it. The root stands for the default where it has no rule. */
  places: NamedTarget[];
}

/** The OUs whose rule reaches into a subtree: its own, and the nearest at or above its top that has the setting. */
async function unitsReaching(db: Db, scope: Scope, hasSetting: (id: string) => boolean): Promise<Set<string>> {
  const rows = await db
    .select({ id: orgUnits.id, chain: orgUnits.chain })
    .from(orgUnits)
    .where(withinScope(scope, orgUnits.id));
  const inherited = rows.find(({ id }) => id === scope.orgUnitId)?.chain.findLast(hasSetting);
  return new Set([...rows.map(({ id }) => id), inherited ?? ""]);
}

/** What is approved where. An OU admin sees no group's rule, since a group reaches beyond any subtree. */
export async function approvedWhere(
  services: PolicyStore,
  scope: Scope,
  key: "sources" | "agents",
): Promise<Approved[]> {
  const policy = await policyInForce(services);
  const units: Record<string, Rule> = {
    ...policy.orgUnits,
    [ROOT_ORG_UNIT]: { ...DEFAULT_SETTINGS, ...policy.orgUnits[ROOT_ORG_UNIT] },
  };
  const seen = scope.orgUnitId && (await unitsReaching(services.db, scope, (id) => units[id]?.[key] !== undefined));
  const rules: (Origin & { rule: Rule })[] = [
    ...Object.entries(units).map(([id, rule]) => ({ kind: "orgUnit" as const, id, rule })),
    ...policy.groups.map(({ groupId, settings }) => ({ kind: "group" as const, id: groupId, rule: settings })),
  ].filter(({ kind, id, rule }) => rule[key] !== undefined && (!seen || (kind === "orgUnit" && seen.has(id))));

  const names = await loadNames(services.db, rules);
  const listed = rules.flatMap((origin) =>
    [...new Set([origin.rule[key] ?? []].flat())].map((entry) => ({ entry, place: named(names, origin) })),
  );
  return [...Map.groupBy(listed, ({ entry }) => entry)]
    .map(([entry, rows]) => ({
      entry,
      places: rows.map(({ place }) => place).sort((a, b) => a.name.localeCompare(b.name)),
    }))
    .sort((a, b) => b.places.length - a.places.length || a.entry.localeCompare(b.entry));
}
