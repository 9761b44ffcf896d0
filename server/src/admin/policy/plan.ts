import type { Db } from "@picket/db";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { policyAt, type Revision } from "../../records/revisions/policies.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { byOuAdmin, outgrown, withGiven, withinGiven } from "../../rules/policy/delegation.ts";
import { formatValue } from "../../rules/policy/describe.ts";
import { type Change, diffPolicies } from "../../rules/policy/diff.ts";
import { applyEdits, type Edit } from "../../rules/policy/edits.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { foldName, type Names, named } from "../../rules/policy/names.ts";
import { type Policy, ruleOf, withoutEmptyRules } from "../../rules/policy/policy.ts";
import { lacksReason, REASON_NEEDED } from "../../rules/policy/settings.ts";
import { bindPolicyFile } from "../../rules/policy-file/bind.ts";
import type { ReadFile } from "../../rules/policy-file/read.ts";
import { runPolicyTests, type TestResult } from "../../rules/policy-tests/run.ts";
import { loadFileNames, visibleNames } from "./file-names.ts";
import { requireTarget, withSubtree } from "./scope.ts";

export type Proposal =
  { origin: "console"; edits: Edit[] } | { origin: "restore"; revision: number } | { origin: "file"; read: ReadFile };

export interface PlannedTest extends TestResult {
  line: number | undefined;
  /** It fails, and that stops the change. */
  blocks: boolean;
}

/** A proposal worked out against one revision. Previews and saves share it, so that they cannot differ. */
export interface Plan {
  proposal: Proposal;
  base: Revision;
  after: Policy;
  changes: Change[];
  tests: PlannedTest[];
  names: Names;
}

const GROUPS_FORBIDDEN = "Only a super admin may change group rules or tests. Leave them out.";

async function draft(db: Db, scope: Scope, current: Policy, proposal: Proposal): Promise<[Policy, Names]> {
  const whole = scope.orgUnitId === null;
  if (proposal.origin === "console") {
    const { edits } = proposal;
    if (!whole && edits.some(({ kind }) => kind === "groupOrder")) throw new PolicyError("forbidden", GROUPS_FORBIDDEN);
    const targets = edits.flatMap((edit) => (edit.kind === "setting" ? edit.target : []));
    const names = await loadNames(db, [...refsOf(current), ...targets]);
    for (const target of targets) requireTarget(scope, target, names);
    return [applyEdits(current, edits, (target) => named(names, target).name), names];
  }
  if (proposal.origin === "restore") {
    const { tests: _, ...old } = await policyAt(db, proposal.revision);
    const names = await loadNames(db, [...refsOf(current), ...refsOf(old)]);
    // Today's tests stay, or going back would be a way around them.
    return [whole ? { ...old, tests: current.tests ?? [] } : withSubtree(scope, current, old, names), names];
  }
  const { groups = [], tests = [] } = proposal.read.file;
  if (!whole && groups.length + tests.length > 0) throw new PolicyError("forbidden", GROUPS_FORBIDDEN);
  const names = await loadFileNames(
    db,
    scope,
    current,
    tests.flatMap(({ user }) => user ?? []),
  );
  const bound = bindPolicyFile(proposal.read, visibleNames(scope, names));
  return [whole ? { ...bound, given: current.given ?? {} } : withSubtree(scope, current, bound, names), names];
}

/** Keeps OU admins within what super admins gave them, whichever of the two is changing the policy. */
function settle(scope: Scope, before: Policy, drafted: Policy, proposal: Proposal, names: Names): Policy {
  const changes = diffPolicies(before, drafted).filter((change) => change.kind === "setting");
  if (scope.orgUnitId !== null) {
    const { policy, broken } = byOuAdmin(before, drafted, changes, names);
    if (broken.length === 0) return policy;
    throw new PolicyError(
      "forbidden",
      broken.map(({ orgUnitId: id, key, limit }) => ({
        message: `An OU admin may only tighten, and approve single shared drives. For ${named(names, { kind: "orgUnit", id }).name}, ${key} must stay within ${formatValue(limit) || "what it inherits"}; a super admin can widen that.`,
      })),
    );
  }
  if (proposal.origin === "restore") return withinGiven(drafted, names);
  const own = withGiven(
    drafted,
    changes.flatMap(({ target, key }) => (target.kind === "orgUnit" ? { id: target.id, key } : [])),
  );
  if (proposal.origin === "console") return withinGiven(own, names);
  // A file is applied as it is written or not at all, so here nothing is lowered for the admin.
  const { file, lineOf } = proposal.read;
  const problems = outgrown(before, own, names).map(({ orgUnitId: id, key, narrowed }) => {
    const { name } = named(names, { kind: "orgUnit", id });
    const path = Object.keys(file.orgUnits ?? {}).find((written) => foldName(written) === foldName(name));
    return {
      line: lineOf(["orgUnits", path ?? name, key]),
      message: `${name} ${key}: an OU admin's setting would keep this tightening from reaching that OU. Lower it to ${formatValue(narrowed) || "what it inherits"}; to make an exception, raise it again afterwards.`,
    };
  });
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return own;
}

function planTests(scope: Scope, before: Policy, after: Policy, proposal: Proposal, names: Names): PlannedTest[] {
  const tests = after.tests ?? [];
  const results = runPolicyTests(after, tests, names);
  if (proposal.origin === "file" && scope.orgUnitId === null) {
    return results.map((result, index) => {
      const blocks = result.status === "failed";
      return { ...result, blocks, line: blocks ? proposal.read.lineOf(["tests", index]) : undefined };
    });
  }
  // A test that the directory has broken, by moving its user, must not stand in the way of an urgent edit.
  const earlier = runPolicyTests(before, tests, names);
  const planned = results.map((result, index) => ({
    ...result,
    line: undefined,
    blocks: result.status === "failed" && result.actual !== earlier[index]?.actual,
  }));
  // Whatever an OU admin's change breaks is about their own subtree.
  return scope.orgUnitId === null ? planned : planned.filter(({ blocks }) => blocks);
}

export async function planChange(db: Db, scope: Scope, base: Revision, proposal: Proposal): Promise<Plan> {
  const [drafted, names] = await draft(db, scope, base.policy, proposal);
  const after = withoutEmptyRules(settle(scope, base.policy, drafted, proposal, names));
  const changes = diffPolicies(base.policy, after);
  for (const change of changes) {
    if (change.kind === "setting" && lacksReason(ruleOf(after, change.target)))
      throw new PolicyError("invalid", `${named(names, change.target).name}: ${REASON_NEEDED}.`);
  }
  return { proposal, base, after, changes, names, tests: planTests(scope, base.policy, after, proposal, names) };
}
