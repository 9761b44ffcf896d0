import { type Db, sql, textArray } from "@picket/db";
import { loadNames, refsOf } from "../../records/revisions/load-names.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import { foldName, type Names } from "../../rules/policy/names.ts";
import type { Policy } from "../../rules/policy/policy.ts";
import { DELETED } from "../../rules/policy-file/bind.ts";
import { reachesTarget } from "./scope.ts";

/**
 * What a file may name: all that is live, and whatever deleted thing the current policy still mentions. Of users, only
 * the `addresses` given and those in today's policy are loaded, unless one is missing and needs its nearest match.
 */
export async function loadFileNames(db: Db, scope: Scope, current: Policy, addresses: string[]): Promise<Names> {
  const wanted = addresses.map(foldName);
  const refs = refsOf(current);
  const mentioned = textArray(refs.flatMap(({ kind, id }) => (kind === "user" ? id : [])));
  const names = await loadNames(db, refs, {
    orgUnit: sql`deleted_at is null and ${withinScope(scope, sql`id`)}`,
    group: sql`deleted_at is null`,
    user: sql`status <> 'deleted' and email = any(${textArray(wanted)} || array(select email from users where id = any(${mentioned})))`,
  });
  const found = new Set([...names.user.values()].flatMap(({ id, name }) => [name, DELETED + foldName(id)]));
  if (wanted.every((address) => found.has(address))) return names;
  return { ...names, user: (await loadNames(db, refs, { user: sql`status <> 'deleted'` })).user };
}

/** So that not even a nearest match tells an OU admin of anything outside their subtree. */
export function visibleNames(scope: Scope, names: Names): Names {
  if (scope.orgUnitId === null) return names;
  const own = [...names.orgUnit].filter(([id]) => reachesTarget(scope, { kind: "orgUnit", id }, names));
  return { ...names, orgUnit: new Map(own), group: new Map(), user: new Map() };
}
