import type { Crowd } from "../../records/people/population.ts";
import { formatValue } from "../../rules/policy/describe.ts";
import { sameValue } from "../../rules/policy/diff.ts";
import { type NamedTarget, type Names, named } from "../../rules/policy/names.ts";
import { isCeiling, type Placement, type Policy, type Target } from "../../rules/policy/policy.ts";
import { applyRules, type Occasion, rulesFor } from "../../rules/policy/resolve.ts";
import {
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type SettingValue,
} from "../../rules/policy/settings.ts";
import { orderOf } from "../../rules/policy/strictness.ts";
import { withLabelNames, withoutCommon, wordValues } from "../../rules/policy/word-changes.ts";
import type { Comparison, Shift } from "./cohorts.ts";
import { eachInTurns } from "./each-in-turns.ts";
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

type RawLift = Pick<Lift, "key" | "from" | "to"> & Record<"group" | "orgUnit", string>;

/** `keys` are those that some group and some OU both set. What a ceiling holds down is not lifted. */
function liftsAt(policy: Policy, placement: Placement, keys: SettingKey[], occasion: Occasion): RawLift[] {
  const { domains } = occasion;
  const rules = rulesFor(policy, placement, occasion);
  const setter = (kind: Target["kind"], key: SettingKey): string | undefined =>
    rules.findLast((placed) => placed.kind === kind && placed.rule[key] !== undefined)?.id;
  const valueWith = (key: SettingKey, ...kinds: Target["kind"][]): SettingValue => {
    const chosen = rules.filter(({ kind, rule }) => key in rule && (kinds.includes(kind) || isCeiling(kind)));
    return applyRules(DEFAULT_SETTINGS, chosen, domains)[key];
  };
  const lifts: RawLift[] = [];
  for (const key of keys) {
    const group = setter("group", key);
    const orgUnit = group && setter("orgUnit", key);
    if (!group || !orgUnit) continue;
    const [from, to] = [valueWith(key, "orgUnit"), valueWith(key, "orgUnit", "group")];
    if (orderOf(key).exceeds(to, from, domains)) lifts.push({ group, orgUnit, key, from, to });
  }
  return lifts;
}

/** Every OU restriction that a group lifts once the change is made, the new ones first. */
export async function findLifts(
  crowds: Crowd[],
  { before, after, occasion }: Comparison,
  names: Names,
): Promise<Counted<Lift>[]> {
  const unitRules = Object.values(after.orgUnits);
  const keys = SETTING_KEYS.filter((key) => key !== "accessReason" && !SETTINGS[key].accumulates).filter(
    (key) => after.groups.some(({ settings }) => key in settings) && unitRules.some((rule) => key in rule),
  );
  const lifting = new Set(
    after.groups.flatMap(({ groupId, settings }) => (keys.some((key) => key in settings) ? groupId : [])),
  );
  const tally = createTally<RawLift & { isNew: boolean }>();
  await eachInTurns(crowds, ({ placement, emails }) => {
    if (!placement.groupIds.some((id) => lifting.has(id))) return;
    for (const lift of liftsAt(after, placement, keys, occasion)) {
      const [old] = liftsAt(before, placement, [lift.key], occasion);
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
