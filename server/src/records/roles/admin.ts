import { and, type Db, eq, roles, type SQL, sql } from "@picket/db";
import { notFrozen } from "../freezes/frozen.ts";

/** The roles that a person can hold. */
export const ROLES = ["super_admin", "ou_admin", "auditor"] as const;
export type PersonRole = (typeof ROLES)[number];

/** A policy editor may get, plan and apply the policy file, and nothing else. */
export const TOKEN_ROLES = [...ROLES, "policy_editor"] as const;
export type Role = (typeof TOKEN_ROLES)[number];

export const ROLE_NAMES: Record<Role, string> = {
  super_admin: "a super admin",
  ou_admin: "an OU admin",
  auditor: "an auditor",
  policy_editor: "a policy editor's token",
};

/** A person or an admin token, with the role that it holds during this request. */
export interface Admin {
  role: Role;
  /** The top of an OU admin's subtree. Null is the whole Workspace. */
  orgUnitId: string | null;
  /** How audit rows and revisions name it: an address, or `token:<name>`. */
  actor: string;
  tokenId?: string;
}

export type Scope = Pick<Admin, "orgUnitId">;

export const WHOLE_WORKSPACE: Scope = { orgUnitId: null };

export async function adminOf(db: Db, user: { id: string; email: string }): Promise<Admin | null> {
  const [held] = await db
    .select({ role: roles.role, orgUnitId: roles.orgUnitId })
    .from(roles)
    .where(and(eq(roles.userId, user.id), notFrozen(roles.userId)));
  return held ? { ...held, actor: user.email } : null;
}

/** Whether the OU with this chain of ids, from the root down, lies in the scope. */
export function reaches(scope: Scope, chain: readonly string[]): boolean {
  return scope.orgUnitId === null || chain.includes(scope.orgUnitId);
}

/** The same as a condition on a column of OU ids. A row with no OU is in no subtree. */
export function withinScope(scope: Scope, column: SQL | { getSQL(): SQL }): SQL {
  if (scope.orgUnitId === null) return sql`true`;
  return sql`${column} in (select id from org_units as subtree where ${scope.orgUnitId} = any(subtree.chain))`;
}
