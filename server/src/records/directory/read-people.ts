import { agents, and, eq, exists, isNotNull, ne, or, users } from "@picket/db";
import pMap from "p-map";
import type { DirectoryApi, DirectoryUser } from "../../google/directory.ts";
import { DirectoryError, RECONNECT } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { CONCURRENCY } from "./groups.ts";
import { readTree, type Tree, unitIdAt } from "./org-units.ts";

const ATTEMPTS = 3;

export interface People {
  tree: Tree;
  users: Map<string, DirectoryUser>;
  /** Null where the path could have meant either of two units; that user's next call looks them up live. */
  unitOf(user: DirectoryUser): string | null;
}

/**
 * Google places a user by path, and a rename can hand a path to another unit. So the tree is read before and after
 * the users, and a path counts only if it meant the same unit both times.
 */
export async function readPeople(core: Core, api: DirectoryApi, report: (done: number) => void): Promise<People> {
  let before = await readTree(api, core.now());
  for (let attempt = 1; ; attempt++) {
    const found = await readUsers(core, api, report);
    const tree = await readTree(api, core.now());
    const moved = ({ orgUnitPath }: DirectoryUser): boolean =>
      unitIdAt(before, orgUnitPath) !== unitIdAt(tree, orgUnitPath);
    if (attempt === ATTEMPTS || !found.values().some(moved)) {
      return {
        tree,
        users: found,
        unitOf: (user) => (moved(user) ? null : (unitIdAt(tree, user.orgUnitPath) ?? null)),
      };
    }
    before = tree;
  }
}

async function readUsers(
  { db }: Core,
  api: DirectoryApi,
  report: (done: number) => void,
): Promise<Map<string, DirectoryUser>> {
  const found = new Map<string, DirectoryUser>();
  for await (const page of api.users()) {
    for (const user of page) found.set(user.id, user);
    report(found.size);
  }
  if (found.size === 0) throw new DirectoryError("refused", `Google listed no users at all. ${RECONNECT}`);

  // A list can skip someone whose address changes while it is paged. Nobody loses their agents on that evidence.
  const hasAgent = exists(db.select({ id: agents.id }).from(agents).where(eq(agents.userId, users.id)));
  const known = await db
    .select({ id: users.id })
    .from(users)
    .where(and(ne(users.status, "deleted"), or(isNotNull(users.lastSignInAt), hasAgent)));
  const missing = known.filter(({ id }) => !found.has(id));
  for (const user of await pMap(missing, ({ id }) => api.user(id), { concurrency: CONCURRENCY })) {
    if (user) found.set(user.id, user);
  }
  return found;
}
