import type { Config } from "../platform/config/config.ts";
import { hashToken, newToken } from "../platform/secrets/token.ts";
import { readCookie, writeCookie } from "./cookies.ts";
import { LIFETIMES } from "./lifetimes.ts";

/**
 * Tells one browser from another before anyone has signed in, so that a flow ends where it began. One without the
 * cookie gets a new mark, which nothing matches. All flows share the cookie, so that two tabs do not undo each other.
 */
export function browserOf(config: Config, request: Request): { mark: string; setCookie: string } {
  const token = readCookie(config, request, "picket_browser") || newToken("browser");
  return { mark: hashToken(token), setCookie: writeCookie(config, "picket_browser", token, LIFETIMES.session) };
}
