import { and, type Db, eq, isNull, orgUnits } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";
import type { Role } from "./admin.ts";

export interface RoleChoice {
  role: Role;
  orgUnitId?: string | null | undefined;
}

/** An OU admin needs an OU that exists, and no other role takes one. */
export async function checkRoleChoice(db: Db, { role, orgUnitId }: RoleChoice): Promise<void> {
  if ((role === "ou_admin") !== Boolean(orgUnitId)) {
    const message = orgUnitId
      ? "Only an OU admin is confined to an OU. Leave the OU out, or choose that role."
      : "An OU admin needs an OU. Choose the top of their subtree.";
    throw new RequestError("invalid", message);
  }
  if (orgUnitId && !(await db.$count(orgUnits, and(eq(orgUnits.id, orgUnitId), isNull(orgUnits.deletedAt)))))
    throw new RequestError("not_found", "That OU is not in the directory. Sync it, or choose another.");
}
