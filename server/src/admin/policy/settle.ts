import type { Scope } from "../../records/roles/admin.ts";
import { byOuAdmin, outgrown, withGiven, withGivenChanges, withinGiven } from "../../rules/policy/delegation.ts";
import { formatValue } from "../../rules/policy/describe.ts";
import { diffPolicies, settingChanges } from "../../rules/policy/diff.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { named } from "../../rules/policy/names.ts";
import type { Policy } from "../../rules/policy/policy.ts";
import type { Draft, Proposal } from "./draft.ts";

/** Keeps OU admins within what super admins gave them, whichever of the two is changing the policy. */
export function settle(scope: Scope, before: Policy, draft: Draft, proposal: Proposal): Policy {
  const { policy: drafted, names, seen, lineOfRule } = draft;
  const changes = settingChanges(diffPolicies(before, drafted));
  const pathOf = (id: string): string => named(names, { kind: "orgUnit", id }).name;
  if (scope.orgUnitId !== null) {
    const { policy, broken } = byOuAdmin(before, drafted, changes, names, seen);
    if (broken.length === 0) return policy;
    throw new PolicyError(
      "forbidden",
      broken.map(({ orgUnitId, key, limit }) => ({
        message: `An OU admin may only tighten the policy and approve single shared drives. For ${pathOf(orgUnitId)}, ${key} must stay within ${formatValue(limit) || "what it inherits"}. Ask a super admin to allow more.`,
      })),
    );
  }
  if (proposal.origin === "restore") return withinGiven(drafted, names);
  if (proposal.origin === "console") return withinGiven(withGiven(drafted, proposal.edits), names, before);
  // A file is applied as it is written or not at all, so here nothing is lowered for the admin.
  const own = withGivenChanges(drafted, changes);
  const problems = outgrown(before, own, names).map(({ orgUnitId: id, key, lowered }) => ({
    line: lineOfRule?.({ kind: "orgUnit", id }, key),
    message: `${pathOf(id)} ${key}: an OU admin's setting would keep this tightening from reaching that OU. ${lowered === undefined ? "Remove it" : `Lower it to ${formatValue(lowered)}`}; to make an exception, raise it again afterwards.`,
  }));
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return own;
}
