import { and, type Db, eq, orgUnits, roles } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";

/** Whether an admin ranks at least as high as one whose subtree starts at `orgUnitId`, where null is the Workspace. */
export async function ranksWith(db: Db, admin: Scope, orgUnitId: string | null): Promise<boolean> {
  if (admin.orgUnitId === null) return true;
  if (orgUnitId === null) return false;
  return (await db.$count(orgUnits, and(eq(orgUnits.id, orgUnitId), withinScope(admin, orgUnits.id)))) > 0;
}

/** Stopping a person stops their role too, so an OU admin must not do it to an admin who reaches further. */
export async function requireRankOver(db: Db, admin: Scope, userId: string): Promise<void> {
  const [held] = await db.select({ orgUnitId: roles.orgUnitId }).from(roles).where(eq(roles.userId, userId));
  if (held && !(await ranksWith(db, admin, held.orgUnitId)))
    throw new RequestError(
      "forbidden",
      "This person has an admin role that covers more than yours. Ask a super admin.",
    );
}
