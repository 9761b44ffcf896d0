import { nextCaller } from "../../gate/caller.ts";
import { DIRECTORY_SCOPES, LABELS_SCOPE } from "../../google/directory.ts";
import { DRIVE_SCOPES, reachesPicksOnly } from "../../google/oauth.ts";
import type { Redeemed } from "../../google/sign-in.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { saveGrant } from "../../records/connections/grants.ts";
import { linkDirectory } from "../../records/directory/link.ts";
import { startSync } from "../../records/directory/sync.ts";
import { adminOf } from "../../records/roles/admin.ts";
import type { SignInServices } from "../services.ts";
import type { SignedInUser } from "../sessions.ts";
import { SignInRefused } from "../sign-in-error.ts";
import type { Purpose } from "./visits.ts";

export type Connection = Exclude<Purpose, { kind: "sign_in" | "pick" }>;

function neededScopes(connection: Connection): readonly string[] {
  return connection.kind === "drive" ? [DRIVE_SCOPES[connection.access]] : DIRECTORY_SCOPES;
}

/** What Google is asked for. An admin may untick the labels, and the directory still works. */
export function scopesFor(connection: Connection): readonly string[] {
  return [...neededScopes(connection), ...(connection.kind === "directory" ? [LABELS_SCOPE] : [])];
}

/** Asked before the person goes to Google and again when they are back, since a role or policy may have changed. */
export async function demandAllowed(
  services: SignInServices,
  user: SignedInUser,
  connection: Connection,
): Promise<void> {
  if (connection.kind === "directory") {
    if ((await adminOf(services.db, user))?.role === "super_admin") return;
  } else {
    const { settings } = await nextCaller(services, { userId: user.id });
    if (settings.service === "on" && (connection.access === "picked" || settings.access === "sources")) return;
  }
  throw new SignInRefused("not_allowed");
}

/** Stores what Google granted, if it is exactly what was asked for and from the account that is signed in. */
export async function connect(
  services: SignInServices,
  user: SignedInUser,
  connection: Connection,
  { account, scopes, refreshToken, accessToken, lifetimeMs }: Redeemed,
): Promise<void> {
  // A refused token is dropped and never revoked: Google would end that account's good grants with it.
  if (account.id !== user.id) throw new SignInRefused("wrong_account");
  if (!neededScopes(connection).every((scope) => scopes.includes(scope))) throw new SignInRefused("scope_missing");
  const narrow = connection.kind === "drive" && connection.access === "picked";
  // This grant's access token goes to the browser, for the Picker.
  if (narrow && !reachesPicksOnly(scopes)) throw new SignInRefused("scope_too_wide");
  if (!refreshToken) throw new SignInRefused("google_unavailable");
  await demandAllowed(services, user, connection);

  if (connection.kind === "directory") {
    await linkDirectory(services, { userId: user.id, email: user.email, refreshToken });
    await startSync(services, user.email);
    return;
  }
  const { access } = connection;
  const time = services.now();
  const tokens = { refreshToken, accessToken, expiresAt: new Date(time.getTime() + lifetimeMs) };
  await services.db.transaction(async (db) => {
    await saveGrant({ ...services, db }, user.id, access, tokens);
    await recordEvent(db, { time, event: "drive_connected", userId: user.id, detail: { access } });
  });
}
