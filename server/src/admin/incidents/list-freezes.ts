import { and, type Db, desc, eq, freezes, ne, or, sql, users } from "@picket/db";
import { agentNames } from "../../records/agents/names.ts";
import { type Scope, withinScope } from "../../records/roles/admin.ts";
import type { Frozen } from "./freeze.ts";

export interface Freeze extends Frozen {
  /** An address, a product's name, or a file's name while someone in scope has it picked. */
  label: string;
  frozenAt: Date;
  frozenBy: string;
  bySuperAdmin: boolean;
}

/** Newest first. Frozen files and agents concern every OU, so every admin sees those. */
export async function listFreezes(db: Db, scope: Scope): Promise<Freeze[]> {
  const rows = await db
    .select({
      freeze: freezes,
      label: sql<string | null>`coalesce(${users.email}, (
        select picks.name from picks join users as picker on picker.id = picks.user_id
        where freezes.kind = 'file' and file_id = freezes.target and ${withinScope(scope, sql`picker.org_unit_id`)} limit 1))`,
    })
    .from(freezes)
    .leftJoin(users, and(eq(freezes.kind, "user"), eq(users.id, freezes.target)))
    .where(or(ne(freezes.kind, "user"), withinScope(scope, users.orgUnitId)))
    .orderBy(desc(freezes.frozenAt));
  const nameOf = await agentNames(
    db,
    rows.flatMap(({ freeze }) => (freeze.kind === "agent" ? freeze.target : [])),
  );
  return rows.map(({ freeze: { orgUnitId, ...freeze }, label }) => ({
    ...freeze,
    label: freeze.kind === "agent" ? nameOf(freeze.target) : (label ?? freeze.target),
    bySuperAdmin: orgUnitId === null,
  }));
}
