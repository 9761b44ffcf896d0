import type { RequestListener } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { consoleRoutes } from "../../admin/console.ts";
import { adminRoutes } from "../../admin/routes.ts";
import { createMcpEndpoint } from "../../agent/endpoint.ts";
import type { Gate } from "../../gate/gate.ts";
import { addressOf } from "../../sign-in/address.ts";
import { signInRoutes } from "../../sign-in/routes.ts";
import type { SignInServices } from "../../sign-in/services.ts";
import { healthRoutes } from "./health.ts";

/** Everything that the server answers, by path. */
export function createApp(services: Gate & SignInServices): RequestListener {
  const mcp = createMcpEndpoint(services);
  const app = new Hono<{ Bindings: HttpBindings }>()
    // Until a request is known to be someone's, its share of the database is its address's.
    .use((c, next) => services.database.workFor({ owner: addressOf(services, c) ?? "unknown" }, next))
    .route("/", healthRoutes(services))
    .route("/", signInRoutes(services))
    .route("/", adminRoutes(services))
    .route("/", consoleRoutes(services))
    .onError((error, c) => {
      services.log.error({ err: error }, "A request failed");
      return c.text("Picket could not answer. Try again shortly; if it lasts, tell its operator.", 500);
    });

  // Agents' requests pass no router and nobody else's middleware.
  return getRequestListener((request, env) => {
    const bindings = env as HttpBindings;
    return /^\/mcp\/?(\?|$)/.test(bindings.incoming.url ?? "") ? mcp(request, bindings) : app.fetch(request, bindings);
  });
}
