import { resolve } from "@picket/harness/model/policy.ts";
import { stillGranted } from "@picket/server/admin/impact/still-granted.ts";
import { decide } from "@picket/server/rules/decision/decide.ts";
import { diffPolicies } from "@picket/server/rules/policy/diff.ts";
import { applyEdits } from "@picket/server/rules/policy/edits.ts";
import { approvedBy } from "@picket/server/rules/policy/lists.ts";
import { keyOf, rulesOf, targetOf, withoutEmptyRules, withRules } from "@picket/server/rules/policy/policy.ts";
import { agentNamed, resolveSettings } from "@picket/server/rules/policy/resolve.ts";
import { orderOf } from "@picket/server/rules/policy/strictness.ts";
import { coveredRemovals } from "@picket/server/rules/policy/withdrawals.ts";
import { bindPolicyFile } from "@picket/server/rules/policy-file/bind.ts";
import { readPolicyFile } from "@picket/server/rules/policy-file/read.ts";
import { writePolicyFile } from "@picket/server/rules/policy-file/write.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { arbitraryFullWorkspace, OCCASION, PROBES, reach, SOURCES } from "./arbitraries.ts";

const { domains } = OCCASION;
const AGENTS = ["key", "claude", "client-1"];

test("a ceiling never loosens anything, and nothing gets past it", () => {
  let tightened = 0;
  fc.assert(
    fc.property(arbitraryFullWorkspace, ({ policy, names }) => {
      const lifted = { ...policy, ceilings: [] };
      for (const { placement } of names.user.values()) {
        for (const name of AGENTS) {
          const occasion = { ...OCCASION, agent: agentNamed(name) };
          const [capped, free] = [policy, lifted].map((each) => resolveSettings(each, placement, occasion));
          const gains = PROBES.slice(0, 60).map((facts) => reach(capped, facts) - reach(free, facts));
          expect(Math.max(...gains)).toBeLessThanOrEqual(0);
          tightened += Number(Math.min(...gains) < 0);
          const over = (policy.ceilings ?? []).filter(({ id }) => id === name || placement.orgUnitIds.includes(id));
          for (const limit of [free, ...over.map(({ settings }) => settings)]) {
            const exceeded = Object.entries(limit).filter(
              ([key, value]) => !value.remove && orderOf(key).exceeds(capped[key], value, domains),
            );
            expect(exceeded).toEqual([]);
          }
        }
      }
    }),
    { seed: 9, numRuns: 200, unbiased: true },
  );
  expect(tightened).toBeGreaterThan(20);
});

test("after a withdrawal, nobody keeps the entry unless the review named the rule", async () => {
  let kept = 0;
  const withdrawal = fc.tuple(fc.nat(), fc.constantFrom(...SOURCES), fc.constantFrom("remove", "inherit", "plain"));
  await fc.assert(
    fc.asyncProperty(arbitraryFullWorkspace, withdrawal, async ({ policy: capped, names }, [n, entry, state]) => {
      const policy = { ...capped, ceilings: [] };
      const holders = rulesOf(policy);
      const target = targetOf(holders[n % holders.length]);
      const how = state === "plain" ? { kind: "setting", value: [] } : { kind: "entry", entry, state };
      const after = applyEdits(policy, [{ ...how, target, key: "sources" }], String);
      const people = [...names.user.values()].map(({ placement }) => placement);
      const has = (each, placement) =>
        approvedBy("sources", resolveSettings(each, placement, OCCASION).sources, domains)(entry);
      const lost = (placement) =>
        resolveSettings(policy, placement, OCCASION).sources.includes(entry) && !has(after, placement);
      // A removal that a wider entry defeats is refused before any review.
      if (!people.some(lost) || people.some((placement) => coveredRemovals(after, placement, OCCASION).length > 0))
        return;

      const plan = { base: { policy }, after, changes: diffPolicies(policy, after), names, now: OCCASION.now };
      const rows = await stillGranted(
        plan,
        { orgUnitId: null },
        people.map((placement) => ({ placement })),
      );
      const named = new Set(rows.find((row) => row.entry === entry)?.rules.map((rule) => keyOf(rule.target)));
      // With the named rules granting nothing, the entry must be gone for everyone.
      const rules = [{ kind: "orgUnit", id: "root", rule: {} }, ...rulesOf(after)];
      const rest = withRules(
        after,
        rules.map((placed) => (named.has(keyOf(placed)) ? { ...placed, rule: { sources: [] } } : placed)),
      );
      expect(people.filter((placement) => has(rest, placement))).toEqual([]);
      kept += Number(people.some((placement) => has(after, placement)));
    }),
    { seed: 10, numRuns: 3000, unbiased: true },
  );
  expect(kept).toBeGreaterThan(20);
});

test("written as a file, a policy reads back the same, and the harness's model resolves it alike", () => {
  const sorted = (value) => (Array.isArray(value) ? [...new Set(value)].sort() : value);
  fc.assert(
    fc.property(arbitraryFullWorkspace, fc.constantFrom(...AGENTS), ({ policy, names }, client) => {
      const text = writePolicyFile(policy, names, "Heading");
      expect(diffPolicies(withoutEmptyRules(policy), bindPolicyFile(readPolicyFile(text), names).policy)).toEqual([]);
      const file = parse(text);
      for (const { name: email, placement } of names.user.values()) {
        const path = names.orgUnit.get(placement.orgUnitIds.at(-1)).name;
        const groups = new Set(placement.groupIds.map((id) => names.group.get(id).name));
        const { settings: model } = resolve(file, path, groups, { email, now: OCCASION.now.getTime(), client });
        const settings = resolveSettings(policy, placement, { ...OCCASION, agent: agentNamed(client) });
        const outcomes = (each) => PROBES.slice(0, 60).map((facts) => decide(each, facts).outcome);
        expect(outcomes(settings)).toEqual(outcomes(model));
        for (const key of ["agents", "pickDays", "keyDays", "secrets", "writeTo"])
          expect(sorted(settings[key])).toEqual(sorted(model[key]));
      }
    }),
    { seed: 11, numRuns: 150, unbiased: true },
  );
});
