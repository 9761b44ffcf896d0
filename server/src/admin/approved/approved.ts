import { policyInForce } from "../../records/people/person.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import type { PolicyStore } from "../../records/revisions/policies.ts";
import type { Scope } from "../../records/roles/admin.ts";
import type { EntryEdit } from "../../rules/policy/edits.ts";
import { approvedBy, type ListKey, replaces } from "../../rules/policy/lists.ts";
import { type NamedTarget, named } from "../../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { orgUnitSettings } from "../../rules/policy/resolve.ts";
import { grantsByEntry } from "../../rules/policy/withdrawals.ts";
import { reachesTarget } from "../policy/scope.ts";

export interface ApprovedEntry {
  /** As the setting spells it. */
  entry: string;
  /** The rules that list it. The root stands for the default where it has no rule. */
  places: NamedTarget[];
  /** What withdraws it from all of those that this admin may change. */
  withdrawal: EntryEdit[];
}

/** What is approved where. An OU admin sees their subtree's rules, and those above whose approval reaches it. */
export async function approvedWhere(services: PolicyStore, scope: Scope, key: ListKey): Promise<ApprovedEntry[]> {
  const policy = await policyInForce(services);
  const top = { kind: "orgUnit" as const, id: scope.orgUnitId ?? ROOT_ORG_UNIT };
  const names = await loadNames(services.db, [...refsOf(policy), top, { ...top, id: ROOT_ORG_UNIT }]);
  const { domains } = names;
  const chain = names.orgUnit.get(top.id)?.chain ?? [];
  const above = chain.slice(
    Math.max(
      0,
      chain.findLastIndex((id) => replaces(policy.orgUnits[id]?.[key])),
    ),
  );
  const isInherited = approvedBy(key, orgUnitSettings(policy, chain, domains)[key], domains);
  return [...grantsByEntry(policy, key, { now: services.now(), domains })]
    .flatMap(([entry, grants]) => {
      const own = grants.filter(({ target }) => reachesTarget(scope, target, names));
      const inherited = grants.filter(
        ({ target }) => target.kind === "orgUnit" && above.includes(target.id) && isInherited(entry),
      );
      const places = [...new Set([...own, ...inherited])].map(({ target }) => named(names, target));
      places.sort((a, b) => a.name.localeCompare(b.name));
      return places.length > 0 ? { entry, places, withdrawal: own.flatMap(({ edit }) => edit ?? []) } : [];
    })
    .sort((a, b) => b.places.length - a.places.length || a.entry.localeCompare(b.entry));
}
