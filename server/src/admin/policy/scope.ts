import { reaches, type Scope } from "../../records/roles/admin.ts";
import type { Change } from "../../rules/policy/diff.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { type Names, NOUNS, unitKindOf } from "../../rules/policy/names.ts";
import type { Policy, Target } from "../../rules/policy/policy.ts";
import { AGENT_PRESETS, ceilingAgentSchema } from "../../rules/policy/settings.ts";

/** A group may hold anyone, a person's rule beats groups, and ceilings bind OU admins. So a subtree holds only OUs' rules. */
export function reachesTarget(scope: Scope, { kind, id }: Target, names: Names): boolean {
  return scope.orgUnitId === null || (kind === "orgUnit" && reaches(scope, names.orgUnit.get(id)?.chain ?? []));
}

/** Outside a subtree, the answer is the same whether or not the target exists. */
export function requireTarget(scope: Scope, target: Target, names: Names): void {
  if (!reachesTarget(scope, target, names))
    throw new PolicyError(
      "forbidden",
      "An OU admin manages only their own organizational unit and those below it, and no group rule, exception or ceiling. Ask a super admin.",
    );
  const kind = unitKindOf(target.kind);
  if (kind && !names[kind].has(target.id))
    throw new PolicyError("not_found", `There is no such ${NOUNS[kind]}. If it is new, sync the directory first.`);
  if (!kind && ceilingAgentSchema.safeParse(target.id).data !== target.id)
    throw new PolicyError(
      "invalid",
      `Name the ceiling's agent by a client id, by key for all keys, or by one of ${AGENT_PRESETS.join(", ")}.`,
    );
}

export function visibleChanges(scope: Scope, changes: Change[], names: Names): Change[] {
  if (scope.orgUnitId === null) return changes;
  return changes.filter((change) => "target" in change && reachesTarget(scope, change.target, names));
}

export function visiblePolicy(scope: Scope, policy: Policy, names: Names): Policy {
  if (scope.orgUnitId === null) return policy;
  const own = Object.entries(policy.orgUnits).filter(([id]) => reachesTarget(scope, { kind: "orgUnit", id }, names));
  return { orgUnits: Object.fromEntries(own), groups: [] };
}

/** The current policy, with the rules of a subtree taken from another. */
export function withSubtree(scope: Scope, current: Policy, other: Policy, names: Names): Policy {
  const own = visiblePolicy(scope, current, names).orgUnits;
  const outside = Object.entries(current.orgUnits).filter(([id]) => !(id in own));
  return { ...current, orgUnits: { ...Object.fromEntries(outside), ...visiblePolicy(scope, other, names).orgUnits } };
}
