import type { Crowd } from "../../records/people/population.ts";
import { changedKeys } from "../../rules/policy/diff.ts";
import type { Policy } from "../../rules/policy/policy.ts";
import { resolveSettings } from "../../rules/policy/resolve.ts";
import type { Access, SettingKey, Settings } from "../../rules/policy/settings.ts";
import { eachInTurns } from "./each-in-turns.ts";

/** People whose settings go from the same values to the same values. */
export interface Cohort {
  before: Settings;
  after: Settings;
  changed: SettingKey[];
  grants: Access[];
  userIds: string[];
  emails: string[];
}

/** Those whom a change touches. The `dormant` have the service off before and after, so they are only counted. */
export async function findCohorts(
  crowds: Crowd[],
  policies: { before: Policy; after: Policy },
): Promise<{ cohorts: Cohort[]; dormant: number }> {
  const cohorts = new Map<string, Cohort>();
  let dormant = 0;
  await eachInTurns(crowds, ({ placement, grants, userIds, emails }) => {
    const before = resolveSettings(policies.before, placement);
    const after = resolveSettings(policies.after, placement);
    const changed = changedKeys(before, after);
    if (changed.length === 0) return;
    if (before.service === "off" && after.service === "off") {
      dormant += userIds.length;
      return;
    }
    const key = JSON.stringify([Object.values(before), changed, changed.map((name) => after[name]), grants]);
    const cohort = cohorts.get(key) ?? { before, after, changed, grants, userIds: [], emails: [] };
    cohorts.set(key, cohort);
    for (const id of userIds) cohort.userIds.push(id);
    for (const email of emails) cohort.emails.push(email);
  });
  return { cohorts: [...cohorts.values()], dormant };
}
