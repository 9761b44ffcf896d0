import { decide } from "@picket/server/rules/decision/decide.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { ANY_READER } from "@picket/server/rules/decision/questions.ts";
import { byOuAdmin, withGiven, withinGiven } from "@picket/server/rules/policy/delegation.ts";
import { diffPolicies } from "@picket/server/rules/policy/diff.ts";
import { applyEdits } from "@picket/server/rules/policy/edits.ts";
import { resolveSettings } from "@picket/server/rules/policy/resolve.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryWorkspace, OCCASION, VALUES } from "./arbitraries.ts";

const probe = fc.record({
  operation: fc.constantFrom("get", "read", "download", "permissions", "update", "create"),
  agent: fc.constantFrom(
    { kind: "key" },
    ...["claude", "client-1", "other"].map((clientId) => ({ kind: "oauth", clientId, presets: [] })),
  ),
  address: fc.constantFrom("10.1.2.3", "10.1.9.9", "10.9.9.9", "8.8.8.8", "2001:db8::1"),
  usage: fc.record({ calls: fc.constantFrom(1, 1, 500, 5000), files: fc.constantFrom(0, 0, 500, 5000) }),
  pick: fc.constantFrom("none", { ageDays: 0 }, { ageDays: 0 }, { ageDays: 40 }, { ageDays: 100 }),
  mimeType: fc.constantFrom("text/plain", "text/csv", "image/png", "image/gif"),
  found: fc.subarray(["secret", "legal"], { maxLength: 1 }),
  // Shared drives are left out: an OU admin may add those.
  source: fc.constantFrom(
    { kind: "my-drive" },
    ...["example.com", "partner.test", "other.test"].map((domain) => ({
      kind: "shared",
      domain,
      internal: domain === "example.com",
    })),
  ),
});

const PROBES = fc.sample(probe, { seed: 2, numRuns: 400 }).map(({ pick, mimeType, found, source, ...caller }) => ({
  caller: { ...ANY_READER, ...caller },
  pick,
  drive: { ...plainFacts(mimeType, source, []), labels: { asked: ["secret", "legal"], found } },
}));

const reach = (settings, facts) => ({ allowed: 2, approval_required: 1 })[decide(settings, facts).outcome] ?? 0;

const step = fc.constantFrom(...Object.keys(VALUES)).chain((key) =>
  fc.record({
    bySuperAdmin: fc.boolean(),
    unit: fc.nat(),
    key: fc.constant(key),
    value: fc.option(VALUES[key], { freq: 4 }),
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
