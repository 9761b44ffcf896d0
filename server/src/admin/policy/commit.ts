import { type Db, policyRevisions, workspace } from "@picket/db";
import { recordEvent } from "../../records/audit/record-event.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { type WordedChange, wordChanges } from "../../rules/policy/word-changes.ts";
import type { Plan } from "./plan.ts";

export interface Signature {
  author: string;
  note?: string | undefined;
  time: Date;
}

export interface Saved {
  /** An unchanged policy makes no revision. */
  status: "saved" | "unchanged";
  revision: number;
  changes: WordedChange[];
}

export function requireTestsPass({ tests, proposal }: Plan): void {
  const remedy =
    proposal.origin === "file"
      ? "Correct the policy or the test"
      : "Leave this change out, or change the test in the policy file";
  const problems = tests
    .filter(({ blocks }) => blocks)
    .map(({ line, text, actual }) => ({
      line,
      message: `A test fails: "${text}", but it would give ${actual}. ${remedy}.`,
    }));
  if (problems.length > 0) throw new PolicyError("precondition", problems);
}

/** `tx` must hold the lock that `currentRevision` took when it read the plan's base. */
export async function commitPlan(tx: Db, plan: Plan, { author, note = "", time }: Signature): Promise<Saved> {
  const { proposal, base, after, changes, names } = plan;
  requireTestsPass(plan);
  if (changes.length === 0) return { status: "unchanged", revision: base.revision, changes: [] };

  const revision = base.revision + 1;
  const { origin } = proposal;
  const restoredFrom = proposal.origin === "restore" ? proposal.revision : undefined;
  const orgUnitIds = changes.flatMap((change) =>
    "target" in change && change.target.kind === "orgUnit" ? change.target.id : [],
  );
  await tx.insert(policyRevisions).values({
    revision,
    policy: after,
    changes,
    orgUnitIds: [...new Set(orgUnitIds)],
    author,
    note,
    origin,
    restoredFrom,
    createdAt: time,
  });
  await tx.update(workspace).set({ policyRevision: revision });
  await recordEvent(tx, {
    time,
    event: "policy_change",
    actor: author,
    policyRevision: revision,
    detail: { origin, restoredFrom, changes: changes.length },
  });
  return { status: "saved", revision, changes: wordChanges(names, changes) };
}
