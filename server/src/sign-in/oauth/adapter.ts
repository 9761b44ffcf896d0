import { randomUUID } from "node:crypto";
import { and, credentials, type Db, eq, gt, isNull, oauthRecords, type SQL } from "@picket/db";
import Provider, { type Adapter, type AdapterPayload, errors } from "oidc-provider";
import type { Core } from "../../platform/core.ts";
import { hashToken } from "../../platform/secrets/token.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { after, LIFETIMES } from "../lifetimes.ts";
import { findClient, saveDynamicClient } from "./clients.ts";
import { wasEverAllowed } from "./documents.ts";

/** An agent has one grant for each time that it was connected. The id says whose it is, and so do all its tokens. */
export const newGrantId = (agentId: string): string => `${agentId}.${randomUUID()}`;
const agentOfGrant = (grantId: string): string => grantId.slice(0, grantId.indexOf("."));

const nothing = async (): Promise<undefined> => undefined;

const STORES_NOTHING: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

const recordOf = (kind: string, id: string): SQL | undefined =>
  and(eq(oauthRecords.kind, kind), eq(oauthRecords.hash, hashToken(id)));

/** Holds the grant until the transaction ends, so that a revocation either sees the new token or prevents it. */
async function holdGrant(tx: Db, grantId: string): Promise<void> {
  const held = await tx
    .select({ kind: oauthRecords.kind })
    .from(oauthRecords)
    .where(recordOf("Grant", grantId))
    .for("share");
  if (held.length === 0) throw new errors.InvalidGrant("the grant was revoked");
}

async function revokeGrant(core: Core, grantId: string): Promise<void> {
  await core.db.transaction(async (tx) => {
    // The grant goes first, which waits for any token that is being issued under it.
    await tx.delete(oauthRecords).where(recordOf("Grant", grantId));
    const [ended] = await tx.delete(oauthRecords).where(eq(oauthRecords.grantId, grantId)).returning();
    await tx.delete(credentials).where(eq(credentials.grantId, grantId));
    if (!ended) return;
    const { accountId: userId, clientId: agent } = ended.payload as AdapterPayload;
    await recordEvent(tx, { time: core.now(), event: "tokens_revoked", userId, agent, agentId: ended.agentId });
  });
}

function recordAdapter(core: Core, kind: string): Adapter {
  return {
    ...STORES_NOTHING,
    // A token's `jti` is the token itself, so it is left out here and put back by whoever presents it.
    async upsert(id, { jti: _, ...payload }, expiresIn = 0) {
      // Anyone can register a client and sign assertions without end. Until someone allows it, they open nothing.
      if (kind === "ReplayDetection" && !(await wasEverAllowed(core.db, String(payload.iss)))) return;
      const grantId = kind === "Grant" ? id : payload.grantId;
      const agentId = grantId && agentOfGrant(grantId);
      const hash = hashToken(id);
      const expiresAt = after(core.now(), expiresIn);
      await core.db.transaction(async (tx) => {
        if (grantId && kind !== "Grant") await holdGrant(tx, grantId);
        await tx
          .insert(oauthRecords)
          .values({ kind, hash, payload, agentId, grantId, expiresAt })
          .onConflictDoUpdate({ target: [oauthRecords.kind, oauthRecords.hash], set: { payload } });
        // The gate authenticates every bearer by this one table, and never loads the authorization server.
        if (kind === "AccessToken" && agentId)
          await tx.insert(credentials).values({ hash, agentId, grantId, audience: String(payload.aud), expiresAt });
      });
    },
    async find(id) {
      // A refresh may repeat scopes that the client asked for and was not given. This is the only hook before the
      // provider would refuse it for them.
      if (kind === "RefreshToken") delete Provider.ctx?.oidc.params?.scope;
      const now = core.now();
      const [row] = await core.db
        .select()
        .from(oauthRecords)
        .where(and(recordOf(kind, id), gt(oauthRecords.expiresAt, now)));
      if (!row) return undefined;
      const { consumedAt } = row;
      const consumed = consumedAt && (kind !== "RefreshToken" || after(consumedAt, LIFETIMES.refreshReuse) <= now);
      return { ...row.payload, jti: id, ...(consumed && { consumed: true }) };
    },
    async consume(id) {
      const first = await core.db
        .update(oauthRecords)
        .set({ consumedAt: core.now() })
        .where(and(recordOf(kind, id), isNull(oauthRecords.consumedAt)))
        .returning({ kind: oauthRecords.kind });
      // The provider checks and consumes in two steps, which two requests can both pass.
      if (first.length === 0 && kind !== "RefreshToken") throw new errors.InvalidGrant("already used");
    },
    async destroy(id) {
      if (kind === "AccessToken") await core.db.delete(credentials).where(eq(credentials.hash, hashToken(id)));
      await core.db.delete(oauthRecords).where(recordOf(kind, id));
    },
    // The provider asks once for each kind of token, access tokens always among them, and once is enough.
    revokeByGrantId: kind === "AccessToken" ? (grantId) => revokeGrant(core, grantId) : nothing,
  };
}

/** The provider's storage for one kind of thing. */
export function adapterFor(core: Core, kind: string): Adapter {
  // With no session of its own, the provider asks Picket who is signed in every time.
  if (kind === "Session") return STORES_NOTHING;
  if (kind !== "Client") return recordAdapter(core, kind);
  return {
    ...STORES_NOTHING,
    upsert: (id, metadata) => saveDynamicClient(core, id, metadata),
    find: async (id) => (await findClient(core, id))?.metadata,
  };
}
