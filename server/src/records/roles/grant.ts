import { adminTokens, and, type Db, eq, orgUnits, roles, sql, users, workspace } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { type AuditEvent, recordEvent } from "../audit/record-event.ts";
import { notFrozen } from "../freezes/frozen.ts";
import type { PersonRole } from "./admin.ts";
import { deleteTokens } from "./admin-tokens.ts";
import { checkRoleChoice, type RoleChoice } from "./choice.ts";

/** Role changes take turns, or two super admins could each remove the other. Calls only read this row. */
export async function lockRoles(tx: Db): Promise<void> {
  await tx.select({ id: workspace.id }).from(workspace).for("no key update");
}

/** The ids of the super admins who can act. One who is suspended or frozen cannot. */
export async function servingSuperAdmins(db: Db): Promise<string[]> {
  const serving = await db
    .select({ id: users.id })
    .from(roles)
    .innerJoin(users, eq(users.id, roles.userId))
    .where(and(eq(roles.role, "super_admin"), eq(users.status, "active"), notFrozen(users.id)));
  return serving.map(({ id }) => id);
}

async function leaveSuperAdmins(tx: Db, userId: string, by: Pick<AuditEvent, "time" | "actor">): Promise<void> {
  const [held] = await tx.select({ role: roles.role }).from(roles).where(eq(roles.userId, userId));
  if (held?.role !== "super_admin") return;
  if ((await servingSuperAdmins(tx)).every((id) => id === userId))
    throw new RequestError("precondition", "This is the last super admin. Make someone else a super admin first.");
  // Deleted rather than dormant, so that giving the role back revives none.
  await deleteTokens(tx, eq(adminTokens.createdBy, userId), by);
}

/** Gives a person a role in place of any that they hold. `actor` is absent where the server itself grants it. */
export async function grantRole(
  core: Pick<Core, "db" | "now">,
  grant: RoleChoice & { role: PersonRole; userId: string; actor?: string },
): Promise<void> {
  const { userId, role, actor } = grant;
  const held = { role, orgUnitId: grant.orgUnitId ?? null, grantedAt: core.now() };
  await core.db.transaction(async (tx) => {
    await lockRoles(tx);
    await checkRoleChoice(tx, grant);
    if (!(await tx.$count(users, and(eq(users.id, userId), eq(users.status, "active")))))
      throw new RequestError(
        "not_found",
        "That person is not an active user. Sync the directory, or choose someone else.",
      );
    if (role !== "super_admin") await leaveSuperAdmins(tx, userId, { time: held.grantedAt, actor });
    await tx
      .insert(roles)
      .values({ userId, ...held })
      .onConflictDoUpdate({ target: roles.userId, set: held });
    const detail = { role, orgUnitId: held.orgUnitId };
    await recordEvent(tx, { time: held.grantedAt, event: "role_granted", userId, actor, detail });
  });
}

export async function removeRole(core: Pick<Core, "db" | "now">, userId: string, actor: string): Promise<void> {
  await core.db.transaction(async (tx) => {
    await lockRoles(tx);
    await leaveSuperAdmins(tx, userId, { time: core.now(), actor });
    const [detail] = await tx
      .delete(roles)
      .where(eq(roles.userId, userId))
      .returning({ role: roles.role, orgUnitId: roles.orgUnitId });
    if (detail) await recordEvent(tx, { time: core.now(), event: "role_removed", userId, actor, detail });
  });
}

export interface RoleHolder {
  userId: string;
  email: string;
  name: string;
  status: (typeof users.$inferSelect)["status"];
  role: PersonRole;
  orgUnitId: string | null;
  orgUnitPath: string | null;
  orgUnitDeleted: boolean;
  grantedAt: Date;
}

export function listRoles(db: Db): Promise<RoleHolder[]> {
  return db
    .select({
      userId: users.id,
      email: users.email,
      name: users.name,
      status: users.status,
      role: roles.role,
      orgUnitId: roles.orgUnitId,
      orgUnitPath: orgUnits.path,
      orgUnitDeleted: sql<boolean>`${orgUnits.deletedAt} is not null`,
      grantedAt: roles.grantedAt,
    })
    .from(roles)
    .innerJoin(users, eq(users.id, roles.userId))
    .leftJoin(orgUnits, eq(orgUnits.id, roles.orgUnitId))
    .orderBy(sql`${roles.role} desc`, users.email);
}
