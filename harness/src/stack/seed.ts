import {
  type Access,
  applyPolicyFile,
  DIRECTORY_SCOPES,
  DRIVE_SCOPES,
  grantRole,
  LABELS_SCOPE,
  linkDirectory,
  nextCaller,
  plainFacts,
  readLink,
  type Services,
  saveGrant,
  sourceOf,
  storePicks,
  syncDirectory,
} from "@picket/server";
import type { FakeGoogle } from "../fake/fake.ts";
import { userIdOf } from "../world/ids.ts";
import type { World, WorldUser } from "../world/schema.ts";
import { mintAdminToken, mintKey } from "./credentials.ts";

export interface Sides {
  fake: FakeGoogle;
  services: Services;
}

export interface Seeded {
  /** A super admin's. */
  adminToken: string;
  /** By address. Each sees all its user's picks. */
  keys: Record<string, string>;
}

const isActive = (user: WorldUser): boolean => !user.suspended && !user.archived;

/** Someone has to let Picket read the directory, so a world without an admin makes do with its first active user. */
export function adminOf({ users }: World): WorldUser {
  const active = users.filter(isActive);
  return active.find(({ admin }) => admin) ?? active[0] ?? (users[0] as WorldUser);
}

/** Does what the world's people would have done in a browser, through the server's own functions. */
export async function seedWorld(sides: Sides, world: World): Promise<Seeded> {
  const { fake, services } = sides;
  await seedDirectory(sides, world);
  if (world.policy !== undefined)
    await applyPolicyFile(services, {
      source: world.policy as object,
      author: adminOf(world).email,
      note: "The first policy",
    });

  const keys: Record<string, string> = {};
  for (const user of world.users) {
    const userId = userIdOf(user.email);
    await connectUser(sides, user.email, "picked");
    const caller = isActive(user) ? await nextCaller(services, { userId }) : undefined;
    if (caller?.settings.access === "sources") await connectUser(sides, user.email, "sources");
    if (isActive(user) && (user.admin || user === adminOf(world)))
      await grantRole(services, { userId, role: "super_admin" });
    await seedPicks(sides, world, user.email, world.picks[user.email] ?? [], caller?.settings.blockedLabels);
    keys[user.email] = await mintKey(services, user.email);
  }
  const adminToken = await mintAdminToken(services);
  fake.clearRequests();
  return { adminToken, keys };
}

/** Makes this account an admin at Google, adding it if need be, and reads the directory through it from now on. */
async function linkThrough({ fake, services }: Sides, world: World, email: string): Promise<void> {
  fake.patchUser(email, { admin: true });
  // Once Picket can list the labels, it refuses a policy that blocks one which the world lacks.
  const scopes = [...DIRECTORY_SCOPES, ...(world.labels.length > 0 ? [LABELS_SCOPE] : [])];
  const { sub: userId, refreshToken } = fake.connect(email, scopes);
  await linkDirectory(services, { userId, email, refreshToken });
}

const standInAdmin = ({ domain }: World): string => `stand-in-admin@${domain}`;

async function seedDirectory(sides: Sides, world: World): Promise<void> {
  const admin = adminOf(world);
  await linkThrough(sides, world, isActive(admin) ? admin.email : standInAdmin(world));
  await syncNow(sides.services);
}

/** Suspending the admin through whom Picket reads the directory would hide that very change, so another takes over. */
export async function handOverDirectory(sides: Sides, world: World, email: string): Promise<void> {
  if ((await readLink(sides.services.db))?.email === email) await linkThrough(sides, world, standInAdmin(world));
}

export async function syncNow(services: Services): Promise<void> {
  const result = await syncDirectory(services);
  if (result.outcome !== "synced")
    throw new Error(`The directory did not sync: ${"message" in result ? result.message : result.outcome}`);
}

export async function connectUser({ fake, services }: Sides, email: string, access: Access): Promise<void> {
  const connection = fake.connect(email, [DRIVE_SCOPES[access]]);
  await saveGrant(services, connection.sub, access, connection);
}

/** As if picked while each file was still eligible, which is why Drive is not asked. */
export async function seedPicks(
  { fake, services }: Sides,
  world: World,
  email: string,
  fileIds: string[],
  askedLabels: string[] = [],
): Promise<void> {
  fake.grant(email, fileIds);
  const picks = [...new Set(fileIds)].map((fileId) => {
    const file = fake.file(fileId);
    if (!file) throw new Error(`${email} cannot pick ${fileId}: the world has no such file.`);
    const source = sourceOf({ driveId: file.drive, ownedByMe: file.owner === email, ownerEmail: file.owner }, [
      world.domain,
      ...world.domains,
    ]);
    return {
      fileId,
      resourceKey: file.resourceKey,
      name: file.name,
      facts: plainFacts(file.mimeType, source, askedLabels),
      pickedAt: services.now(),
    };
  });
  await storePicks(services.db, userIdOf(email), picks);
}
