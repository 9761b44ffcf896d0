import { parse, serialize } from "hono/utils/cookie";
import type { Config } from "../platform/config/config.ts";

type CookieName = "picket_session" | "picket_browser";

const isSecure = (config: Config): boolean => config.url.startsWith("https:");

/** The prefix keeps sibling domains from planting a cookie. Browsers accept it only over HTTPS. */
const fullName = (config: Config, name: CookieName): string => (isSecure(config) ? `__Host-${name}` : name);

export function readCookie(config: Config, request: Request, name: CookieName): string | undefined {
  return parse(request.headers.get("cookie") ?? "")[fullName(config, name)];
}

/** A `Set-Cookie` value. Lax, because people arrive by links from their agents and by redirects from Google. */
export function writeCookie(config: Config, name: CookieName, value: string, maxAge: number): string {
  return serialize(fullName(config, name), value, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: isSecure(config),
    maxAge,
  });
}
