import { type Db, orgUnits, type SQL, sql, textArray } from "@picket/db";
import { eachInTurns } from "../../platform/each-in-turns.ts";
import { type Placement, type Policy, rulesOf, type Target } from "../../rules/policy/policy.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { aggregate } from "./aggregate.ts";

/** Active people whom none of the policies in question can tell apart. */
export interface Crowd {
  /** With only those OUs and groups that have a rule, and a person's id only if they have one. Equal lists are the same array. */
  placement: Placement;
  /** The access modes for which they have a live Drive grant. */
  grants: Access[];
  userIds: string[];
  emails: string[];
}

/** `groupIds` has spaces between its ids. */
type Row = [id: string, email: string, orgUnitId: string, groupIds: string, grants: number];

const GRANTS: Access[][] = [[], ["picked"], ["sources"], ["picked", "sources"]];

/** `among` is a condition on `users` and their `org_units`. People whose OU is unknown have no policy to change. */
export async function loadPopulation(db: Db, policies: Policy[], among: SQL): Promise<Crowd[]> {
  const rules = policies.flatMap(rulesOf);
  const ruled = (...kinds: Target["kind"][]): Set<string> =>
    new Set(rules.flatMap(({ kind, id }) => (kinds.includes(kind) ? id : [])));
  const [ruledUnits, ruledUsers] = [ruled("orgUnit", "orgUnitCeiling"), ruled("user")];
  // Where most OUs have a rule, crowds are so many and so small that Postgres takes longer to form them than to list people.
  const [[people], units] = await Promise.all([
    aggregate<{ rows: Row[] | null }>(
      db,
      sql`select json_agg(json_build_array(users.id, email, org_units.id,
          array_to_string(array(select id from (select unnest(group_ids) as id) as held where id = any (${textArray(ruled("group"))})), ' '),
          (narrow.user_id is not null)::int + 2 * (wide.user_id is not null)::int)) as rows
        from users join org_units on org_units.id = users.org_unit_id and org_units.deleted_at is null
        left join grants as narrow on narrow.user_id = users.id and narrow.access = 'picked' and narrow.ended_at is null
        left join grants as wide on wide.user_id = users.id and wide.access = 'sources' and wide.ended_at is null
        where status = 'active' and ${among}`,
      "scan",
    ),
    db.select({ id: orgUnits.id, chain: orgUnits.chain }).from(orgUnits),
  ]);

  // OUs that have the same ruled OUs above them share their crowds.
  const branches = new Map<string | undefined, { orgUnitIds: string[]; crowds: Map<string, Crowd> }>();
  const branchOf = new Map(
    units.map(({ id, chain }) => {
      const orgUnitIds = chain.filter((unit) => ruledUnits.has(unit));
      const branch = branches.get(orgUnitIds.at(-1)) ?? { orgUnitIds, crowds: new Map() };
      branches.set(orgUnitIds.at(-1), branch);
      return [id, branch];
    }),
  );
  const memberships = new Map<string, string[]>();
  await eachInTurns(people?.rows ?? [], ([id, email, orgUnitId, groups, grants]) => {
    const branch = branchOf.get(orgUnitId);
    if (!branch) return;
    const userId = ruledUsers.has(id) ? id : undefined;
    const key = userId ?? `${grants} ${groups}`;
    let crowd = branch.crowds.get(key);
    if (!crowd) {
      const groupIds = memberships.get(groups) ?? (groups ? groups.split(" ") : []);
      memberships.set(groups, groupIds);
      const placement = { orgUnitIds: branch.orgUnitIds, groupIds, userId };
      crowd = { placement, grants: GRANTS[grants] ?? [], userIds: [], emails: [] };
      branch.crowds.set(key, crowd);
    }
    crowd.userIds.push(id);
    crowd.emails.push(email);
  });
  return [...branches.values()].flatMap(({ crowds }) => [...crowds.values()]);
}
