import { type Db, rowsOf, sql, textArray, workspace } from "@picket/db";
import { eachInTurns } from "../../platform/each-in-turns.ts";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import type { Revision } from "../../records/revisions/policies.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { endingRules } from "../../rules/policy/ending.ts";
import { type NamedTarget, named } from "../../rules/policy/names.ts";
import { type Policy, rulesOf, type Target } from "../../rules/policy/policy.ts";
import { type Rule, SETTING_KEYS, type SettingKey } from "../../rules/policy/settings.ts";
import { writePolicyFile } from "../../rules/policy-file/write.ts";
import { runPolicyTest, type TestResult } from "../../rules/policy-tests/run.ts";
import { loadFileNames } from "./file-names.ts";
import { visiblePolicy } from "./scope.ts";

type NamedRule = NamedTarget & { settings: Rule };

export interface PolicyOverview {
  revision: number;
  paused: { at: Date; by: string | null } | null;
  /** Those that have a rule. `deleted` flags one that Google no longer has. */
  orgUnits: NamedRule[];
  /** Highest priority first. An OU admin gets no groups, people, ceilings or tests. */
  groups: NamedRule[];
  users: NamedRule[];
  ceilings: NamedRule[];
  /** The rules that end within two weeks, soonest first. */
  ending: NamedTarget[];
  tests: TestResult[];
}

export interface TreeUnit {
  id: string;
  /** Null at the top of what the admin may see. */
  parentId: string | null;
  name: string;
  path: string;
  deleted: boolean;
  /** Active people directly in it. */
  people: number;
  overrides: SettingKey[];
}

export async function policyOverview(
  db: Db,
  scope: Scope,
  { revision, policy }: Revision,
  now: Date,
): Promise<PolicyOverview> {
  const [names, [state]] = await Promise.all([loadNames(db, refsOf(policy)), db.select().from(workspace)]);
  const visible = visiblePolicy(scope, policy, names);
  const rules = rulesOf(visible).map((placed) => ({ ...named(names, placed), settings: placed.rule }));
  const sorted = (...kinds: Target["kind"][]): NamedRule[] =>
    rules.filter(({ kind }) => kinds.includes(kind)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const tests: TestResult[] = [];
  await eachInTurns(visible.tests ?? [], (test) => tests.push(runPolicyTest(policy, test, names, now)));
  return {
    revision,
    paused: state?.pausedAt ? { at: state.pausedAt, by: state.pausedBy } : null,
    orgUnits: sorted("orgUnit"),
    groups: rules.filter(({ kind }) => kind === "group"),
    users: sorted("user"),
    ceilings: sorted("orgUnitCeiling", "agentCeiling"),
    ending: endingRules(visible, now).map((rule) => named(names, rule)),
    tests,
  };
}

/** Flat, parents first. A deleted OU stays while it, or one below it, has a rule. */
export async function orgUnitTree(db: Db, scope: Scope, policy: Policy): Promise<TreeUnit[]> {
  const units = await rowsOf<Omit<TreeUnit, "overrides">>(
    db,
    sql`select id, case when id is distinct from ${scope.orgUnitId} then parent_id end as "parentId", name, path,
        deleted_at is not null as deleted, coalesce(people, 0) as people
      from org_units left join (
        select org_unit_id as id, count(*)::int as people from users where status = 'active' group by 1
      ) as counted using (id)
      where ${withinScope(scope, sql`id`)} and (deleted_at is null or id in (
        select unnest(chain) from org_units where deleted_at is not null and id = any (${textArray(Object.keys(policy.orgUnits))})))
      order by cardinality(chain), lower(name), id`,
  );
  return units.map((unit) => {
    const rule = policy.orgUnits[unit.id];
    return { ...unit, overrides: rule ? SETTING_KEYS.filter((key) => key in rule) : [] };
  });
}

/** The policy as a file that, applied, changes nothing. An OU admin's holds their subtree alone. */
export async function policyAsFile(db: Db, scope: Scope, { revision, policy }: Revision): Promise<string> {
  const names = await loadFileNames(db, scope, policy, []);
  return writePolicyFile(visiblePolicy(scope, policy, names), names, `Picket policy, revision ${revision}`);
}
