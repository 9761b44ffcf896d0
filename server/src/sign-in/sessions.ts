import { and, eq, gt, sessions, users } from "@picket/db";
import type { Config } from "../platform/config/config.ts";
import type { Core } from "../platform/core.ts";
import { hashToken, newToken } from "../platform/secrets/token.ts";
import { readCookie, writeCookie } from "./cookies.ts";
import { after, LIFETIMES } from "./lifetimes.ts";

export type SignedInUser = typeof users.$inferSelect;

/** `setCookie` is for the response; `cookie` is what the browser then sends. */
export async function createSession(core: Core, userId: string): Promise<{ setCookie: string; cookie: string }> {
  const token = newToken("picket_session");
  await core.db
    .insert(sessions)
    .values({ hash: hashToken(token), userId, expiresAt: after(core.now(), LIFETIMES.session) });
  const setCookie = writeCookie(core.config, "picket_session", token, LIFETIMES.session);
  return { setCookie, cookie: setCookie.slice(0, setCookie.indexOf(";")) };
}

/** The rule against request forgery: whatever may change something must come from one of Picket's own pages. */
export function isCrossSite(config: Config, { method, headers }: Request): boolean {
  if (method === "GET" || method === "HEAD") return false;
  return headers.get("origin") !== config.url && headers.get("sec-fetch-site") !== "same-origin";
}

/** The active user whom the request's cookie names. A cross-site request has none, so no caller can forget to check. */
export async function sessionOf(core: Core, request: Request): Promise<SignedInUser | undefined> {
  const token = readCookie(core.config, request, "picket_session");
  if (!token || isCrossSite(core.config, request)) return undefined;
  const [row] = await core.db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.hash, hashToken(token)), gt(sessions.expiresAt, core.now()), eq(users.status, "active")));
  return row?.user;
}

/** Ends the request's session, if it has one, and says whose it was. */
export async function endSession(core: Core, request: Request): Promise<string | undefined> {
  const token = readCookie(core.config, request, "picket_session");
  if (!token) return undefined;
  const [ended] = await core.db
    .delete(sessions)
    .where(eq(sessions.hash, hashToken(token)))
    .returning();
  return ended?.userId;
}
