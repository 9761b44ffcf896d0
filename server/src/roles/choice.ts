import { and, type Db, eq, isNull, orgUnits } from "@picket/db";
import { TRPCError } from "@trpc/server";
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
    throw new TRPCError({ code: "BAD_REQUEST", message });
  }
  if (orgUnitId && !(await db.$count(orgUnits, and(eq(orgUnits.id, orgUnitId), isNull(orgUnits.deletedAt)))))
    throw new TRPCError({ code: "NOT_FOUND", message: "That OU is not in the directory. Sync it, or choose another." });
}
