import { eachInTurns } from "../../platform/each-in-turns.ts";
import type { Crowd } from "../../records/people/population.ts";
import type { Scope } from "../../records/roles/admin.ts";
import { settingChanges } from "../../rules/policy/diff.ts";
import { approvedBy, type ListKey } from "../../rules/policy/lists.ts";
import { type NamedTarget, named } from "../../rules/policy/names.ts";
import type { Placement, Target } from "../../rules/policy/policy.ts";
import { orgUnitSettings } from "../../rules/policy/resolve.ts";
import {
  entriesWithdrawn,
  type Grant,
  grantsByEntry,
  grantsOf,
  type Withdrawal,
} from "../../rules/policy/withdrawals.ts";
import type { Plan } from "../policy/plan.ts";
import { reachesTarget } from "../policy/scope.ts";

/** An entry that the change withdraws, with every rule that approves it afterwards. */
export interface StillGranted {
  key: ListKey;
  entry: string;
  /** `samePeople`: the rule reaches some of those from whom the entry is withdrawn. Those come first. */
  rules: (Grant & { target: NamedTarget; samePeople: boolean })[];
}

const targetsOver = ({ orgUnitIds, groupIds, userId }: Placement): string[] => [
  ...orgUnitIds.map((id) => `orgUnit ${id}`),
  ...groupIds.map((id) => `group ${id}`),
  ...(userId ? [`user ${userId}`] : []),
];

const tag = ({ kind, id }: Target): string => `${kind} ${id}`;

async function withdrawalsIn({ base, after, changes, names, now }: Plan, crowds: Crowd[]): Promise<Withdrawal[]> {
  const listing = new Set(
    [...base.policy.groups, ...after.groups].flatMap(({ groupId, settings }) =>
      settings.sources || settings.agents ? groupId : [],
    ),
  );
  // One person stands for all who have the same lists.
  const distinct = new Map<string, Placement>();
  await eachInTurns(listing.size > 0 ? crowds : [], ({ placement }) => {
    const groupIds = placement.groupIds.filter((id) => listing.has(id));
    if (groupIds.length > 0) distinct.set(`${placement.orgUnitIds.at(-1)} ${placement.userId} ${groupIds}`, placement);
  });
  const found = new Map<string, Withdrawal>();
  await eachInTurns(settingChanges(changes), (change) => {
    const { target, key } = change;
    const members = (): Placement[] =>
      target.kind === "group" ? [...distinct.values()].filter(({ groupIds }) => groupIds.includes(target.id)) : [];
    for (const entry of entriesWithdrawn({ before: base.policy, after }, change, names, now, members)) {
      const withdrawal = found.get(`${key} ${entry}`) ?? { key: key as ListKey, entry, from: [] };
      found.set(`${key} ${entry}`, withdrawal);
      withdrawal.from.push(target);
    }
  });
  return [...found.values()];
}

/** `crowds` are the people under the changed rules. An OU admin learns only of rules that reach their own people. */
export async function stillGranted(plan: Plan, scope: Scope, crowds: Crowd[]): Promise<StillGranted[]> {
  const { after, names, now } = plan;
  const { domains } = names;
  const withdrawals = await withdrawalsIn(plan, crowds);
  if (withdrawals.length === 0) return [];
  const grants = {
    sources: grantsByEntry(after, "sources", { now, domains }),
    agents: grantsByEntry(after, "agents", { now, domains }),
  };
  const chainOf = (id: string): readonly string[] => names.orgUnit.get(id)?.chain ?? [];

  async function reachTest({ key, entry, from }: Withdrawal): Promise<(target: Target) => boolean> {
    const withdrawn = new Set(from.map(tag));
    const reached = new Set(withdrawn);
    await eachInTurns(crowds, ({ placement }) => {
      const over = targetsOver(placement);
      if (over.some((target) => withdrawn.has(target))) for (const target of over) reached.add(target);
    });
    // An OU above still reaches these people only if its approval gets past the rule that withdraws it.
    const units = from.filter(({ kind }) => kind === "orgUnit").map(({ id }) => chainOf(id));
    const passes = (chain: readonly string[]): boolean =>
      approvedBy(key, orgUnitSettings(after, chain, domains)[key], domains)(entry);
    const [above, through] = [new Set(units.flat()), new Set(units.filter(passes).flat())];
    return (target) => {
      if (target.kind !== "orgUnit") return reached.has(tag(target));
      if (chainOf(target.id).some((id) => withdrawn.has(`orgUnit ${id}`))) return true;
      return above.has(target.id) ? through.has(target.id) : reached.has(tag(target));
    };
  }

  const rows: StillGranted[] = [];
  for (const withdrawal of withdrawals) {
    const { key, entry } = withdrawal;
    const found = grantsOf(grants[key], withdrawal, domains);
    if (found.length === 0) continue;
    const reaches = await reachTest(withdrawal);
    const rules = found.flatMap(({ target, through, edit }) => {
      const [samePeople, mine] = [reaches(target), reachesTarget(scope, target, names)];
      return mine || samePeople ? { target: named(names, target), through, edit: mine ? edit : null, samePeople } : [];
    });
    rules.sort((a, b) => Number(b.samePeople) - Number(a.samePeople) || a.target.name.localeCompare(b.target.name));
    if (rules.length > 0) rows.push({ key, entry, rules });
  }
  return rows;
}
