import { Hono } from "hono";
import { googleRoutes } from "./google/routes.ts";
import { oauthRoutes } from "./oauth/routes.ts";
import type { SignInServices } from "./services.ts";

/** `/auth/` is where people prove who they are to Picket; `/oauth/` and `/.well-known/` are where agents get tokens. */
export function signInRoutes(services: SignInServices): Hono {
  return new Hono().route("/", googleRoutes(services)).route("/", oauthRoutes(services));
}
