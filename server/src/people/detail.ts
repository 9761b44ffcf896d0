import { connections, type Db, eq, grants } from "@picket/db";
import { type NamedTarget, named } from "../policy/names.ts";
import { resolveOrigins, rulesFor } from "../policy/resolve.ts";
import { type Access, SETTING_KEYS, type SettingKey, type Settings } from "../policy/settings.ts";
import { loadNames } from "../revisions/load-names.ts";
import type { Services } from "../services.ts";
import { storedSettings } from "./person.ts";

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

export interface EffectivePolicy {
  settings: Settings;
  /** None for a default, and several where a list accumulates. */
  origins: Record<SettingKey, NamedTarget[]>;
}

/** Null while the person's OU is unknown. */
export async function effectivePolicy(services: Services, userId: string): Promise<EffectivePolicy | null> {
  const stored = await storedSettings(services, userId);
  if (!stored) return null;
  const { policy, placement, settings } = stored;
  const origins = resolveOrigins(policy, placement);
  const names = await loadNames(services.db, rulesFor(policy, placement));
  const placed = Object.fromEntries(
    SETTING_KEYS.map((key) => [key, origins[key].map((origin) => named(names, origin))]),
  );
  return { settings, origins: placed as EffectivePolicy["origins"] };
}
