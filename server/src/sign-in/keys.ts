import { randomUUID } from "node:crypto";
import { agents, credentials } from "@picket/db";
import type { Core } from "../platform/core.ts";
import { RequestError } from "../platform/request-error.ts";
import { hashToken, newToken } from "../platform/secrets/token.ts";
import { DAY_MS } from "../platform/time.ts";
import { recordEvent } from "../records/audit/record-event.ts";
import { isPersonFrozen } from "../records/freezes/frozen.ts";

export interface KeyRequest {
  userId: string;
  name: string;
  sees: "all" | "assigned";
  days: number;
}

export interface NewKey {
  /** Only its hash is stored, so it cannot be shown again. */
  key: string;
  agentId: string;
  expiresAt: Date;
}

/** Makes a key for a headless agent. Whether the user's policy allows keys is decided on each call. */
export async function createKey(core: Core, { userId, name, sees, days }: KeyRequest): Promise<NewKey> {
  const time = core.now();
  const key = newToken("picket_key");
  const agentId = randomUUID();
  const credentialId = randomUUID();
  const expiresAt = new Date(time.getTime() + days * DAY_MS);
  await core.db.transaction(async (tx) => {
    if (await isPersonFrozen(tx, userId))
      throw new RequestError(
        "precondition",
        "An admin has frozen your account, so you cannot make a key. Ask them to unfreeze it.",
      );
    await tx.insert(agents).values({ id: agentId, userId, name, sees, createdAt: time });
    await tx.insert(credentials).values({ id: credentialId, hash: hashToken(key), agentId, expiresAt });
    await recordEvent(tx, {
      time,
      event: "key_created",
      userId,
      agentId,
      agent: "key",
      credentialId,
      detail: { sees, days },
    });
  });
  return { key, agentId, expiresAt };
}
