import { and, connections, eq, grants, type SQL } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import type { Access } from "../../rules/policy/settings.ts";

/** The vault context of both of a grant's tokens. */
export const grantContext = (userId: string, access: Access): string => `grant:${userId}:${access}`;

export const isGrant = (userId: string, access: Access): SQL | undefined =>
  and(eq(grants.userId, userId), eq(grants.access, access));

export interface GoogleTokens {
  refreshToken: string;
  accessToken?: string | undefined;
  expiresAt?: Date | undefined;
}

export function sealTokens(
  { vault }: Core,
  userId: string,
  access: Access,
  tokens: GoogleTokens,
): Omit<typeof grants.$inferInsert, "userId" | "access"> {
  const context = grantContext(userId, access);
  return {
    refreshToken: vault.seal(context, tokens.refreshToken),
    accessToken: tokens.accessToken ? vault.seal(context, tokens.accessToken) : null,
    accessTokenExpiresAt: tokens.expiresAt ?? null,
    endedAt: null,
  };
}

/** Connects a user to Drive, or replaces the tokens of their connection. Their picks stay. */
export async function saveGrant(core: Core, userId: string, access: Access, tokens: GoogleTokens): Promise<void> {
  const sealed = sealTokens(core, userId, access, tokens);
  await core.db.transaction(async (tx) => {
    await tx.insert(connections).values({ userId, createdAt: core.now() }).onConflictDoNothing();
    await tx
      .insert(grants)
      .values({ userId, access, ...sealed })
      .onConflictDoUpdate({ target: [grants.userId, grants.access], set: sealed });
  });
}

/** SQL that differs whenever a grant's tokens do: the end of a sealed value is its authentication tag. */
export const GRANT_STAMP = "right(grants.refresh_token, 16)";
