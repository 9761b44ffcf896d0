import { type Db, inArray, max, policyApplies } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { loadNames, refsOfChanges } from "../../records/revisions/load-names.ts";
import { currentRevision, policyAt } from "../../records/revisions/policies.ts";
import { type Scope, WHOLE_WORKSPACE } from "../../records/roles/admin.ts";
import { diffPolicies, undoneBy } from "../../rules/policy/diff.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { hasEnded } from "../../rules/policy/policy.ts";
import { type WordedChange, wordChanges } from "../../rules/policy/word-changes.ts";
import type { PolicyInput } from "../../rules/policy-file/read.ts";
import { commitPlan, requireTestsPass, type Saved } from "./commit.ts";
import { type Plan, planChange } from "./plan.ts";
import { readApart } from "./read-apart.ts";

export interface Application {
  source: PolicyInput;
  author: string;
  note?: string | undefined;
  /** Apply it even though it undoes edits made since the last apply. */
  overwrite?: boolean | undefined;
  /** An OU admin's file holds, and replaces, the rules of their subtree alone. */
  scope?: Scope;
}

/** The edits made since a file was last applied that this plan would take back. */
export async function editsUndone(db: Db, scope: Scope, plan: Plan): Promise<WordedChange[]> {
  const [last] = await db
    .select({ revision: max(policyApplies.revision) })
    .from(policyApplies)
    .where(inArray(policyApplies.scope, ["", scope.orgUnitId ?? ""]));
  const applied = last?.revision ?? 0;
  if (applied === plan.base.revision) return [];
  const edits = diffPolicies(await policyAt(db, applied), plan.base.policy);
  // A rule that has ended gives nothing, so a file loses nothing by leaving it out.
  const undone = undoneBy(edits, plan.changes).filter((edit) => !("target" in edit && hasEnded(edit.target, plan.now)));
  return wordChanges(await loadNames(db, refsOfChanges(undone)), undone);
}

/** Makes the policy what a file says, or throws a `PolicyError` and changes nothing. */
export async function applyPolicyFile(core: Pick<Core, "db" | "now">, application: Application): Promise<Saved> {
  const { source, author, note, overwrite, scope = WHOLE_WORKSPACE } = application;
  const read = await readApart(source);
  return core.db.transaction(async (tx) => {
    const plan = await planChange(tx, scope, await currentRevision(tx, "lock"), { origin: "file", read }, core.now());
    requireTestsPass(plan);
    const undone = overwrite ? [] : await editsUndone(tx, scope, plan);
    if (undone.length > 0) {
      throw new PolicyError("conflict", [
        {
          message:
            "The file would undo these edits, made in the console since the last apply. Copy them into it (`picket policy get` shows them), or pass --overwrite.",
        },
        ...undone.map(({ text }) => ({ message: `  ${text}` })),
      ]);
    }
    const saved = await commitPlan(tx, plan, { author, note, time: core.now() });
    const { revision } = saved;
    await tx
      .insert(policyApplies)
      .values({ scope: scope.orgUnitId ?? "", revision })
      .onConflictDoUpdate({ target: policyApplies.scope, set: { revision } });
    return saved;
  });
}
