import type { RequestListener } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { controlRoutes } from "../control/routes.ts";
import { identityRoutes } from "../identity/routes.ts";
import { createMcpEndpoint } from "../mcp/endpoint.ts";
import { healthRoutes } from "../operations/health.ts";
import type { Services } from "../services.ts";
import { consoleRoutes } from "./console.ts";

/** Everything that the server answers, by path. */
export function createApp(services: Services): RequestListener {
  const mcp = createMcpEndpoint(services);
  const app = new Hono<{ Bindings: HttpBindings }>()
    .route("/", healthRoutes(services))
    .route("/", identityRoutes(services))
    .route("/", controlRoutes(services))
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
