import { originsOf, resolveSettings, rulesFor } from "@picket/server/rules/policy/resolve.ts";
import { DEFAULT_SETTINGS, SETTING_KEYS } from "@picket/server/rules/policy/settings.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryWorkspace, OCCASION } from "./arbitraries.ts";

/** One setting at a time, from the person upwards, as the manual words it. */
function model(policy, parents, unit, groupIds, key) {
  const setters = [];
  for (const { groupId, settings } of policy.groups)
    if (groupIds.includes(groupId) && key in settings) setters.push([`group ${groupId}`, settings[key]]);
  for (let id = unit; id !== undefined; id = parents[id])
    if (key in (policy.orgUnits[id] ?? {})) setters.push([`orgUnit ${id}`, policy.orgUnits[id][key]]);
  if (key.startsWith("blocked") || key === "patterns")
    return { value: [...new Set(setters.flatMap(([, list]) => list))].sort(), from: setters.map(([from]) => from) };
  return setters.length > 0
    ? { value: setters[0][1], from: [setters[0][0]] }
    : { value: DEFAULT_SETTINGS[key], from: [] };
}

test("settings and their origins agree with a naive model on random trees and groups", () => {
  fc.assert(
    fc.property(arbitraryWorkspace, fc.infiniteStream(fc.boolean()), ({ policy, parents, names }, coins) => {
      for (const { id, chain } of names.orgUnit.values()) {
        const groupIds = [...names.group.keys()].filter(() => coins.next().value);
        const placement = { orgUnitIds: chain, groupIds };
        const [settings, origins] = [
          resolveSettings(policy, placement, OCCASION),
          originsOf(rulesFor(policy, placement, OCCASION), OCCASION.domains),
        ];
        const actual = SETTING_KEYS.map((key) => ({
          value: key.startsWith("blocked") ? settings[key].toSorted() : settings[key],
          from: origins[key].map((origin) => `${origin.kind} ${origin.id}`).reverse(),
        }));
        expect(actual).toEqual(SETTING_KEYS.map((key) => model(policy, parents, id, groupIds, key)));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
