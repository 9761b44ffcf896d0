import { randomUUID } from "node:crypto";
import { and, directoryLink, eq, isNull, lte, or, type SQL } from "@picket/db";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import type { Link } from "./link.ts";
import type { SyncProgress } from "./status.ts";

export const LEASE_MS = 60_000;
const RENEW_MS = 1000;

export const RELEASED = { leaseId: null, leaseUntil: null, progress: null };

export const superseded = (): DirectoryError =>
  new DirectoryError("outage", "The sync stopped because a newer one took its place.");

/** The right to sync, which one replica holds at a time. */
export interface Lease {
  link: Link;
  /** True of the link's row for as long as the lease is held. */
  held: SQL;
  /** Fires once the lease is lost or ended. */
  signal: AbortSignal;
  /** Shown to admins with the next renewal. */
  report(progress: SyncProgress): void;
  stopRenewing(): void;
}

/** Undefined if the directory is not connected, another sync is running, or `when` is not true of the link. */
export async function takeLease({ db, now, log }: Core, when?: SQL): Promise<Lease | undefined> {
  const leaseId = randomUUID();
  let progress: SyncProgress = { stage: "users", done: 0 };
  const renewal = (): Partial<Link> => ({ leaseUntil: new Date(now().getTime() + LEASE_MS), progress });
  const [link] = await db
    .update(directoryLink)
    .set({ ...renewal(), leaseId, startedAt: now() })
    .where(and(or(isNull(directoryLink.leaseUntil), lte(directoryLink.leaseUntil, now())), when))
    .returning();
  if (!link) return undefined;

  const held = eq(directoryLink.leaseId, leaseId);
  const ended = new AbortController();
  const renew = async (): Promise<void> => {
    try {
      const rows = await db.update(directoryLink).set(renewal()).where(held).returning({ id: directoryLink.id });
      if (rows.length === 0) ended.abort(superseded());
    } catch (err) {
      log.warn({ err }, "The directory sync could not renew its lease");
    }
    if (!ended.signal.aborted) timer.refresh();
  };
  const timer = setTimeout(renew, RENEW_MS).unref();
  return {
    link,
    held,
    signal: ended.signal,
    report(latest) {
      progress = latest;
    },
    stopRenewing() {
      clearTimeout(timer);
      ended.abort();
    },
  };
}
