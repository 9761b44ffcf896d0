import { adminTokens, and, type Db, desc, eq, gt, isNull, or, orgUnits, roles, type SQL, sql, users } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { hashToken, newToken } from "../../platform/secrets/token.ts";
import { DAY_MS, MINUTE_MS } from "../../platform/time.ts";
import { type AuditEvent, recordEvent } from "../audit/record-event.ts";
import { notFrozen } from "../freezes/frozen.ts";
import type { Admin, Role } from "./admin.ts";
import { checkRoleChoice, type RoleChoice } from "./choice.ts";

type Clocked = Pick<Core, "db" | "now">;

export interface NewAdminToken extends RoleChoice {
  name: string;
  /** The id of the super admin who answers for it. The token works only while they are active and hold that role. */
  createdBy?: string | undefined;
  days: number;
}

/** The token is returned here and never again. */
export async function createAdminToken(
  core: Clocked,
  request: NewAdminToken,
): Promise<{ id: string; token: string; expiresAt: Date }> {
  const { name, role, orgUnitId, createdBy, days } = request;
  const id = crypto.randomUUID();
  const token = newToken("picket_admin");
  const createdAt = core.now();
  const expiresAt = new Date(createdAt.getTime() + days * DAY_MS);
  await core.db.transaction(async (tx) => {
    await checkRoleChoice(tx, request);
    // The audit log and the history name a token by its name. The lock holds a twin request until this one is in.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended('admin token names', 0))`);
    const sameName = and(sql`lower(${adminTokens.name}) = lower(${name})`, gt(adminTokens.expiresAt, createdAt));
    if ((await tx.$count(adminTokens, sameName)) > 0)
      throw new RequestError(
        "conflict",
        "A live token already has this name. Choose another name, or revoke that token first.",
      );
    await tx
      .insert(adminTokens)
      .values({ id, hash: hashToken(token), name, role, orgUnitId, createdBy, createdAt, expiresAt });
    const [creator] = createdBy ? await tx.select().from(users).where(eq(users.id, createdBy)) : [];
    const detail = { name, role, orgUnitId, expiresAt };
    await recordEvent(tx, { time: createdAt, event: "token_created", actor: creator?.email, credentialId: id, detail });
  });
  return { id, token, expiresAt };
}

const creatorStands = or(
  isNull(adminTokens.createdBy),
  and(eq(users.status, "active"), eq(roles.role, "super_admin"), notFrozen(users.id)),
);

export async function adminOfToken(core: Clocked, token: string): Promise<Admin | null> {
  const now = core.now();
  const [found] = await core.db
    .select({ row: adminTokens })
    .from(adminTokens)
    .leftJoin(users, eq(users.id, adminTokens.createdBy))
    .leftJoin(roles, eq(roles.userId, adminTokens.createdBy))
    .where(and(eq(adminTokens.hash, hashToken(token)), gt(adminTokens.expiresAt, now), creatorStands));
  if (!found) return null;
  const { id, name, role, orgUnitId, lastUsedAt } = found.row;
  if (!lastUsedAt || now.getTime() - lastUsedAt.getTime() >= MINUTE_MS)
    await core.db.update(adminTokens).set({ lastUsedAt: now }).where(eq(adminTokens.id, id));
  return { role, orgUnitId, actor: `token:${name}`, tokenId: id };
}

export interface AdminTokenSummary {
  id: string;
  name: string;
  role: Role;
  orgUnitPath: string | null;
  orgUnitDeleted: boolean;
  /** An address. */
  createdBy: string | null;
  createdAt: Date;
  expiresAt: Date;
  lastUsedAt: Date | null;
  /** `stopped`: its creator is suspended or frozen. */
  state: "live" | "expired" | "stopped";
}

export function listAdminTokens(db: Db, now: Date): Promise<AdminTokenSummary[]> {
  return db
    .select({
      id: adminTokens.id,
      name: adminTokens.name,
      role: adminTokens.role,
      orgUnitPath: orgUnits.path,
      orgUnitDeleted: sql<boolean>`${orgUnits.deletedAt} is not null`,
      createdBy: users.email,
      createdAt: adminTokens.createdAt,
      expiresAt: adminTokens.expiresAt,
      lastUsedAt: adminTokens.lastUsedAt,
      state: sql<AdminTokenSummary["state"]>`case when not ${gt(adminTokens.expiresAt, now)} then 'expired'
        when ${creatorStands} then 'live' else 'stopped' end`,
    })
    .from(adminTokens)
    .leftJoin(users, eq(users.id, adminTokens.createdBy))
    .leftJoin(roles, eq(roles.userId, adminTokens.createdBy))
    .leftJoin(orgUnits, eq(orgUnits.id, adminTokens.orgUnitId))
    .orderBy(desc(adminTokens.createdAt));
}

export async function deleteTokens(tx: Db, which: SQL, by: Pick<AuditEvent, "time" | "actor">): Promise<void> {
  const gone = await tx.delete(adminTokens).where(which).returning();
  await recordEvent(
    tx,
    ...gone.map(({ id, name, role }) => ({ ...by, event: "token_revoked", credentialId: id, detail: { name, role } })),
  );
}

export function revokeAdminToken(core: Clocked, id: string, actor: string): Promise<void> {
  return core.db.transaction((tx) => deleteTokens(tx, eq(adminTokens.id, id), { time: core.now(), actor }));
}
