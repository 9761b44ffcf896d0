import { directoryLink, workspace } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { DAY_MS } from "../../platform/time.ts";

/** Past this age the stored directory is not believed, and each user is looked up live. */
export const DIRECTORY_STALE_MS = DAY_MS;

export interface SyncProgress {
  stage: "users" | "groups" | "saving";
  done: number;
  /** Google does not say how many users there are. */
  total?: number;
}

export interface SyncSummary {
  users: number;
  orgUnits: number;
  groups: number;
  /** Rows that differed. */
  changed: number;
}

export interface DirectoryStatus {
  link: { userId: string; email: string; linkedAt: Date } | null;
  running: (SyncProgress & { startedAt: Date }) | null;
  lastSuccess: (SyncSummary & { at: Date }) | null;
  /** In words for an admin, with the remedy. Gone once a sync succeeds. */
  lastError: { at: Date; message: string } | null;
  stale: boolean;
  domains: string[];
}

const INTERRUPTED = "The last sync was cut off, and changed nothing. It will run again shortly.";

export async function directoryStatus({ db, now }: Pick<Core, "db" | "now">): Promise<DirectoryStatus> {
  const [[link], [state]] = await Promise.all([db.select().from(directoryLink), db.select().from(workspace)]);
  const syncedAt = state?.directorySyncedAt;
  const status: DirectoryStatus = {
    link: null,
    running: null,
    lastSuccess: null,
    lastError: null,
    stale: !syncedAt || now().getTime() - syncedAt.getTime() > DIRECTORY_STALE_MS,
    domains: state?.domains ?? [],
  };
  if (!link) return status;

  status.link = { userId: link.userId, email: link.email, linkedAt: link.linkedAt };
  if (link.succeededAt) status.lastSuccess = { ...(link.summary as SyncSummary), at: link.succeededAt };
  if (link.error && link.failedAt) status.lastError = { at: link.failedAt, message: link.error };
  if (link.leaseUntil && link.startedAt) {
    if (link.leaseUntil > now()) status.running = { ...(link.progress as SyncProgress), startedAt: link.startedAt };
    else status.lastError = { at: link.leaseUntil, message: INTERRUPTED };
  }
  return status;
}
