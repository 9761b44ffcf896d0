import type { Db } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { currentRevision, policyAt } from "../../records/revisions/policies.ts";
import type { Admin, Scope } from "../../records/roles/admin.ts";
import { type SettingChange, settingChanges, undoneBy } from "../../rules/policy/diff.ts";
import { grantedBy, isListKey, type OwnList, without } from "../../rules/policy/lists.ts";
import type { Names } from "../../rules/policy/names.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { entriesWithdrawn } from "../../rules/policy/withdrawals.ts";
import type { WordedChange } from "../../rules/policy/word-changes.ts";
import { type Preview, previewPlan } from "../impact/preview.ts";
import { commitPlan, type Saved } from "./commit.ts";
import type { Proposal } from "./draft.ts";
import { changesBetween, type HistoryEntry, listHistory } from "./history.ts";
import { type Plan, planChange } from "./plan.ts";

/** What others saved while an admin was drafting. */
export interface Meanwhile {
  /** The current revision. Saving the same draft against it keeps both admins' work, but for what overlaps. */
  revision: number;
  revisions: HistoryEntry[];
  /** `overlaps`: the draft takes it back, here or in a rule below. */
  changes: (WordedChange & { overlaps: boolean })[];
}

/** The entries that a change approves, each once for its own rule and once for every OU above it. */
function grantedAnew({ target, key, from, to }: SettingChange, names: Names): string[] {
  if (!isListKey(key)) return [];
  const entries = without(grantedBy((to ?? undefined) as OwnList), grantedBy((from ?? undefined) as OwnList));
  const places = names.orgUnit.get(target.id)?.chain ?? [ROOT_ORG_UNIT, target.id];
  return places.flatMap((id) => entries.map((entry) => `${key} ${entry} ${id}`));
}

/** Null when nothing that this admin may see has changed since `baseRevision`. */
async function meanwhile(db: Db, scope: Scope, baseRevision: number, plan: Plan): Promise<Meanwhile | null> {
  const { revision } = plan.base;
  if (baseRevision === revision) return null;
  const { changes, worded } = await changesBetween(db, scope, baseRevision, revision);
  if (changes.length === 0) return null;
  const seen = await policyAt(db, baseRevision);
  const undone = new Set(undoneBy(changes, plan.changes));
  const regranted = new Set(settingChanges(plan.changes).flatMap((change) => grantedAnew(change, plan.names)));
  const bringsBack = (change: SettingChange): boolean =>
    entriesWithdrawn({ before: seen, after: plan.base.policy }, change, plan.names, plan.now).some((entry) =>
      regranted.has(`${change.key} ${entry} ${change.target.id}`),
    );
  const overlapping = changes.map((change) => undone.has(change) || (change.kind === "setting" && bringsBack(change)));
  const { entries } = await listHistory(db, scope, { after: baseRevision, limit: 20 });
  return {
    revision,
    revisions: entries,
    changes: worded.map((change, index) => ({ ...change, overlaps: overlapping[index] === true })),
  };
}

/** Saves a draft or a restore, unless someone else has saved since its base: then it says what, and saves nothing. */
export function saveChange(
  core: Pick<Core, "db" | "now">,
  admin: Admin,
  proposal: Proposal,
  { baseRevision, note }: { baseRevision: number; note?: string | undefined },
): Promise<Saved | ({ status: "conflict" } & Meanwhile)> {
  return core.db.transaction(async (tx) => {
    const plan = await planChange(tx, admin, await currentRevision(tx, "lock"), proposal, core.now());
    const missed = await meanwhile(tx, admin, baseRevision, plan);
    // A retry after a lost answer finds its own work saved, which is no conflict.
    if (missed && plan.changes.length > 0) return { status: "conflict", ...missed };
    return commitPlan(tx, plan, { author: admin.actor, note, time: core.now() });
  });
}

/** What saving would do, and what others have saved since the admin began. */
export async function previewChange(
  core: Core,
  admin: Admin,
  proposal: Proposal,
  { baseRevision }: { baseRevision?: number | undefined },
): Promise<Preview & { meanwhile: Meanwhile | null }> {
  const { db } = core;
  const plan = await planChange(db, admin, await currentRevision(db), proposal, core.now());
  return {
    meanwhile: await meanwhile(db, admin, baseRevision ?? plan.base.revision, plan),
    ...(await previewPlan(db, admin, plan)),
  };
}
