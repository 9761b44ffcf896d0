import type { Db } from "@picket/db";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { policyAt } from "../../records/revisions/policies.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { sameValue } from "../../rules/policy/diff.ts";
import { applyEdits, type Edit, targetsOfEdits } from "../../rules/policy/edits.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { type Names, named } from "../../rules/policy/names.ts";
import { keyOf, type PlacedRule, type Policy, rulesByKey } from "../../rules/policy/policy.ts";
import { label } from "../../rules/policy/word-changes.ts";
import { type BoundFile, bindPolicyFile } from "../../rules/policy-file/bind.ts";
import type { ReadFile } from "../../rules/policy-file/read.ts";
import { bindLabels } from "./bind-labels.ts";
import { loadFileNames, visibleNames } from "./file-names.ts";
import { requireTarget, withSubtree } from "./scope.ts";

export type Proposal =
  /** `baseRevision` is the one that the admin began from. */
  | { origin: "console"; edits: Edit[]; baseRevision?: number }
  | { origin: "restore"; revision: number }
  | { origin: "file"; read: ReadFile };

/** The policy as a proposal has it, before any limit is applied. */
export interface Draft {
  policy: Policy;
  names: Names;
  warnings?: string[];
  /** The policy that an OU admin's lists were written against, where that is not today's. */
  seen?: Policy | undefined;
  lineOfRule?: BoundFile["lineOfRule"];
}

const ONLY_SUPER_ADMINS = "Only a super admin may change group rules, exceptions, ceilings or tests. Leave them out.";

export async function draftOf(db: Db, scope: Scope, current: Policy, proposal: Proposal): Promise<Draft> {
  const whole = scope.orgUnitId === null;
  if (proposal.origin === "console") {
    const { edits, baseRevision } = proposal;
    if (!whole && edits.some(({ kind }) => kind === "groupOrder"))
      throw new PolicyError("forbidden", ONLY_SUPER_ADMINS);
    const targets = targetsOfEdits(edits);
    const names = await loadNames(db, [...refsOf(current), ...targets]);
    for (const target of targets) requireTarget(scope, target, names);
    const seen = whole || baseRevision === undefined ? undefined : await policyAt(db, baseRevision);
    const policy = applyEdits(current, edits, (target) => label(named(names, target)));
    const old = rulesByKey(current);
    const ofRule = (placed: PlacedRule): object | undefined =>
      sameValue(placed.rule.blockedLabels, old.get(keyOf(placed))?.rule.blockedLabels) ? undefined : {};
    return { ...(await bindLabels(db, current, policy, { ofRule, ofTest: () => undefined })), names, seen };
  }
  if (proposal.origin === "restore") {
    const { tests: _, ...old } = await policyAt(db, proposal.revision);
    const names = await loadNames(db, [...refsOf(current), ...refsOf(old)]);
    // Today's tests stay, or going back would be a way around them.
    const policy = whole ? { ...old, tests: current.tests ?? [] } : withSubtree(scope, current, old, names);
    return { policy, names, seen: old };
  }
  const { groups = [], users = [], ceilings = [], tests = [] } = proposal.read.file;
  if (!whole && [groups, users, ceilings, tests].flat().length > 0)
    throw new PolicyError("forbidden", ONLY_SUPER_ADMINS);
  const addresses = [...users, ...tests].flatMap(({ user }) => user ?? []);
  const names = await loadFileNames(db, scope, current, addresses);
  const { policy: written, lineOfRule } = bindPolicyFile(proposal.read, visibleNames(scope, names));
  const { policy: bound, warnings } = await bindLabels(db, current, written, {
    ofRule: (rule) => ({ line: lineOfRule(rule, "blockedLabels") }),
    ofTest: (index) => ({ line: proposal.read.lineOf(["tests", index]) }),
  });
  const policy = whole ? { ...bound, given: current.given ?? {} } : withSubtree(scope, current, bound, names);
  return { policy, names, warnings, lineOfRule };
}
