import { type Db, directoryLink, eq } from "@picket/db";
import { DirectoryError, RECONNECT } from "../../google/directory-errors.ts";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../audit/record-event.ts";

const CONTEXT = "directory";

export type Link = typeof directoryLink.$inferSelect;

/** Stores an admin's consent to read the directory, in place of any earlier one. */
export async function linkDirectory(
  core: Core,
  admin: { userId: string; email: string; refreshToken: string },
): Promise<void> {
  const link = { ...admin, refreshToken: core.vault.seal(CONTEXT, admin.refreshToken), linkedAt: core.now() };
  await core.db.transaction(async (tx) => {
    await tx
      .insert(directoryLink)
      .values(link)
      // A sync that is running under the old consent loses its lease, so that a new one can start at once.
      .onConflictDoUpdate({ target: directoryLink.id, set: { ...link, leaseId: null, leaseUntil: null } });
    await recordEvent(tx, { time: link.linkedAt, event: "directory_link", userId: admin.userId });
  });
}

export async function readLink(db: Db): Promise<Link | undefined> {
  const [link] = await db.select().from(directoryLink);
  return link;
}

/** Whoever writes the directory takes this lock first, so syncs and lookups never interleave or deadlock. */
export async function lockLink(tx: Db): Promise<Link> {
  const [link] = await tx.select().from(directoryLink).for("update");
  return link ?? notLinked();
}

export function notLinked(): never {
  throw new DirectoryError(
    "refused",
    "The directory is not connected. A super admin can connect it in Picket's console.",
  );
}

export function refreshTokenOf({ vault }: Pick<Core, "vault">, link: Link): string {
  const token = vault.open(CONTEXT, link.refreshToken);
  if (token) return token;
  throw new DirectoryError("refused", `No key in PICKET_ENCRYPTION_KEYS opens the directory's token. ${RECONNECT}`);
}

/** Moves the token under the newest key. */
export async function resealLink({ db, vault }: Core): Promise<void> {
  const link = await readLink(db);
  const token = link && !vault.isCurrent(link.refreshToken) && vault.open(CONTEXT, link.refreshToken);
  if (!token) return;
  await db
    .update(directoryLink)
    .set({ refreshToken: vault.seal(CONTEXT, token) })
    .where(eq(directoryLink.refreshToken, link.refreshToken));
}
