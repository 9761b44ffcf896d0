import { isDeepStrictEqual } from "node:util";
import { and, directoryLink, isNotNull, isNull, lte, or, workspace } from "@picket/db";
import { openDirectory } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { recordEvent } from "../audit/record-event.ts";
import { batches } from "./batches.ts";
import { compareGroups, type Memberships, readMemberships, ruledGroupIds, saveGroups } from "./groups.ts";
import { fetchLabels, saveLabels } from "./labels.ts";
import { type Lease, RELEASED, superseded, takeLease } from "./lease.ts";
import { lockLink, notLinked, readLink, refreshTokenOf } from "./link.ts";
import { saveTree } from "./org-units.ts";
import { type People, readPeople } from "./read-people.ts";
import type { SyncSummary } from "./status.ts";
import { DIRECTORY_ACTOR } from "./stop.ts";
import { saveUsers, storedUsers, type UserRow, userRow } from "./users.ts";

export const SYNC_EVERY_MS = 60 * MINUTE_MS;
export const RETRY_AFTER_MS = 10 * MINUTE_MS;

export type SyncResult =
  ({ outcome: "synced" } & SyncSummary) | { outcome: "failed"; message: string } | { outcome: "already_running" };

/** Copies the directory, whole or not at all. It throws only when the directory is not connected. */
export async function syncDirectory(core: Core, actor = DIRECTORY_ACTOR): Promise<SyncResult> {
  const lease = await takeLinkedLease(core);
  return lease ? run(core, lease, actor) : { outcome: "already_running" };
}

/** Returns once the sync shows in `directoryStatus`, which is also where its end shows. */
export async function startSync(core: Core, actor = DIRECTORY_ACTOR): Promise<{ started: boolean }> {
  const lease = await takeLinkedLease(core);
  if (lease) void run(core, lease, actor);
  return { started: lease !== undefined };
}

/** For the schedule, which every replica runs: an hour after a sync began, and sooner if it failed or was cut off. */
export async function syncIfDue(core: Core): Promise<SyncResult | undefined> {
  const ago = (ms: number): Date => new Date(core.now().getTime() - ms);
  const { startedAt, succeededAt, failedAt, leaseId } = directoryLink;
  const lease = await takeLease(
    core,
    or(
      isNull(startedAt),
      isNotNull(leaseId),
      lte(failedAt, ago(RETRY_AFTER_MS)),
      // A sync that itself takes an hour still leaves Google's quota a pause.
      and(
        isNull(failedAt),
        lte(startedAt, ago(SYNC_EVERY_MS)),
        or(isNull(succeededAt), lte(succeededAt, ago(RETRY_AFTER_MS))),
      ),
    ),
  );
  return lease && run(core, lease, DIRECTORY_ACTOR);
}

async function takeLinkedLease(core: Core): Promise<Lease | undefined> {
  if (!(await readLink(core.db))) notLinked();
  return takeLease(core);
}

async function run(core: Core, lease: Lease, actor: string): Promise<SyncResult> {
  try {
    const summary = await readAndSave(core, lease, actor);
    core.log.info(summary, "Synced the directory");
    return { outcome: "synced", ...summary };
  } catch (err) {
    core.log.error({ err }, "The directory sync failed");
    const message =
      err instanceof DirectoryError
        ? err.message
        : "The sync met a fault in Picket or its database. The log has the cause.";
    await recordFailure(core, lease, actor, message).catch((unsaved: unknown) =>
      core.log.error({ err: unsaved }, "The failed directory sync could not be recorded"),
    );
    return { outcome: "failed", message };
  } finally {
    lease.stopRenewing();
  }
}

async function readAndSave(core: Core, lease: Lease, actor: string): Promise<SyncSummary> {
  const readAt = core.now();
  const directory = await openDirectory(core.config.google, refreshTokenOf(core, lease.link));
  const api = directory({ signal: lease.signal, patient: true });
  const domains = (await api.domains()).sort();
  const people = await readPeople(core, api, (done) => lease.report({ stage: "users", done }));
  const memberships = await readMemberships(api, (done, total) => lease.report({ stage: "groups", done, total }));
  const labels = await fetchLabels(api);

  lease.report({ stage: "saving", done: 0 });
  const groups = await compareGroups(core.db, memberships.groups);
  const users = await compareUsers(core, people, memberships);

  return core.db.transaction(async (tx) => {
    const link = await lockLink(tx);
    if (link.leaseId !== lease.link.leaseId) throw superseded();
    const time = core.now();
    const unitsChanged = await saveTree(tx, link, people.tree);
    await saveGroups(tx, groups, time);
    await saveLabels(tx, link, labels, time);
    await saveUsers(core, tx, { ...users, readAt });
    const summary: SyncSummary = {
      users: people.users.size,
      orgUnits: people.tree.units.size + 1,
      groups: memberships.groups.size,
      changed: unitsChanged + groups.changed.length + groups.gone.length + users.changed.length + users.gone.length,
    };
    await tx.update(directoryLink).set({ ...RELEASED, summary, succeededAt: core.now(), error: null, failedAt: null });
    await recordEvent(tx, { time, event: "directory_sync", actor, detail: { ...summary } });
    // Last, so that a pause or a policy change waits for this row no longer than the commit takes.
    await tx.update(workspace).set({ domains, directorySyncedAt: readAt });
    return summary;
  });
}

async function compareUsers(
  { db }: Core,
  people: People,
  memberships: Memberships,
): Promise<{ changed: UserRow[]; gone: string[] }> {
  const frozen = (await ruledGroupIds(db)).difference(memberships.groups);
  const unseen = new Map(people.users);
  const changed: UserRow[] = [];
  const gone: string[] = [];

  for await (const batch of storedUsers(db)) {
    for (const stored of batch) {
      const user = unseen.get(stored.id);
      unseen.delete(stored.id);
      if (user) {
        const groupIds = memberships.of(user.id);
        for (const id of stored.groupIds) if (frozen.has(id)) groupIds.add(id);
        const row = userRow(user, people.unitOf(user), groupIds);
        if (!isDeepStrictEqual(row, stored)) changed.push(row);
      } else if (stored.status !== "deleted") gone.push(stored.id);
    }
  }
  for await (const batch of batches([...unseen.values()])) {
    changed.push(...batch.map((user) => userRow(user, people.unitOf(user), memberships.of(user.id))));
  }
  return { changed, gone };
}

function recordFailure({ db, now }: Core, lease: Lease, actor: string, error: string): Promise<void> {
  return db.transaction(async (tx) => {
    const time = now();
    await tx
      .update(directoryLink)
      .set({ ...RELEASED, error, failedAt: time })
      .where(lease.held);
    await recordEvent(tx, { time, event: "directory_sync", actor, outcome: "upstream_unavailable", detail: { error } });
  });
}
