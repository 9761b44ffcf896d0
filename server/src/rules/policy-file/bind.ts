import { MAX_PROBLEMS, nearestMatch, PolicyError, type Problem, quote } from "../policy/error.ts";
import { foldName, type NamedUnit, type Names } from "../policy/names.ts";
import { type Policy, type PolicyTest, withoutEmptyRules } from "../policy/policy.ts";
import type { ReadFile } from "./read.ts";

type Kind = "orgUnit" | "group" | "user";

/** How a file names something deleted whose name no longer leads to it. */
export const DELETED = "deleted:";

const MAX_COMPARISONS = 150_000;

const NOUNS: Record<Kind, string> = { orgUnit: "OU", group: "group", user: "user" };

/** What each name leads to: the live unit, or else the one deleted unit of that name. */
export function indexByName(units: Iterable<NamedUnit>): Map<string, NamedUnit> {
  const index = new Map<string, NamedUnit>();
  for (const [name, namesakes] of Map.groupBy(units, (unit) => foldName(unit.name))) {
    const unit = namesakes.find(({ deleted }) => !deleted) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (unit) index.set(name, unit);
  }
  return index;
}

/** Turns a file's paths and addresses into ids. `names` holds what the file may name, and nothing else. */
export function bindPolicyFile({ file, lineOf }: ReadFile, names: Names): Policy {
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

  const ruled = new Map<string, string>();
  function findOnce(kind: Kind, name: string, path: PropertyKey[]): string | undefined {
    const id = find(kind, name, path);
    const earlier = ruled.get(`${kind} ${id}`);
    if (id && earlier !== undefined)
      problems.push({
        line: lineOf(path),
        message: `${quote(name)} is the same ${NOUNS[kind]} as ${quote(earlier)} above. Merge the two.`,
      });
    ruled.set(`${kind} ${id}`, earlier ?? name);
    return id;
  }

  const orgUnits = Object.entries(file.orgUnits ?? {}).map(([path, rule]) => [
    findOnce("orgUnit", path, ["orgUnits", path]),
    rule,
  ]);
  const groups = (file.groups ?? []).map(({ group, settings }, index) => ({
    groupId: findOnce("group", group, ["groups", index, "group"]) ?? "",
    settings,
  }));
  const tests = (file.tests ?? []).map(({ user, orgUnit = "", ...rest }, index) => {
    const kind = user === undefined ? "orgUnit" : "user";
    return { subject: { kind, id: find(kind, user ?? orgUnit, ["tests", index, kind]) }, ...rest } as PolicyTest;
  });
  if (problems.length > 0) throw new PolicyError("invalid", problems);
  return withoutEmptyRules({ orgUnits: Object.fromEntries(orgUnits), groups, ...(tests.length > 0 && { tests }) });
}
