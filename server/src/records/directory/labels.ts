import { type Db, directoryLink, labels, rowsOf, sql } from "@picket/db";
import type { DirectoryApi } from "../../google/directory.ts";
import { DirectoryError } from "../../google/directory-errors.ts";
import type { DriveLabel } from "../../google/labels.ts";
import { batches } from "./batches.ts";
import { type Link, readLink } from "./link.ts";

/** A label, or one choice in a label. Two may have the same name. */
export interface KnownLabel {
  id: string;
  name: string;
  /** If not, blocking it shuts out every file for those who may not read it: see `readableLabels`. */
  everyoneReads: boolean;
}

export interface KnownLabels {
  labels: KnownLabel[];
  /** Set while `labels` may lack some: why, and the remedy. */
  unchecked: string | undefined;
}

const NOT_READ = "Drive's labels have not been read yet. A super admin can sync the directory in Picket's console.";

export async function readLabels(db: Db): Promise<KnownLabels> {
  const [link, rows] = await Promise.all([readLink(db), db.select().from(labels).orderBy(labels.name, labels.id)]);
  return {
    labels: rows.map(({ id, name, readers }) => ({ id, name, everyoneReads: readers === null })),
    unchecked: link?.labelsError ?? (link?.labelsReadAt ? undefined : NOT_READ),
  };
}

/**
 * Those of `ids` that this user may read. Drive probably leaves a label out for someone who may not read it, so for
 * them its absence from a file proves nothing.
 */
export async function readableLabels(db: Db, userId: string, ids: readonly string[]): Promise<readonly string[]> {
  if (ids.length === 0) return ids;
  const hidden = await rowsOf<{ id: string }>(
    db,
    sql`select labels.id from labels, users
      where users.id = ${userId} and labels.readers is not null
        and labels.id in (select json_array_elements_text(${JSON.stringify(ids)}::text::json))
        and not labels.readers && (array[users.id, users.email] || users.group_ids
          || array(select email from groups where id = any(users.group_ids)))`,
  );
  return ids.filter((id) => !hidden.some((label) => label.id === id));
}

/** The labels, or why they could not be read. The people are worth syncing without them. */
export function fetchLabels(api: DirectoryApi): Promise<DriveLabel[] | DirectoryError> {
  return api.labels().catch((error: unknown) => (error instanceof DirectoryError ? error : Promise.reject(error)));
}

/** After a failure the earlier labels stay, so that those which some may not read still shut those people out. */
export async function saveLabels(tx: Db, link: Link, found: DriveLabel[] | DirectoryError, time: Date): Promise<void> {
  if (found instanceof DirectoryError) {
    const lasting = found.kind === "refused" || found.kind === "denied";
    if (lasting || !link.labelsReadAt) await tx.update(directoryLink).set({ labelsError: found.message });
    return;
  }
  await tx.delete(labels);
  for await (const batch of batches(found)) await tx.insert(labels).values(batch).onConflictDoNothing();
  await tx.update(directoryLink).set({ labelsReadAt: time, labelsError: null });
}
