import { Hono } from "hono";
import type { Services } from "../services.ts";
import { googleRoutes } from "./google/routes.ts";
import { oauthRoutes } from "./oauth/routes.ts";

/** `/auth/` is where people prove who they are to Picket; `/oauth/` and `/.well-known/` are where agents get tokens. */
export function identityRoutes(services: Services): Hono {
  return new Hono().route("/", googleRoutes(services)).route("/", oauthRoutes(services));
}
