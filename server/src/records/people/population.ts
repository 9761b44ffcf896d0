import { type Db, type SQL, sql, textArray } from "@picket/db";
import type { Placement, Policy } from "../../rules/policy/policy.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { aggregate } from "./aggregate.ts";

/** Active people whom none of the policies in question can tell apart. */
export interface Crowd {
  /** With only those OUs and groups that have a rule. */
  placement: Placement;
  /** The access modes for which they have a live Drive grant. */
  grants: Access[];
  userIds: string[];
  emails: string[];
}

interface Row {
  orgUnitIds: string[];
  groupIds: string[];
  grants: number;
  userIds: string[];
  emails: string[];
}

const GRANTS: Access[][] = [[], ["picked"], ["sources"], ["picked", "sources"]];

/** `among` is a condition on `users` and their `org_units`. People whose OU is unknown have no policy to change. */
export async function loadPopulation(db: Db, policies: Policy[], among: SQL): Promise<Crowd[]> {
  const ruledUnits = textArray(policies.flatMap(({ orgUnits }) => Object.keys(orgUnits)));
  const ruledGroups = textArray(policies.flatMap(({ groups }) => groups.map(({ groupId }) => groupId)));
  const rows = await aggregate<Row>(
    db,
    sql`
      with units as materialized (
        select id, chain, array(select unit from unnest(chain) as unit where unit = any (${ruledUnits})) as ruled
        from org_units where deleted_at is null
      )
      select to_json(ruled) as "orgUnitIds", to_json(groups) as "groupIds", grants,
        json_agg(id) as "userIds", json_agg(email) as emails
      from (
        select users.id, email, ruled, (narrow.user_id is not null)::int + 2 * (wide.user_id is not null)::int as grants,
          array(select id from (select unnest(group_ids) as id) as held where id = any (${ruledGroups})) as groups
        from users join units as org_units on org_units.id = users.org_unit_id
        left join grants as narrow on narrow.user_id = users.id and narrow.access = 'picked' and narrow.ended_at is null
        left join grants as wide on wide.user_id = users.id and wide.access = 'sources' and wide.ended_at is null
        where status = 'active' and ${among}
      ) as placed group by ruled, groups, grants`,
    "scan",
  );
  return rows.map(({ orgUnitIds, groupIds, grants, userIds, emails }) => ({
    placement: { orgUnitIds, groupIds },
    grants: GRANTS[grants] ?? [],
    userIds,
    emails,
  }));
}
