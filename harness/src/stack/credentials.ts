import { type Core, createAdminToken, createKey } from "@picket/server";
import { userIdOf } from "../world/ids.ts";

/** Long enough for any clock that a scenario moves. */
const DAYS = 3650;

/** One that sees all its user's picks. */
export async function mintKey(core: Core, email: string): Promise<string> {
  return (await createKey(core, { userId: userIdOf(email), name: "Command line", sees: "all", days: DAYS })).key;
}

/** A super admin's. */
export async function mintAdminToken(core: Core): Promise<string> {
  return (await createAdminToken(core, { name: "Harness", role: "super_admin", days: DAYS })).token;
}
