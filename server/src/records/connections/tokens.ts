import { and, eq, grants } from "@picket/db";
import { LRUCache } from "lru-cache";
import { DriveRefusal } from "../../google/drive.ts";
import { reachesPicksOnly, refreshAccess } from "../../google/oauth.ts";
import type { Core } from "../../platform/core.ts";
import { RequestError } from "../../platform/request-error.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { grantContext, isGrant, sealTokens } from "./grants.ts";

/** A grant, as this call's read of the database found it. */
export interface GrantRef {
  userId: string;
  access: Access;
  /** Differs whenever the stored tokens do, so a cached token never outlives its row. Undefined if it has ended. */
  stamp: string | undefined;
}

export interface AccessToken {
  token: string;
  expiresAt: Date;
}

export interface Tokens {
  get(grant: GrantRef, rejected?: string): Promise<AccessToken>;
  /** A new token that Google says reaches picked files only. Throws if it reaches more. */
  forBrowser(grant: Pick<GrantRef, "userId" | "access">): Promise<AccessToken>;
}

const EARLY_MS = 5 * MINUTE_MS;

/** Access tokens: from memory, else from the database, else from Google, with one renewal for all who wait. */
export function createTokens(core: Core): Tokens {
  const { db, vault } = core;
  const cache = new LRUCache<string, AccessToken>({ max: 20_000 });
  const loading = new Map<string, Promise<AccessToken>>();

  const usable = ({ token, expiresAt }: AccessToken, rejected?: string): boolean =>
    token !== rejected && expiresAt.getTime() - EARLY_MS > core.now().getTime();

  /** `scopes` is known only for a token that has just been renewed. */
  async function load(
    { userId, access }: Pick<GrantRef, "userId" | "access">,
    willDo: (stored: AccessToken) => boolean,
  ): Promise<AccessToken & { scopes?: string[] }> {
    const [row] = await db.select().from(grants).where(isGrant(userId, access));
    if (!row || row.endedAt) throw new DriveRefusal("disconnected");
    const context = grantContext(userId, access);
    const token = row.accessToken && vault.open(context, row.accessToken);
    const stored = token && row.accessTokenExpiresAt && { token, expiresAt: row.accessTokenExpiresAt };
    if (stored && willDo(stored)) return stored;

    const refreshToken = vault.open(context, row.refreshToken);
    if (!refreshToken)
      throw new Error(
        "A stored Google token cannot be decrypted. Put the key that sealed it back among the encryption keys.",
      );
    // The user may reconnect while Google is being asked, and that newer grant must stand.
    const unchanged = and(isGrant(userId, access), eq(grants.refreshToken, row.refreshToken));
    try {
      const fresh = await refreshAccess(core.config.google, refreshToken);
      const expiresAt = new Date(core.now().getTime() + fresh.lifetimeMs);
      await db
        .update(grants)
        .set(sealTokens(core, userId, access, { ...fresh, expiresAt }))
        .where(unchanged);
      return { token: fresh.accessToken, expiresAt, scopes: fresh.scopes };
    } catch (error) {
      if (error instanceof DriveRefusal && error.kind === "disconnected")
        await db.update(grants).set({ endedAt: core.now(), accessToken: null }).where(unchanged);
      throw error;
    }
  }

  return {
    async get(grant, rejected) {
      if (!grant.stamp) throw new DriveRefusal("disconnected");
      const key = `${grant.userId}:${grant.access}:${grant.stamp}`;
      const cached = cache.get(key);
      if (cached && usable(cached, rejected)) return cached;
      let pending = loading.get(key);
      if (!pending) {
        pending = load(grant, (stored) => usable(stored, rejected)).finally(() => loading.delete(key));
        loading.set(key, pending);
      }
      const token = await pending;
      cache.set(key, token);
      return token;
    },
    async forBrowser(grant) {
      const { scopes = [], ...token } = await load(grant, () => false);
      if (reachesPicksOnly(scopes)) return token;
      throw new RequestError(
        "precondition",
        "Google gave Picket a token that may reach more than your picked files, so it stays on the server. Pick on Google's page instead.",
      );
    },
  };
}
