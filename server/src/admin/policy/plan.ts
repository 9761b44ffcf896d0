import type { Db } from "@picket/db";
import { eachInTurns } from "../../platform/each-in-turns.ts";
import type { Revision } from "../../records/revisions/policies.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { type Change, diffPolicies } from "../../rules/policy/diff.ts";
import { MAX_PROBLEMS, PolicyError } from "../../rules/policy/error.ts";
import { type Names, named } from "../../rules/policy/names.ts";
import { hasEnded, isCeiling, keyOf, type Policy, rulesByKey, withoutEmptyRules } from "../../rules/policy/policy.ts";
import { lacksReason } from "../../rules/policy/settings.ts";
import { label } from "../../rules/policy/word-changes.ts";
import { runPolicyTest, type TestResult } from "../../rules/policy-tests/run.ts";
import { checkEntries, type Finding } from "./check-entries.ts";
import { checkRemovals } from "./check-removals.ts";
import { draftOf, type Proposal } from "./draft.ts";
import { settle } from "./settle.ts";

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
  /** What is allowed, but may not be meant. */
  warnings: string[];
  names: Names;
  now: Date;
}

const MAX_AGENT_CEILINGS = 200;

async function planTests(
  scope: Scope,
  { base, after, proposal, names, now }: Omit<Plan, "tests">,
): Promise<PlannedTest[]> {
  const planned: PlannedTest[] = [];
  await eachInTurns((after.tests ?? []).entries(), ([index, test]) => {
    const result = runPolicyTest(after, test, names, now);
    const failed = result.status === "failed";
    if (proposal.origin === "file" && scope.orgUnitId === null)
      planned.push({ ...result, blocks: failed, line: failed ? proposal.read.lineOf(["tests", index]) : undefined });
    else {
      // A test that the directory or the clock has broken must not stand in the way of an urgent edit.
      const blocks = failed && result.actual !== runPolicyTest(base.policy, test, names, now).actual;
      // Whatever an OU admin's change breaks is about their own subtree.
      if (blocks || scope.orgUnitId === null) planned.push({ ...result, blocks, line: undefined });
    }
  });
  return planned;
}

function checkChangedRules(after: Policy, changes: Change[], now: Date): Finding[] {
  const rules = rulesByKey(after);
  const changed = new Set(changes.flatMap((change) => ("target" in change && rules.get(keyOf(change.target))) || []));
  return [...changed].flatMap(({ rule, ...target }): Finding[] => {
    if (lacksReason(rule) && !isCeiling(target.kind))
      return [
        {
          target,
          key: "access",
          severity: "error",
          message: "Access to approved sources needs a reason. Fill in Reason for wider access.",
        },
      ];
    return hasEnded(target, now)
      ? [{ target, severity: "warning", message: "This rule has already ended, so it has no effect." }]
      : [];
  });
}

export async function planChange(db: Db, scope: Scope, base: Revision, proposal: Proposal, now: Date): Promise<Plan> {
  const draft = await draftOf(db, scope, base.policy, proposal);
  const { names } = draft;
  const after = withoutEmptyRules(settle(scope, base.policy, draft, proposal));
  if ((after.ceilings ?? []).filter(({ kind }) => kind === "agentCeiling").length > MAX_AGENT_CEILINGS)
    throw new PolicyError(
      "invalid",
      `Keep to ${MAX_AGENT_CEILINGS} ceilings on agents. A ceiling on a product, such as claude, covers all of its clients.`,
    );
  const changes = diffPolicies(base.policy, after);
  const changesRules = changes.some(({ kind }) => kind !== "test");
  const findings = [
    ...checkChangedRules(after, changes, now),
    // A restore brings back only what was in force once.
    ...(proposal.origin === "restore" ? [] : await checkEntries(db, base.policy, after)),
    ...(changesRules ? await checkRemovals(db, base.policy, after, names, now) : []),
  ];
  const { error: errors = [], warning: warnings = [] } = Object.groupBy(findings, ({ severity }) => severity);
  const word = ({ target, key, message }: Finding): string =>
    `${label(named(names, target))}${key ? ` ${key}` : ""}: ${message}`;
  if (errors.length > 0)
    throw new PolicyError(
      "invalid",
      errors.map((finding) => ({ line: draft.lineOfRule?.(finding.target, finding.key), message: word(finding) })),
    );
  const plan = {
    proposal,
    base,
    after,
    changes,
    warnings: [...(draft.warnings ?? []), ...warnings.map(word)].slice(0, MAX_PROBLEMS),
    names,
    now,
  };
  return { ...plan, tests: await planTests(scope, plan) };
}
