import type { Db } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { agentNames } from "../../records/agents/names.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { currentRevision } from "../../records/revisions/policies.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { sourceNames } from "../../records/sources/names.ts";
import type { Edit } from "../../rules/policy/edits.ts";
import { PolicyError } from "../../rules/policy/error.ts";
import { approvedBy, isListChange, type ListKey, removedBy, replaces } from "../../rules/policy/lists.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import {
  hasEnded,
  isCeiling,
  keyOf,
  type PlacedRule,
  type Policy,
  rulesByKey,
  rulesOf,
  type Target,
} from "../../rules/policy/policy.ts";
import { orgUnitSettings, rulesFor } from "../../rules/policy/resolve.ts";
import { label } from "../../rules/policy/word-changes.ts";
import { commitPlan, type Saved } from "./commit.ts";
import { type Plan, planChange } from "./plan.ts";
import { reachesTarget, requireTarget } from "./scope.ts";

/** One entry of a list, or a switch turned on. */
export type Approvable = { key: ListKey; entry: string } | { key: "service" | "apiKeys"; entry?: undefined };

export type Approval = Approvable & { target: Target; note?: string | undefined };

export interface Approved extends Saved {
  /** The rules and ceilings that keep it from some of the target's people. */
  notReached: NamedTarget[];
  /** When it ends, because the rule that holds it does. */
  until: string | null;
}

/** The least that gives it there, so that withdrawing it leaves nothing behind. */
function editsFor(policy: Policy, admin: Admin, { key, entry, target }: Approval, names: Names): Edit[] {
  const chain = target.kind === "orgUnit" ? names.orgUnit.get(target.id)?.chain : undefined;
  const has = (ids: readonly string[]): boolean => {
    const settings = orgUnitSettings(policy, ids, names.domains);
    return entry === undefined ? settings[key] === "on" : approvedBy(key, settings[key], names.domains)(entry);
  };
  if (chain && has(chain)) return [];
  const inherits = chain !== undefined && has(chain.slice(0, -1));
  if (entry === undefined) return [{ kind: "setting", target, key, value: inherits ? null : "on" }];
  const onlyRemoved = inherits && admin.orgUnitId === null && isListChange(policy.orgUnits[target.id]?.[key]);
  return [{ kind: "entry", target, key, entry, state: onlyRemoved ? "inherit" : "add" }];
}

function standingInTheWay({ after, names, now }: Plan, { key, entry, target }: Approval): PlacedRule[] {
  const { domains } = names;
  const withholds = ({ rule }: PlacedRule): boolean => {
    if (entry === undefined) return rule[key] === "off";
    const own = rule[key];
    return replaces(own) ? !approvedBy(key, own, domains)(entry) : removedBy(own).includes(entry);
  };
  const rules = rulesOf(after).filter((rule) => !hasEnded(rule, now));
  const chainOf = (id: string): readonly string[] => names.orgUnit.get(id)?.chain ?? [];
  const placement = target.kind === "user" ? names.user.get(target.id)?.placement : undefined;
  // Rules that come later are stronger. The list of all rules has groups in the opposite order.
  const stronger = placement ? rulesFor(after, placement, { now, domains }) : rules.toReversed();
  const later = new Set(stronger.slice(stronger.findIndex((rule) => keyOf(rule) === keyOf(target)) + 1).map(keyOf));
  const outranks = (other: PlacedRule): boolean => {
    if (placement) return later.has(keyOf(other)) || other.kind === "agentCeiling";
    if (target.kind === "group") {
      if (other.kind === "user") return names.user.get(other.id)?.placement?.groupIds.includes(target.id) === true;
      return isCeiling(other.kind) || (other.kind === "group" && later.has(keyOf(other)));
    }
    if (other.kind === "user") return names.user.get(other.id)?.placement?.orgUnitIds.includes(target.id) === true;
    if (other.kind === "orgUnitCeiling" && chainOf(target.id).includes(other.id)) return true;
    return other.kind === "group" || other.kind === "agentCeiling" || chainOf(other.id).includes(target.id);
  };
  return rules.filter((rule) => withholds(rule) && outranks(rule));
}

/** `approve` within a transaction of the caller's, with the plan that it saved. */
export async function approveWithin(tx: Db, admin: Admin, approval: Approval, now: Date): Promise<[Approved, Plan]> {
  const { key, entry, target } = approval;
  const base = await currentRevision(tx, "lock");
  const names = await loadNames(tx, [...refsOf(base.policy), target]);
  requireTarget(admin, target, names);
  const rule = rulesByKey(base.policy).get(keyOf(target)) ?? target;
  if (hasEnded(rule, now))
    throw new PolicyError(
      "precondition",
      `The rule for ${label(named(names, rule))} has ended. Give it a later end date, or remove it.`,
    );
  if (target.until && rule.until !== target.until)
    throw new PolicyError(
      "invalid",
      "This group already has a rule that ends at a different time. Leave the end date out, or change it under Policy.",
    );

  const plan = await planChange(
    tx,
    admin,
    base,
    { origin: "console", edits: editsFor(base.policy, admin, approval, names) },
    now,
  );
  const nameOf = await (key === "agents" ? agentNames : sourceNames)(tx, entry ? [entry] : []);
  const note = approval.note || (entry ? `Approve ${nameOf(entry) ?? entry}` : `Turn ${key} on`);
  const saved = await commitPlan(tx, plan, { author: admin.actor, note, time: now });
  const inTheWay = standingInTheWay({ ...plan, names }, approval);
  const visible = inTheWay.filter((other) => other.kind === "orgUnitCeiling" || reachesTarget(admin, other, names));
  return [{ ...saved, notReached: visible.map((other) => named(names, other)), until: rule.until ?? null }, plan];
}

/** Adds one source or client to what an OU, a group or a person has. It gives nobody more, and takes nothing away. */
export function approve(core: Pick<Core, "db" | "now">, admin: Admin, approval: Approval): Promise<Approved> {
  return core.db.transaction(async (tx) => (await approveWithin(tx, admin, approval, core.now()))[0]);
}
