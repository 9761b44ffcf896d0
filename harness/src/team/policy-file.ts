import { PolicyError, type ReadFile, readPolicyFile, testPolicyFile } from "@picket/server";
import { BadInput } from "../input/bad-input.ts";
import { readInputText } from "../input/read-input.ts";
import type { Coverage } from "../model/coverage.ts";
import { type Policy, rulesOf } from "../model/policy.ts";
import { addressesOf, createModel } from "../model/state.ts";
import { findingsOf, type RunResult, type ScenarioResult } from "../run/results.ts";
import { withoutTests } from "../scenario/references.ts";
import { domainOf } from "../world/addresses.ts";
import type { World } from "../world/schema.ts";

/** The policy file that a team deploys. */
export interface TeamPolicy extends ReadFile {
  path: string;
  /** Without its tests. */
  policy: Policy;
}

export interface Placement {
  orgUnit: string;
  groups: string[];
}

const MAX_GUESSES = 500;

function asBadInput<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    throw new BadInput(error.problems.map(({ line, message }) => ({ file, line, path: "", message })));
  }
}

/** `path` is what messages call it. Throws `BadInput`. */
export function parseTeamPolicy(source: string | object, path: string): TeamPolicy {
  const read = asBadInput(path, () => readPolicyFile(source));
  return { ...read, path, policy: withoutTests(read) };
}

export const loadTeamPolicy = async (path: string): Promise<TeamPolicy> =>
  parseTeamPolicy(await readInputText(path), path);

/** Every name that the file mentions. */
export function namesIn({ file, policy }: TeamPolicy): {
  orgUnits: string[];
  groups: string[];
  users: string[];
  domains: string[];
} {
  const tests = file.tests ?? [];
  const groups = (file.groups ?? []).map(({ group }) => group.toLowerCase());
  const users = [...new Set([...tests, ...(policy.users ?? [])].flatMap(({ user }) => user?.toLowerCase() ?? []))];
  const domains = [...new Set([...users, ...groups].map(domainOf))];
  return {
    orgUnits: [
      ...new Set([
        "/",
        ...Object.keys(file.orgUnits ?? {}),
        ...[...tests, ...(policy.ceilings ?? [])].flatMap(({ orgUnit }) => orgUnit ?? []),
      ]),
    ],
    groups,
    users,
    domains: domains.length > 0 ? domains : ["example.com"],
  };
}

function testWith(
  team: TeamPolicy,
  place: (email: string) => Placement,
  domains?: string[],
): ReturnType<typeof testPolicyFile>["results"] {
  const names = namesIn(team);
  const users = names.users.map((email) => ({ email, ...place(email) }));
  return asBadInput(team.path, () => testPolicyFile(team.file, { ...names, users, domains: domains ?? names.domains }))
    .results;
}

/** A policy file does not say where the users of its tests are. This puts each in the first place that suits their tests. */
export function guessPlacements(team: TeamPolicy, emails: string[]): Map<string, Placement> {
  const { orgUnits, groups } = namesIn(team);
  const places = [[], ...groups.map((group) => [group])].flatMap((within) =>
    orgUnits.map((orgUnit) => ({ orgUnit, groups: within })),
  );
  const best = new Map(emails.map((email) => [email, { place: places[0] as Placement, failures: Infinity }]));
  for (const place of places.slice(0, MAX_GUESSES)) {
    if (best.values().every(({ failures }) => failures === 0)) break;
    const results = testWith(team, () => place);
    for (const [email, so] of best) {
      const failures = results.filter(
        ({ status }, index) => status !== "passed" && team.file.tests?.[index]?.user?.toLowerCase() === email,
      ).length;
      if (failures < so.failures) best.set(email, { place, failures });
    }
  }
  return new Map([...best].map(([email, { place }]) => [email, place]));
}

export const wordPlacement = ({ orgUnit, groups }: Placement): string => [orgUnit, ...groups].join(" and ");

/** The file's own tests, with each user where the first world that has them puts them. */
export function runPolicyTests(team: TeamPolicy, worlds: World[]): ScenarioResult {
  const started = performance.now();
  const { users, domains } = namesIn(team);
  const known = new Map<string, Placement>();
  for (const world of worlds) {
    const model = createModel({ world, agents: {} });
    for (const user of world.users.filter(({ email }) => users.includes(email) && !known.has(email)))
      known.set(user.email, {
        orgUnit: user.orgUnit,
        groups: [...addressesOf(model, user)].filter((address) => address in world.groups),
      });
  }
  const guessed = guessPlacements(
    team,
    users.filter((email) => !known.has(email)),
  );
  const place = (email: string): Placement => (known.get(email) ?? guessed.get(email)) as Placement;
  const ours = [...new Set([...domains, ...worlds.flatMap((world) => [world.domain, ...world.domains])])];

  const cases = testWith(team, place, ours).map(({ text, status, actual }, index) => {
    const test = team.file.tests?.[index];
    const where = test?.user
      ? ` ${test.user} is ${known.has(test.user.toLowerCase()) ? "" : "taken to be "}in ${wordPlacement(place(test.user.toLowerCase()))}.`
      : "";
    const findings = findingsOf("outcome", [
      status !== "passed" && `Expected ${test?.expect}, but the policy gives ${actual}.${where}`,
    ]);
    return {
      name: text,
      step: index + 1,
      line: team.lineOf(["tests", index]),
      expected: test?.expect,
      actual: actual ?? status,
      findings,
      ms: 0,
    };
  });
  const guesses = [...guessed].map(([email, at]) => `${email} in ${wordPlacement(at)}`);
  return {
    name: `The policy's own tests${guesses.length > 0 ? ` (in no world, so guessed: ${guesses.join("; ")})` : ""}`,
    file: team.path,
    tags: [],
    cases,
    ms: performance.now() - started,
  };
}

export function reportCoverage({ path, policy, lineOf }: TeamPolicy, coverage: Coverage): RunResult["policy"] {
  const unexercised = coverage.unexercised().map(({ unit, setting }) => {
    const places = (["groups", "users", "ceilings"] as const).flatMap((section) => {
      const index = rulesOf({ [section]: policy[section] }).findIndex(([name]) => name === unit);
      return index < 0 ? [] : [[section, index, "settings", setting]];
    });
    return { unit, setting, line: lineOf(places[0] ?? ["orgUnits", unit, setting]) };
  });
  return { file: path, rules: coverage.rules, unexercised };
}

/** Each unexercised rule as a failed case, so that every report shows why the run failed. */
export function coverageAsCases({ file, unexercised }: NonNullable<RunResult["policy"]>): ScenarioResult {
  const findings = findingsOf("outcome", [
    "No scenario exercised this rule. Add a call that would end otherwise without it, or remove the rule.",
  ]);
  const cases = unexercised.map(({ unit, setting, line }, index) => ({
    name: `${unit}: ${setting}`,
    step: index + 1,
    line,
    findings,
    ms: 0,
  }));
  const covered = { name: "No rule is left over", step: 1, findings: [], ms: 0 };
  return { name: "Every rule is exercised", file, tags: [], cases: cases.length > 0 ? cases : [covered], ms: 0 };
}
