import type { Db } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { currentRevision } from "../../records/revisions/policies.ts";
import type { Admin, Scope } from "../../records/roles/admin.ts";
import { topicOf } from "../../rules/policy/diff.ts";
import type { WordedChange } from "../../rules/policy/word-changes.ts";
import { commitPlan, type Saved } from "./commit.ts";
import { changesBetween, type HistoryEntry, listHistory } from "./history.ts";
import { type Plan, type Proposal, planChange } from "./plan.ts";

/** What others saved while an admin was drafting. */
export interface Meanwhile {
  /** The current revision. Saving the same draft against it keeps both admins' work, but for what overlaps. */
  revision: number;
  revisions: HistoryEntry[];
  /** `overlaps`: the draft changes the same thing. */
  changes: (WordedChange & { overlaps: boolean })[];
}

/** Null when nothing that this admin may see has changed since `baseRevision`. */
export async function meanwhile(db: Db, scope: Scope, baseRevision: number, plan: Plan): Promise<Meanwhile | null> {
  const { revision } = plan.base;
  if (baseRevision === revision) return null;
  const { changes, worded } = await changesBetween(db, scope, baseRevision, revision);
  if (changes.length === 0) return null;
  const mine = new Set(plan.changes.map(topicOf));
  const overlapping = changes.map((change) => mine.has(topicOf(change)));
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
    const plan = await planChange(tx, admin, await currentRevision(tx, "lock"), proposal);
    const missed = await meanwhile(tx, admin, baseRevision, plan);
    if (missed) return { status: "conflict", ...missed };
    return commitPlan(tx, plan, { author: admin.actor, note, time: core.now() });
  });
}
