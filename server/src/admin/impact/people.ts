import type { Crowd } from "../../records/people/population.ts";
import { formatValue } from "../../rules/policy/describe.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import type { Placement, Policy, Target } from "../../rules/policy/policy.ts";
import { rulesFor } from "../../rules/policy/resolve.ts";
import { SETTINGS, type SettingKey, type SettingValue } from "../../rules/policy/settings.ts";
import { orderOf } from "../../rules/policy/strictness.ts";
import { withoutCommon, wordValues } from "../../rules/policy/word-changes.ts";
import type { Cohort } from "./cohorts.ts";
import { eachInTurns } from "./each-in-turns.ts";
import { type Counted, createTally } from "./tally.ts";

export interface SettingImpact {
  key: SettingKey;
  /** Of two lists, only the entries that go and those that come. */
  from: SettingValue;
  to: SettingValue;
  /** The same as text, such as `allow -> deny`, or `+my-drive -shared-internal` for a list. */
  change: string;
  direction: "gain" | "loss" | "both" | "neither";
}

/** A group that lets its members do what their OU's rule does not. */
export interface Lift {
  group: NamedTarget;
  orgUnit: NamedTarget;
  key: SettingKey;
  from: SettingValue;
  to: SettingValue;
  /** Those two as text. */
  restriction: string;
  liftedTo: string;
  /** It comes with this change. */
  isNew: boolean;
}

export async function settingImpacts(cohorts: Cohort[], names: Names): Promise<Counted<SettingImpact>[]> {
  const tally = createTally<SettingImpact>();
  await eachInTurns(cohorts, ({ before, after, changed, emails }) => {
    for (const key of changed) {
      const [from, to] = [before[key], after[key]];
      const exceeds = (a: SettingValue, b: SettingValue): boolean =>
        key !== "accessReason" && orderOf(key).exceeds(a, b, names.domains);
      const [gain, loss] = [exceeds(to, from), exceeds(from, to)];
      const direction = gain && loss ? "both" : gain ? "gain" : loss ? "loss" : "neither";
      tally.add({ key, ...withoutCommon(from, to), change: wordValues(from, to), direction }, emails.length, emails);
    }
  });
  return tally.rows();
}

type RawLift = Omit<Lift, "isNew" | "group" | "orgUnit"> & Record<"group" | "orgUnit", string>;

function liftsAt(policy: Policy, placement: Placement, domains: readonly string[]): RawLift[] {
  const rules = rulesFor(policy, placement).reverse();
  const setter = (kind: Target["kind"], key: SettingKey): (typeof rules)[number] | undefined =>
    rules.find((entry) => entry.kind === kind && entry.rule[key] !== undefined);
  const keys = new Set(
    rules.flatMap(({ kind, rule }) => (kind === "group" ? (Object.keys(rule) as SettingKey[]) : [])),
  );
  return [...keys].flatMap((key) => {
    const [group, orgUnit] = [setter("group", key), setter("orgUnit", key)];
    if (!group || !orgUnit || key === "accessReason" || SETTINGS[key].accumulates) return [];
    const [value, limit] = [group.rule[key], orgUnit.rule[key]] as [SettingValue, SettingValue];
    if (!orderOf(key).exceeds(value, limit, domains)) return [];
    return {
      group: group.id,
      orgUnit: orgUnit.id,
      key,
      from: limit,
      to: value,
      restriction: formatValue(limit),
      liftedTo: formatValue(value),
    };
  });
}

/** Every OU restriction that a group lifts once the change is made, the new ones first. */
export async function findLifts(
  crowds: Crowd[],
  { before, after }: { before: Policy; after: Policy },
  names: Names,
): Promise<Counted<Lift>[]> {
  const tally = createTally<RawLift & { isNew: boolean }>();
  await eachInTurns(crowds, ({ placement, emails }) => {
    const lifts = placement.groupIds.length > 0 ? liftsAt(after, placement, names.domains) : [];
    if (lifts.length === 0) return;
    const known = liftsAt(before, placement, names.domains).map((lift) => Object.values(lift).join());
    for (const lift of lifts)
      tally.add({ ...lift, isNew: !known.includes(Object.values(lift).join()) }, emails.length, emails);
  });
  return tally
    .rows()
    .sort((a, b) => Number(b.isNew) - Number(a.isNew))
    .map((lift) => ({
      ...lift,
      group: named(names, { kind: "group", id: lift.group }),
      orgUnit: named(names, { kind: "orgUnit", id: lift.orgUnit }),
    }));
}
