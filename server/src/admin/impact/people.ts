import { eachInTurns } from "../../platform/each-in-turns.ts";
import type { Crowd } from "../../records/people/population.ts";
import { formatValue } from "../../rules/policy/describe.ts";
import { sameValue } from "../../rules/policy/diff.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import type { Placement } from "../../rules/policy/policy.ts";
import { applyRules } from "../../rules/policy/resolve.ts";
import { SETTING_KEYS, SETTINGS, type SettingKey, type SettingValue } from "../../rules/policy/settings.ts";
import { orderOf } from "../../rules/policy/strictness.ts";
import { withLabelNames, withoutCommon, wordValues } from "../../rules/policy/word-changes.ts";
import type { Comparison, Shift } from "./cohorts.ts";
import type { Layers } from "./layers.ts";
import { type Counted, createTally } from "./tally.ts";

export interface SettingImpact {
  key: SettingKey;
  /** The agent whose ceiling changes. Null is every agent. */
  agent: string | null;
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

export async function settingImpacts(shifts: Counted<Shift>[], names: Names): Promise<Counted<SettingImpact>[]> {
  const tally = createTally<SettingImpact>(({ key, agent, change, direction }) =>
    [key, agent, change, direction].join("\n"),
  );
  await eachInTurns(shifts, ({ key, agent, from, to, count, examples }) => {
    const exceeds = (a: SettingValue, b: SettingValue): boolean =>
      key !== "accessReason" && orderOf(key).exceeds(a, b, names.domains);
    const [gain, loss] = [exceeds(to, from), exceeds(from, to)];
    const direction = gain && loss ? "both" : gain ? "gain" : loss ? "loss" : "neither";
    tally.add(
      {
        key,
        agent,
        ...withoutCommon(from, to),
        change: wordValues(withLabelNames(names, key, from), withLabelNames(names, key, to)),
        direction,
      },
      count,
      examples,
    );
  });
  return tally.rows();
}

const LIFTABLE = new Set(SETTING_KEYS.filter((key) => key !== "accessReason" && !SETTINGS[key].accumulates));

type RawLift = Pick<Lift, "key" | "from" | "to"> & Record<"group" | "orgUnit", string>;

/** What a ceiling holds down is not lifted, and a person's own rule plays no part. */
function liftsAt(layers: Layers, placement: Placement, domains: readonly string[]): RawLift[] {
  const groups = layers.personal({ ...placement, userId: undefined });
  const { rules, ceilings, settings } = layers.unit(placement);
  // The strongest group comes last. Most of what groups set, no OU has restricted.
  const setters = new Map<SettingKey, { group: string; orgUnit: string }>();
  for (const { id: group, rule } of groups)
    for (const key of Object.keys(rule) as SettingKey[]) {
      const orgUnit = LIFTABLE.has(key) && rules.findLast((above) => key in above.rule)?.id;
      if (orgUnit) setters.set(key, { group, orgUnit });
    }
  if (setters.size === 0) return [];
  const restricted = ceilings.length > 0 ? applyRules(settings, ceilings, domains) : settings;
  const lifted = applyRules(settings, [...groups, ...ceilings], domains);
  const lifts: RawLift[] = [];
  for (const [key, { group, orgUnit }] of setters) {
    const [from, to] = [restricted[key], lifted[key]];
    if (from !== to && orderOf(key).exceeds(to, from, domains)) lifts.push({ group, orgUnit, key, from, to });
  }
  return lifts;
}

/** Every OU restriction that a group lifts once the change is made, the new ones first. */
export async function findLifts(crowds: Crowd[], { layers }: Comparison, names: Names): Promise<Counted<Lift>[]> {
  const tally = createTally<RawLift & { isNew: boolean }>();
  await eachInTurns(crowds, ({ placement, emails }) => {
    const lifts = placement.groupIds.length > 0 ? liftsAt(layers.after, placement, names.domains) : [];
    const known = lifts.length > 0 ? liftsAt(layers.before, placement, names.domains) : [];
    for (const lift of lifts) {
      const old = known.find(({ key }) => key === lift.key);
      const isSame =
        old?.group === lift.group &&
        old.orgUnit === lift.orgUnit &&
        sameValue(old.from, lift.from) &&
        sameValue(old.to, lift.to);
      tally.add({ ...lift, isNew: !isSame }, emails.length, emails);
    }
  });
  return tally
    .rows()
    .sort((a, b) => Number(b.isNew) - Number(a.isNew))
    .map((lift) => ({
      ...lift,
      restriction: formatValue(lift.from),
      liftedTo: formatValue(lift.to),
      group: named(names, { kind: "group", id: lift.group }),
      orgUnit: named(names, { kind: "orgUnit", id: lift.orgUnit }),
    }));
}
