import { credentials, gt } from "@picket/db";
import { createKey } from "@picket/server/identity/keys.ts";
import { adminOfToken, createAdminToken } from "@picket/server/roles/admin-tokens.ts";
import { hashToken } from "@picket/server/secrets/token.ts";
import type { Services } from "@picket/server/services.ts";
import type { Seeded } from "../stack/seed.ts";
import { userIdOf } from "../world/ids.ts";

const DAYS = 3650;

/** The credentials of an earlier start, with new ones in place of any that have since been revoked. */
export async function renewCredentials(services: Services, earlier: Seeded): Promise<Seeded> {
  const { db, now } = services;
  const rows = await db.select({ hash: credentials.hash }).from(credentials).where(gt(credentials.expiresAt, now()));
  const live = new Set(rows.map((row) => row.hash));
  const keys = { ...earlier.keys };
  for (const [email, key] of Object.entries(keys)) {
    if (live.has(hashToken(key))) continue;
    keys[email] = (
      await createKey(services, { userId: userIdOf(email), name: "Command line", sees: "all", days: DAYS })
    ).key;
  }
  if (await adminOfToken(services, earlier.adminToken)) return { ...earlier, keys };
  const { token } = await createAdminToken(services, { name: "Harness", role: "super_admin", days: DAYS });
  return { adminToken: token, keys };
}
