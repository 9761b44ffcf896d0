import { connections, type Db, eq, grants } from "@picket/db";
import type { Access } from "../../rules/policy/settings.ts";

/** `ended`: Google has ended the grant, and the person must connect again. */
export type GrantState = "none" | "connected" | "ended";

export async function connectionOf(
  db: Db,
  userId: string,
): Promise<{ connectedAt: Date | null; grants: Record<Access, GrantState> }> {
  const rows = await db
    .select({ createdAt: connections.createdAt, access: grants.access, endedAt: grants.endedAt })
    .from(connections)
    .leftJoin(grants, eq(grants.userId, connections.userId))
    .where(eq(connections.userId, userId));
  const stateOf = (access: Access): GrantState => {
    const grant = rows.find((row) => row.access === access);
    if (!grant) return "none";
    return grant.endedAt ? "ended" : "connected";
  };
  return {
    connectedAt: rows[0]?.createdAt ?? null,
    grants: { picked: stateOf("picked"), sources: stateOf("sources") },
  };
}
