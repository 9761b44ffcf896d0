import {
  and,
  anonymousRequests,
  consentRequests,
  credentials,
  googleVisits,
  isNotNull,
  lte,
  oauthClients,
  oauthRecords,
  sessions,
} from "@picket/db";
import type { Core } from "../platform/core.ts";

/** Deletes what has expired. This only saves space: every lookup checks the expiry itself. */
export async function sweepSignIn(core: Core): Promise<void> {
  const now = core.now();
  for (const table of [sessions, googleVisits, consentRequests, oauthRecords, oauthClients, anonymousRequests]) {
    await core.db.delete(table).where(lte(table.expiresAt, now));
  }
  // An expired key stays, so that its owner can see why it stopped working.
  await core.db.delete(credentials).where(and(isNotNull(credentials.grantId), lte(credentials.expiresAt, now)));
}
