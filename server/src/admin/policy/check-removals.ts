import { type Db, sql } from "@picket/db";
import { eachInTurns } from "../../platform/each-in-turns.ts";
import { loadPopulation } from "../../records/people/population.ts";
import { grantedBy, LIST_KEYS, removedBy, widerEntry } from "../../rules/policy/lists.ts";
import { type Names, placementUnder } from "../../rules/policy/names.ts";
import { keyOf, type PlacedRule, type Policy, rulesOf } from "../../rules/policy/policy.ts";
import { agentNamed } from "../../rules/policy/resolve.ts";
import { DEFAULT_SETTINGS } from "../../rules/policy/settings.ts";
import { type CoveredRemoval, coveredRemovals } from "../../rules/policy/withdrawals.ts";
import type { Finding } from "./check-entries.ts";

/** The rules that remove an entry whose wider one is approved anywhere. Usually there is none. */
function suspectsIn(policy: Policy, domains: readonly string[]): PlacedRule[] {
  const rules = rulesOf(policy);
  const suspects = LIST_KEYS.flatMap((key) => {
    const granted = new Set<string | undefined>(
      [DEFAULT_SETTINGS, ...rules.map(({ rule }) => rule)].flatMap((rule) => grantedBy(rule[key])),
    );
    return rules.filter(({ rule }) =>
      removedBy(rule[key]).some((entry) => granted.has(widerEntry(key, entry, domains))),
    );
  });
  return [...new Set(suspects)];
}

/** Finds each removal that this change leaves covered by a wider entry, for anyone at all. */
export async function checkRemovals(
  db: Db,
  before: Policy,
  after: Policy,
  names: Names,
  now: Date,
): Promise<Finding[]> {
  const { domains } = names;
  const suspects = suspectsIn(after, domains);
  const placements = suspects.flatMap((rule) => placementUnder(rule, names) ?? []);
  // What a group's or a ceiling's removal meets differs from person to person.
  if (suspects.some(({ kind }) => kind !== "orgUnit" && kind !== "user"))
    for (const { placement } of await loadPopulation(db, [before, after], sql`true`)) placements.push(placement);
  const agents = [undefined, ...suspects.flatMap(({ kind, id }) => (kind === "agentCeiling" ? agentNamed(id) : []))];

  const findings = new Map<string, Finding>();
  const topic = ({ target, key, entry }: CoveredRemoval): string => `${keyOf(target)} ${key} ${entry}`;
  for (const agent of agents)
    await eachInTurns(placements, (placement) => {
      const covered = coveredRemovals(after, placement, { now, domains, agent }).filter(
        (each) => !findings.has(topic(each)),
      );
      // One that the directory brought about must not block an unrelated change.
      const known = new Set(
        covered.length > 0 ? coveredRemovals(before, placement, { now, domains, agent }).map(topic) : [],
      );
      for (const removal of covered.filter((each) => !known.has(topic(each)))) {
        const { target, key, entry, wider } = removal;
        const remedy =
          wider === "any" ? "Give a plain list of the agents that stay" : `Remove ${wider} too, and add what stays`;
        const message = `It removes ${entry}, which ${wider} would still cover. ${remedy}, or drop the removal.`;
        findings.set(topic(removal), { target, key, message, severity: "error" });
      }
    });
  return [...findings.values()];
}
