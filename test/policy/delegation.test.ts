import { byOuAdmin, withGiven, withinGiven } from "@picket/server/rules/policy/delegation.ts";
import { diffPolicies } from "@picket/server/rules/policy/diff.ts";
import { applyEdits } from "@picket/server/rules/policy/edits.ts";
import { resolveSettings } from "@picket/server/rules/policy/resolve.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryWorkspace, CHANGES, OCCASION, PROBES, reach, VALUES } from "./arbitraries.ts";

const step = fc.constantFrom(...Object.keys(VALUES)).chain((key) =>
  fc.record({
    bySuperAdmin: fc.boolean(),
    unit: fc.nat(),
    key: fc.constant(key),
    value: fc.option(fc.oneof(VALUES[key], CHANGES[key] ?? VALUES[key]), { freq: 4 }),
  }),
);

test("whatever OU admins and super admins do in turn, no call passes that the super admins' own rules refuse", () => {
  const counts = { accepted: 0, refused: 0, lowered: 0 };
  fc.assert(
    fc.property(
      arbitraryWorkspace,
      fc.array(step, { minLength: 30, maxLength: 60 }),
      ({ policy: start, names }, steps) => {
        const units = [...names.orgUnit.values()].slice(0, 4);
        const open = { service: "on", apiKeys: "on", download: "allow", agents: "any" };
        let policy = { groups: [], orgUnits: { ...start.orgUnits, root: { ...start.orgUnits.root, ...open } } };
        let superAdmins = policy;
        for (const { bySuperAdmin, unit, key, value } of steps) {
          const { id } = units[unit % units.length];
          const edits = [{ kind: "setting", target: { kind: "orgUnit", id }, key, value }];
          const drafted = applyEdits(policy, edits, String);
          const changes = diffPolicies(policy, drafted);
          if (changes.length === 0) continue;
          if (bySuperAdmin) {
            superAdmins = applyEdits(superAdmins, edits, String);
            policy = withinGiven(withGiven(drafted, edits), names, policy);
            counts.lowered += Math.sign(diffPolicies(drafted, policy).length);
          } else {
            const result = byOuAdmin(policy, drafted, changes, names);
            counts[result.broken.length === 0 ? "accepted" : "refused"] += 1;
            if (result.broken.length === 0) policy = result.policy;
          }
        }
        for (const { chain } of names.orgUnit.values()) {
          const [actual, limit] = [policy, superAdmins].map((each) =>
            resolveSettings(each, { orgUnitIds: chain, groupIds: [] }, OCCASION),
          );
          expect(PROBES.find((facts) => reach(actual, facts) > reach(limit, facts))).toBeUndefined();
          expect(actual.maxPicks).toBeLessThanOrEqual(limit.maxPicks);
        }
      },
    ),
    { seed: 3, numRuns: 200 },
  );
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(20);
});
