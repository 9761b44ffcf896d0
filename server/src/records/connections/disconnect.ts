import { approvals, connections, eq, fileFindings, grants, replayFacts, users } from "@picket/db";
import type { Reader } from "../../documents/reader.ts";
import { revokeAtGoogle } from "../../google/sign-in.ts";
import type { Core } from "../../platform/core.ts";
import { ERASED, withdrawApprovals } from "../approvals/end.ts";
import { recordEvent } from "../audit/record-event.ts";
import { readLink } from "../directory/link.ts";
import { DIRECTORY_ACTOR } from "../directory/stop.ts";
import { grantContext } from "./grants.ts";

type Disconnecting = Core & { reader: Pick<Reader, "forget"> };

export interface Disconnection {
  wasConnected: boolean;
  /** Picket has erased its tokens either way. If false, Google still lists it among the person's connections. */
  revokedAtGoogle: boolean;
  /** Google was not asked, since it would also end this admin's consent to read the directory, and so stop everyone. */
  keptForDirectory: boolean;
}

/** Removes a user's Drive connection with all that came of it. Their agents stay, and can reach nothing. */
export async function disconnect(
  services: Disconnecting,
  { userId, actor }: { userId: string; actor?: string },
): Promise<Disconnection> {
  // Here first, so that calls stop at once and whether or not Google answers.
  const { connection, ended } = await services.db.transaction(async (tx) => {
    const [connection] = await tx.select().from(connections).where(eq(connections.userId, userId)).for("update");
    const ended = await tx.delete(grants).where(eq(grants.userId, userId)).returning();
    await tx.delete(connections).where(eq(connections.userId, userId));
    await tx.delete(replayFacts).where(eq(replayFacts.userId, userId));
    await tx.delete(fileFindings).where(eq(fileFindings.userId, userId));
    await withdrawApprovals(tx, { userId });
    await tx.update(approvals).set(ERASED).where(eq(approvals.userId, userId));
    if (connection) await recordEvent(tx, { time: services.now(), event: "drive_disconnected", userId, actor });
    return { connection, ended };
  });
  if (!connection) return { wasConnected: false, revokedAtGoogle: true, keptForDirectory: false };
  services.reader.forget(connection.id);

  if ((await readLink(services.db))?.userId === userId)
    return { wasConnected: true, revokedAtGoogle: false, keptForDirectory: true };
  const revoked = await Promise.all(
    ended.map(({ access, refreshToken }) => {
      const token = services.vault.open(grantContext(userId, access), refreshToken);
      return token !== undefined && revokeAtGoogle(services.config.google, token);
    }),
  );
  const revokedAtGoogle = revoked.every(Boolean);
  if (!revokedAtGoogle) services.log.warn({ userId }, "Google did not confirm that a disconnected grant is revoked");
  return { wasConnected: true, revokedAtGoogle, keptForDirectory: false };
}

/** Someone who has left can no longer ask for their Google tokens, picks and file names to be erased. */
export async function disconnectDeletedUsers(services: Disconnecting): Promise<void> {
  const left = await services.db
    .select({ userId: users.id })
    .from(connections)
    .innerJoin(users, eq(users.id, connections.userId))
    .where(eq(users.status, "deleted"));
  for (const { userId } of left) await disconnect(services, { userId, actor: DIRECTORY_ACTOR });
}
