import { credentials, gt } from "@picket/db";
import { adminOfToken, hashToken, type Services } from "@picket/server";
import { mintAdminToken, mintKey } from "../stack/credentials.ts";
import type { Seeded } from "../stack/seed.ts";

/** The credentials of an earlier start, with new ones in place of any that have since been revoked. */
export async function renewCredentials(services: Services, earlier: Seeded): Promise<Seeded> {
  const { db, now } = services;
  const rows = await db.select({ hash: credentials.hash }).from(credentials).where(gt(credentials.expiresAt, now()));
  const live = new Set(rows.map((row) => row.hash));
  const keys = { ...earlier.keys };
  for (const [email, key] of Object.entries(keys)) {
    if (!live.has(hashToken(key))) keys[email] = await mintKey(services, email);
  }
  if (await adminOfToken(services, earlier.adminToken)) return { ...earlier, keys };
  return { adminToken: await mintAdminToken(services), keys };
}
