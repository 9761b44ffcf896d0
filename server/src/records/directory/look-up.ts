import { and, type Db, eq, groups, inArray, isNull, orgUnits, users, workspace } from "@picket/db";
import pMap from "p-map";
import type { DirectoryApi, DirectoryGroup, DirectoryUser } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { ROOT_ORG_UNIT } from "../../rules/policy/policy.ts";
import { CONCURRENCY, ruledGroupIds } from "./groups.ts";
import { lockLink } from "./link.ts";
import { readTree, saveTree, type Tree, unitIdAt } from "./org-units.ts";
import { saveUsers, userRow } from "./users.ts";

/** Asks Google about one user, and stores the answer unless a newer one is there. */
export async function lookUpUser(core: Core, api: DirectoryApi, userId: string): Promise<void> {
  const readAt = core.now();
  const placed = await placeUser(core, api, userId);
  const held = placed && (await groupsOf(core.db, api, userId));

  await core.db.transaction(async (tx) => {
    const link = await lockLink(tx);
    if (!placed || !held) return saveUsers(core, tx, { changed: [], gone: [userId], readAt });
    const [stored] = await tx.select().from(users).where(eq(users.id, userId));
    const [state] = await tx.select({ syncedAt: workspace.directorySyncedAt }).from(workspace);
    const isNewer = (time: Date | null | undefined): boolean => Boolean(time && time > readAt);
    if (stored?.orgUnitId && (isNewer(stored.checkedAt) || isNewer(state?.syncedAt))) return;

    if (placed.tree) await saveTree(tx, link, placed.tree);
    if (held.found.length > 0) await tx.insert(groups).values(held.found).onConflictDoNothing();
    const row = userRow(placed.user, placed.orgUnitId, held.ids);
    await saveUsers(core, tx, { changed: [row], gone: [], readAt });
    await tx.update(users).set({ checkedAt: readAt }).where(eq(users.id, userId));
  });
}

interface Placed {
  user: DirectoryUser;
  orgUnitId: string;
  /** Read only when the stored tree is wrong about this user's branch. */
  tree?: Tree;
}

async function placeUser(core: Core, api: DirectoryApi, userId: string): Promise<Placed | undefined> {
  let user = await api.user(userId);
  for (let attempt = 0; attempt < 2; attempt++) {
    if (!user) return undefined;
    const path = user.orgUnitPath;
    if (path === "/") return { user, orgUnitId: ROOT_ORG_UNIT };
    const known = await confirmedUnitId(core.db, api, path);
    const tree = known ? undefined : await readTree(api, core.now());
    const orgUnitId = tree ? unitIdAt(tree, path) : known;
    // A rename in between could have handed the path to another unit.
    user = await api.user(userId);
    if (orgUnitId && user?.orgUnitPath === path) return { user, orgUnitId, tree };
  }
  throw new DirectoryError("outage", "Google's organisational units are changing just now. Try again in a minute.");
}

/** The stored unit at this path, if Google agrees on it and on each of its ancestors. */
async function confirmedUnitId(db: Db, api: DirectoryApi, path: string): Promise<string | undefined> {
  const [unit] = await db
    .select()
    .from(orgUnits)
    .where(and(eq(orgUnits.path, path), isNull(orgUnits.deletedAt)));
  if (!unit) return undefined;
  const branch = await db
    .select()
    .from(orgUnits)
    .where(inArray(orgUnits.id, unit.chain.slice(1)));
  const agreed = await pMap(branch, async (each) => (await api.orgUnitPath(each.id)) === each.path);
  return agreed.every(Boolean) ? unit.id : undefined;
}

async function groupsOf(
  db: Db,
  api: DirectoryApi,
  userId: string,
): Promise<{ ids: Set<string>; found: DirectoryGroup[] }> {
  const found = new Map<string, DirectoryGroup>();
  for (let members = [userId]; members.length > 0; ) {
    const holders = (await pMap(members, (member) => api.groups(member), { concurrency: CONCURRENCY })).flat();
    members = [...new Set(holders.filter(({ id }) => !found.has(id)).map(({ email }) => email))];
    for (const group of holders) found.set(group.id, group);
  }

  const everyone = await db
    .select({ id: groups.id })
    .from(groups)
    .where(and(eq(groups.everyone, true), isNull(groups.deletedAt)));
  const ids = new Set([...found.keys(), ...everyone.map(({ id }) => id)]);

  const [stored] = await db.select({ groupIds: users.groupIds }).from(users).where(eq(users.id, userId));
  const left = new Set(stored?.groupIds).difference(ids);
  if (left.size > 0) {
    for (const id of left.intersection(await ruledGroupIds(db))) if (!(await api.hasGroup(id))) ids.add(id);
  }
  return { ids, found: [...found.values()] };
}
