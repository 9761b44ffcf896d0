import { openDatabase } from "@picket/db";
import { openStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { createAdminToken, revokeAdminToken } from "@picket/server/records/roles/admin-tokens.ts";
import { bearer } from "../support/control.ts";
import { openPostgres } from "../support/postgres.ts";
import { seedScale } from "./scale-data.ts";

const NOBODY = { users: [{ email: "nobody@example.com", admin: true }] };

/** A server on the large Workspace at `url`. Without a URL it first makes one, which takes minutes. */
export async function openScaleServer(url: string | undefined, { scale = 1, world = NOBODY, now = undefined } = {}) {
  await using undo = new AsyncDisposableStack();
  const closing = (thing) => undo.adopt(thing, () => thing.close());
  const database = closing(await openDatabase(url ?? closing(await openPostgres()).url));
  if (!url) await database.workFor({ owner: "seed", lane: "slow" }, () => seedScale(database.db, { scale }));
  const stack = closing(await openStack({ world: parseWorld(world), database, now }));
  const opened = undo.move();

  /** Those of a super admin, or of an admin of this OU. */
  async function adminHeaders(orgUnitId?: string) {
    const name = `benchmark ${crypto.randomUUID()}`;
    const role = orgUnitId ? "ou_admin" : "super_admin";
    const { id, token } = await createAdminToken(stack.services, { name, role, orgUnitId, days: 1 });
    opened.defer(() => revokeAdminToken(stack.services, id, "token:benchmark"));
    return bearer(token);
  }
  return { ...stack, adminHeaders, [Symbol.asyncDispose]: () => opened.disposeAsync() };
}
