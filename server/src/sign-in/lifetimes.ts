const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** In seconds. Every credential is looked up on each use, so a long life does not delay revocation. */
export const LIFETIMES = {
  session: 12 * HOUR,
  googleVisit: 15 * MINUTE,
  /** Long enough to sign in, connect Drive and pick files. */
  consentRequest: HOUR,
  code: 2 * MINUTE,
  accessToken: DAY,
  refreshToken: 90 * DAY,
  /** Parallel sessions of one client race to refresh, and the loser is no thief. */
  refreshReuse: 30,
  grant: 365 * DAY,
  unusedClient: DAY,
  /** Once a signed-in person has asked for a client, an admin needs time to approve it. */
  requestedClient: 30 * DAY,
} as const;

export function after(time: Date, seconds: number): Date {
  return new Date(time.getTime() + seconds * 1000);
}
