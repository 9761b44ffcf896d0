import { type Context, Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { mcpUrlOf } from "../../platform/config/config.ts";
import { addressOf } from "../address.ts";
import type { SignInServices } from "../services.ts";
import { isThrottled, THROTTLE_SECONDS } from "../throttle.ts";
import { MAX_METADATA } from "./client-metadata.ts";
import { interactionPath, OAUTH_ROUTES, returnPath, SCOPE } from "./paths.ts";
import { PROBLEM_HEADERS, problemPage } from "./problem-page.ts";
import type { OAuthServer } from "./server.ts";

/** The request is stored until someone has signed in, and its `state` is the client's to choose. */
const MAX_AUTHORIZATION_CHARS = 6000;

const refuseLongRequest: MiddlewareHandler = async (context, next) => {
  if (context.req.url.length <= MAX_AUTHORIZATION_CHARS) return next();
  const cause = `The agent's request is longer than ${MAX_AUTHORIZATION_CHARS} characters. Its maker must shorten its state.`;
  return context.body(problemPage(cause), 414, PROBLEM_HEADERS);
};

/** A body of unknown length counts as the most that is kept of one. */
const registrationBytes = (context: Context): number =>
  Math.min(Number(context.req.header("content-length") ?? MAX_METADATA), MAX_METADATA);

export function oauthRoutes(services: SignInServices): Hono {
  // Loaded on first use, so that a replica which only serves calls never holds the authorization server in memory.
  let server: Promise<OAuthServer> | undefined;
  const lazily =
    (step: keyof OAuthServer) =>
    async (context: Context): Promise<Response> => {
      // The router would answer a HEAD a second time, and a link checker must not use up a step of the flow.
      if (context.req.method === "HEAD") return context.json({ error: "invalid_request" }, 405, { allow: "GET" });
      server ??= import("./server.ts").then(({ createOAuthServer }) => createOAuthServer(services));
      return (await server)[step](context);
    };

  const throttled =
    (kind: "authorize" | "register"): MiddlewareHandler =>
    async (context, next) => {
      const bytes = kind === "authorize" ? context.req.url.length : registrationBytes(context);
      if (!(await isThrottled(services, kind, addressOf(services, context), bytes))) return next();
      const description = "Too many requests have come from people who are not signed in. Try again in ten minutes.";
      context.header("retry-after", String(THROTTLE_SECONDS));
      return context.json({ error: "temporarily_unavailable", error_description: description }, 429);
    };

  const resourceMetadata = (context: Context): Response =>
    context.json({
      resource: mcpUrlOf(services.config),
      resource_name: "Picket",
      authorization_servers: [services.config.url],
      scopes_supported: [SCOPE],
      bearer_methods_supported: ["header"],
    });

  const notFound = (context: Context): Response => context.json({ error: "not_found" }, 404);

  return new Hono()
    .get("/.well-known/oauth-protected-resource", cors(), resourceMetadata)
    .get("/.well-known/oauth-protected-resource/mcp", cors(), resourceMetadata)
    .get("/.well-known/oauth-authorization-server", lazily("serve"))
    .get("/.well-known/openid-configuration", lazily("serve"))
    .options("/.well-known/*", cors())
    .on("ALL", ["/.well-known/*", "/mcp/.well-known/*"], notFound)
    .get(OAUTH_ROUTES.authorization, refuseLongRequest, throttled("authorize"), lazily("serve"))
    .get(`${OAUTH_ROUTES.authorization}/:uid`, lazily("serve"))
    .post(OAUTH_ROUTES.registration, throttled("register"), lazily("serve"))
    .on(["POST", "OPTIONS"], [OAUTH_ROUTES.token, OAUTH_ROUTES.revocation], lazily("serve"))
    .get(OAUTH_ROUTES.jwks, lazily("serve"))
    .get(interactionPath(":uid"), lazily("ask"))
    .get(returnPath(":uid"), lazily("finish"))
    .all("/oauth/*", notFound);
}
