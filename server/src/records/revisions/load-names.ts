import { type Db, labels, rowsOf, type SQL, sql, textArray, workspace } from "@picket/db";
import type { Change } from "../../rules/policy/diff.ts";
import { type NamedUnit, type Names, unitKindOf } from "../../rules/policy/names.ts";
import { type Policy, rulesOf, type Target } from "../../rules/policy/policy.ts";

type Ref = Pick<Target, "kind" | "id">;

type UnitKind = "orgUnit" | "group" | "user";

/** Conditions for more rows than those referred to. */
type Extra = Partial<Record<UnitKind, SQL>>;

export function refsOf(policy: Policy): Ref[] {
  const delegated = Object.keys(policy.given ?? {}).map((id): Ref => ({ kind: "orgUnit", id }));
  return [...rulesOf(policy), ...delegated, ...(policy.tests ?? []).map(({ subject }) => subject)];
}

export function refsOfChanges(changes: Change[]): Ref[] {
  return changes.flatMap((change): Ref[] => {
    if (change.kind === "groupOrder") return [...change.from, ...change.to].map((id) => ({ kind: "group", id }));
    return [change.kind === "test" ? change.test.subject : change.target];
  });
}

export async function loadNames(db: Db, refs: Ref[], extra: Extra = {}): Promise<Names> {
  async function load<Row>(kind: UnitKind, select: SQL): Promise<(Row & NamedUnit)[]> {
    const ids = new Set(refs.flatMap((ref) => (unitKindOf(ref.kind) === kind ? ref.id : [])));
    if (ids.size === 0 && !extra[kind]) return [];
    return rowsOf(db, sql`${select} where id = any(${textArray([...ids])}) or ${extra[kind] ?? sql`false`}`);
  }
  const byId = <Row extends NamedUnit>(rows: Row[]): Map<string, Row> => new Map(rows.map((row) => [row.id, row]));

  const [orgUnits, groups, users, [settings], known] = await Promise.all([
    load<{ chain: string[] }>(
      "orgUnit",
      sql`select id, path as name, deleted_at is not null as deleted, chain from org_units`,
    ),
    load("group", sql`select id, email as name, deleted_at is not null as deleted from groups`),
    load<{ orgUnitIds: string[] | null; groupIds: string[] }>(
      "user",
      sql`select id, email as name, status = 'deleted' as deleted, group_ids as "groupIds",
        (select chain from org_units as own where own.id = org_unit_id and deleted_at is null) as "orgUnitIds" from users`,
    ),
    db.select({ domains: workspace.domains }).from(workspace),
    refs.length > 0 ? db.select({ id: labels.id, name: labels.name }).from(labels) : [],
  ]);
  const placed = users.map(({ orgUnitIds, groupIds, ...user }) => ({
    ...user,
    placement: orgUnitIds ? { orgUnitIds, groupIds, userId: user.id } : undefined,
  }));
  return {
    orgUnit: byId(orgUnits),
    group: byId(groups),
    user: byId(placed),
    domains: settings?.domains ?? [],
    labels: known,
  };
}
