import { and, type Db, eq, freezes, isNotNull, type SQL } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { type AuditEvent, recordEvent } from "../../records/audit/record-event.ts";
import type { Admin } from "../../records/roles/admin.ts";
import { lockRoles, servingSuperAdmins } from "../../records/roles/grant.ts";
import { ranksWith, requireRankOver } from "./rank.ts";

export type Frozen = Pick<typeof freezes.$inferSelect, "kind" | "target">;

const isFreezeOf = ({ kind, target }: Frozen): SQL | undefined =>
  and(eq(freezes.kind, kind), eq(freezes.target, target));

function about({ kind, target }: Frozen): Partial<AuditEvent> {
  const column = { user: "userId", file: "fileId", agent: "agent" }[kind];
  return { [column]: target, detail: { kind } };
}

function requireReach(admin: Admin, { kind }: Frozen): void {
  if (kind !== "user" && admin.role !== "super_admin")
    throw new RequestError(
      "forbidden",
      "Freezing a file or an agent affects the whole Workspace, so only a super admin can do it or undo it. Ask a super admin.",
    );
}

async function keepOneSuperAdmin(tx: Db, userId: string): Promise<void> {
  await lockRoles(tx);
  const serving = await servingSuperAdmins(tx);
  if (serving.length === 1 && serving[0] === userId)
    throw new RequestError(
      "precondition",
      "This is the last super admin, and nobody could unfreeze them. Make someone else a super admin first, or revoke this person's access instead.",
    );
}

/** False if nothing changed. Freezing again what a lower admin froze takes the freeze over, so that they cannot end it. */
export function freeze({ db, now }: Pick<Core, "db" | "now">, admin: Admin, frozen: Frozen): Promise<boolean> {
  requireReach(admin, frozen);
  const by = { frozenAt: now(), frozenBy: admin.actor, orgUnitId: admin.orgUnitId };
  return db.transaction(async (tx) => {
    if (frozen.kind === "user") {
      await requireRankOver(tx, admin, frozen.target);
      await keepOneSuperAdmin(tx, frozen.target);
    }
    const [held] = await tx.select().from(freezes).where(isFreezeOf(frozen)).for("update");
    if (held && (held.orgUnitId === admin.orgUnitId || !(await ranksWith(tx, admin, held.orgUnitId)))) return false;
    const changed = await tx
      .insert(freezes)
      .values({ ...frozen, ...by })
      .onConflictDoUpdate({ target: [freezes.kind, freezes.target], set: by, setWhere: isNotNull(freezes.orgUnitId) })
      .returning();
    if (changed.length > 0)
      await recordEvent(tx, { time: by.frozenAt, event: "freeze", actor: admin.actor, ...about(frozen) });
    return changed.length > 0;
  });
}

/** False if it was not frozen. */
export function unfreeze({ db, now }: Pick<Core, "db" | "now">, admin: Admin, frozen: Frozen): Promise<boolean> {
  requireReach(admin, frozen);
  return db.transaction(async (tx) => {
    const [held] = await tx.delete(freezes).where(isFreezeOf(frozen)).returning();
    if (!held) return false;
    if (!(await ranksWith(tx, admin, held.orgUnitId)))
      throw new RequestError(
        "forbidden",
        "An admin whose role covers more than yours made this freeze. Ask them or a super admin to undo it.",
      );
    if (frozen.kind === "user") await requireRankOver(tx, admin, frozen.target);
    await recordEvent(tx, { time: now(), event: "unfreeze", actor: admin.actor, ...about(frozen) });
    return true;
  });
}
