import { MAX_PROBLEMS, nearestMatch, PolicyError, type Problem, quote } from "../policy/error.ts";
import { foldName, type NamedUnit, type Names, NOUNS, unitKindOf } from "../policy/names.ts";
import {
  EMPTY_POLICY,
  isCeiling,
  keyOf,
  type PlacedRule,
  type Policy,
  type PolicyTest,
  type Target,
  withRules,
} from "../policy/policy.ts";
import type { Rule, SettingKey } from "../policy/settings.ts";
import type { LineOf } from "./lines.ts";
import type { ReadFile } from "./read.ts";

type Kind = "orgUnit" | "group" | "user";

/** How a file names something deleted whose name no longer leads to it. */
export const DELETED = "deleted:";

const MAX_COMPARISONS = 150_000;

/** What each name leads to: the live unit, or else the one deleted unit of that name. */
export function indexByName(units: Iterable<NamedUnit>): Map<string, NamedUnit> {
  const index = new Map<string, NamedUnit>();
  for (const [name, namesakes] of Map.groupBy(units, (unit) => foldName(unit.name))) {
    const unit = namesakes.find(({ deleted }) => !deleted) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (unit) index.set(name, unit);
  }
  return index;
}

export interface BoundFile {
  policy: Policy;
  /** The line on which the file gives a rule, or one of its settings. */
  lineOfRule(target: Target, key?: SettingKey): ReturnType<LineOf>;
}

/** Turns a file's paths and addresses into ids. `names` holds what the file may name, and nothing else. */
export function bindPolicyFile({ file, lineOf }: ReadFile, names: Names): BoundFile {
  const problems: Problem[] = [];
  let comparisons = 0;
  const indexes = {
    orgUnit: indexByName(names.orgUnit.values()),
    group: indexByName(names.group.values()),
    user: indexByName(names.user.values()),
  };

  function find(kind: Kind, name: string, path: PropertyKey[]): string | undefined {
    const unit = name.startsWith(DELETED)
      ? names[kind].get(name.slice(DELETED.length))
      : indexes[kind].get(foldName(name));
    if (unit) return unit.id;
    const unknown = `Unknown ${NOUNS[kind]} ${quote(name)}.`;
    // A search through a large directory takes a while, so only the first mistakes get one.
    if (problems.length >= MAX_PROBLEMS || comparisons > MAX_COMPARISONS)
      problems.push({ line: lineOf(path), message: unknown });
    else {
      const live = [...names[kind].values()].flatMap((other) => (other.deleted ? [] : other.name));
      comparisons += live.length;
      problems.push({
        line: lineOf(path),
        message: `${unknown}${nearestMatch(name, live)} If it is new, sync the directory first.`,
      });
    }
    return undefined;
  }

  const rules = new Map<string, PlacedRule & { name: string; path: PropertyKey[] }>();
  function add(kind: Target["kind"], name: string, path: PropertyKey[], rule: Rule, until?: string): void {
    const unitKind = unitKindOf(kind);
    const id = unitKind ? find(unitKind, name, path) : name;
    if (id === undefined) return;
    const placed = { kind, id, until, rule, name, path: kind === "orgUnit" ? path : [...path.slice(0, 2), "settings"] };
    const earlier = rules.get(keyOf(placed));
    // All ceilings apply, so two on one thing clash only where both give the same setting.
    if (earlier && !(isCeiling(kind) && Object.keys(rule).every((key) => !(key in earlier.rule))))
      problems.push({
        line: lineOf(path),
        message: `${quote(name)} is the same ${unitKind ? NOUNS[unitKind] : "agent"} as ${quote(earlier.name)} above. Merge the two.`,
      });
    else rules.set(keyOf(placed), { ...placed, rule: { ...earlier?.rule, ...rule } });
  }

  for (const [path, rule] of Object.entries(file.orgUnits ?? {})) add("orgUnit", path, ["orgUnits", path], rule);
  for (const [n, { group, until, settings }] of file.groups?.entries() ?? [])
    add("group", group, ["groups", n, "group"], settings, until);
  for (const [n, { user, until, settings }] of file.users?.entries() ?? [])
    add("user", user, ["users", n, "user"], settings, until);
  for (const [n, { orgUnit, agent = "", settings }] of file.ceilings?.entries() ?? [])
    add(orgUnit ? "orgUnitCeiling" : "agentCeiling", orgUnit ?? agent, ["ceilings", n], settings);
  const tests = (file.tests ?? []).map(({ user, orgUnit = "", ...rest }, index) => {
    const kind = user === undefined ? "orgUnit" : "user";
    return { subject: { kind, id: find(kind, user ?? orgUnit, ["tests", index, kind]) }, ...rest } as PolicyTest;
  });
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return {
    policy: withRules({ ...EMPTY_POLICY, ...(tests.length > 0 && { tests }) }, rules.values()),
    lineOfRule(target, key) {
      const path = rules.get(keyOf(target))?.path;
      return path && lineOf(key ? [...path, key] : path);
    },
  };
}
