import { type Db, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { type Crowd, loadPopulation } from "../../records/people/population.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { currentRevision } from "../../records/revisions/policies.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { applyEdits, type Edit } from "../../rules/policy/edits.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import { type Policy, ROOT_ORG_UNIT, ruleOf, type Target, targetsOf } from "../../rules/policy/policy.ts";
import { resolveOrigins, resolveSettings } from "../../rules/policy/resolve.ts";
import { orderOf } from "../../rules/policy/strictness.ts";
import { commitPlan, type Saved } from "./commit.ts";
import { planChange } from "./plan.ts";
import { reachesTarget, requireTarget } from "./scope.ts";

type List = "any" | string[];

export interface Approval {
  key: "sources" | "agents";
  entry: string;
  target: Target;
  note?: string | undefined;
  acceptLosses?: boolean | undefined;
}

export type Approved =
  /** `notReached`: OUs below, and groups, whose own list stands in the way. */
  | (Saved & { notReached: NamedTarget[] })
  /** Nothing is saved. A group has one list, and its members' OUs give them different ones. */
  | { status: "would_lose"; people: number; losses: string[] };

/** The members who would follow the group's list if it had one, and not that of a group above it. */
async function followers(db: Db, policy: Policy, { key, target }: Approval): Promise<Crowd[]> {
  const trial = applyEdits(policy, [{ kind: "setting", target, key, value: [] }], ({ id }) => id);
  const members = await loadPopulation(db, [trial], sql`${target.id} = any (users.group_ids)`);
  return members.filter(({ placement }) => resolveOrigins(trial, placement)[key][0]?.id === target.id);
}

/** The lists that hold today for those whom the target's list will govern, and for how many. */
async function listsToday(
  db: Db,
  policy: Policy,
  approval: Approval,
  names: Names,
): Promise<{ list: List; people: number }[]> {
  const { key, target } = approval;
  const own = ruleOf(policy, target)[key];
  if (own) return [{ list: own, people: 0 }];
  const crowds = target.kind === "group" ? await followers(db, policy, approval) : [];
  if (crowds.length > 0)
    return crowds.map(({ placement, userIds }) => ({
      list: resolveSettings(policy, placement)[key],
      people: userIds.length,
    }));
  const orgUnitIds = (target.kind === "orgUnit" && names.orgUnit.get(target.id)?.chain) || [ROOT_ORG_UNIT];
  return [{ list: resolveSettings(policy, { orgUnitIds, groupIds: [] })[key], people: 0 }];
}

/** Adds one source or client to what an OU or group has. It never gives anyone more than that one entry. */
export function approve(core: Pick<Core, "db" | "now">, admin: Admin, approval: Approval): Promise<Approved> {
  const { key, entry, target } = approval;
  return core.db.transaction(async (tx): Promise<Approved> => {
    const base = await currentRevision(tx, "lock");
    const names = await loadNames(tx, [...refsOf(base.policy), target]);
    requireTarget(admin, target, names);
    const { exceeds, narrow } = orderOf(key);
    const has = (list: List, wanted: List): boolean => !exceeds(wanted, list, names.domains);

    const today = await listsToday(tx, base.policy, approval, names);
    const edits: Edit[] = [];
    if (!today.every(({ list }) => has(list, [entry]))) {
      const lists = today.map(({ list }) => list);
      const shared = lists.reduce((a, b) => (has(b, a) ? a : (narrow(a, b, names.domains) as List)));
      const value = [...(shared as string[]), entry];
      const losing = today.filter(({ list }) => !has(value, list));
      if (losing.length > 0 && !approval.acceptLosses) {
        const lost = losing.flatMap(({ list }) =>
          list === "any" ? list : list.filter((other) => !has(value, [other])),
        );
        return {
          status: "would_lose",
          people: losing.reduce((sum, { people }) => sum + people, 0),
          losses: [...new Set(lost)],
        };
      }
      edits.push({ kind: "setting", target, key, value });
    }

    const plan = await planChange(tx, admin, base, { origin: "console", edits });
    const saved = await commitPlan(tx, plan, {
      author: admin.actor,
      note: approval.note || `Approve ${entry}`,
      time: core.now(),
    });
    const rank = (id: string): number => plan.after.groups.findIndex(({ groupId }) => groupId === id);
    const outranks = (other: Target): boolean => {
      if (target.kind === "group") return other.kind === "group" && rank(other.id) < rank(target.id);
      return other.kind === "group" || names.orgUnit.get(other.id)?.chain.includes(target.id) === true;
    };
    const notReached = targetsOf(plan.after).filter((other) => {
      const list = ruleOf(plan.after, other)[key];
      return list !== undefined && !has(list, [entry]) && outranks(other) && reachesTarget(admin, other, names);
    });
    return { ...saved, notReached: notReached.map((other) => named(names, other)) };
  });
}
