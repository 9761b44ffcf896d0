import { and, type Db, eq, orgUnits, roles, type SQL, sql, users, workspace } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import type { Placement, Policy } from "../../rules/policy/policy.ts";
import { type Occasion, resolveSettings } from "../../rules/policy/resolve.ts";
import type { Settings } from "../../rules/policy/settings.ts";
import { type PolicyStore, revisionInForce } from "../revisions/policies.ts";
import { type Role, type Scope, withinScope } from "../roles/admin.ts";

export interface Person extends Pick<typeof users.$inferSelect, "id" | "email" | "name" | "status" | "lastSignInAt"> {
  orgUnitId: string | null;
  orgUnitPath: string | null;
  role: Role | null;
  connected: boolean;
  picks: number;
  agents: number;
}

/** In order of address. What is counted is counted for the page alone. */
export function selectPeople(db: Db, where: SQL | undefined, limit: number, sparse = false): Promise<Person[]> {
  // When few rows may match, one pass over the table beats visiting them all in the index's order.
  const email = sparse ? sql`${users.email} || ''` : users.email;
  const page = db.select().from(users).where(where).orderBy(email, users.id).limit(limit).as("page");
  return db
    .select({
      id: page.id,
      email: page.email,
      name: page.name,
      status: page.status,
      lastSignInAt: page.lastSignInAt,
      orgUnitId: page.orgUnitId,
      orgUnitPath: orgUnits.path,
      role: roles.role,
      connected: sql<boolean>`(select count(*) > 0 from grants where user_id = page.id and ended_at is null)`,
      picks: sql<number>`(select count(*)::int from picks where user_id = page.id)`,
      agents: sql<number>`(select count(*)::int from agents where user_id = page.id and revoked_at is null)`,
    })
    .from(page)
    .leftJoin(orgUnits, eq(orgUnits.id, page.orgUnitId))
    .leftJoin(roles, eq(roles.userId, page.id))
    .orderBy(page.email, page.id);
}

/** Someone outside an OU admin's subtree gets the same answer as nobody at all. */
export async function personInScope(db: Db, scope: Scope, userId: string): Promise<Person> {
  const [person] = await selectPeople(db, and(eq(users.id, userId), withinScope(scope, users.orgUnitId)), 1);
  if (person) return person;
  throw new RequestError(
    "not_found",
    "There is no such person among those that you may see. Search for them under People.",
  );
}

export async function policyInForce({ db, policies }: PolicyStore): Promise<Policy> {
  return policies.at(await revisionInForce(db));
}

/** By the stored directory, for showing and never for deciding. Undefined while the person's OU is unknown. */
export async function storedSettings(
  services: PolicyStore,
  userId: string,
): Promise<{ policy: Policy; placement: Placement; occasion: Occasion; settings: Settings } | undefined> {
  const [policy, [row]] = await Promise.all([
    policyInForce(services),
    services.db
      .select({ orgUnitIds: orgUnits.chain, groupIds: users.groupIds, domains: workspace.domains })
      .from(users)
      .crossJoin(workspace)
      .innerJoin(orgUnits, and(eq(orgUnits.id, users.orgUnitId), sql`${orgUnits.deletedAt} is null`))
      .where(eq(users.id, userId)),
  ]);
  if (!row) return undefined;
  const { domains, ...place } = row;
  const [placement, occasion] = [
    { ...place, userId },
    { now: services.now(), domains },
  ];
  return { policy, placement, occasion, settings: resolveSettings(policy, placement, occasion) };
}
