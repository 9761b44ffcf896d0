import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import type { Gate } from "../gate/gate.ts";
import { auditRoutes } from "./audit/routes.ts";
import { type Principal, principalOf } from "./principal.ts";
import { appRouter } from "./router.ts";
import type { ControlContext } from "./trpc.ts";

/** Room for a policy with rules on every one of many thousand OUs. */
const MAX_BODY_MB = 8;
const MAX_BATCH = 30;
/** These grow with the directory, to near a megabyte. None holds a secret that its compressed size could give away. */
const LARGE_ANSWERS = ["policy.tree", "policy.current", "sources.list", "directory.orgUnits"];

function contextOf(services: Gate, request: Request): ControlContext {
  let principal: Promise<Principal> | undefined;
  return { services, request, principal: () => (principal ??= principalOf(services, request)) };
}

export function controlRoutes(services: Gate): Hono {
  const app = new Hono();
  for (const path of ["/trpc/*", "/api/*"])
    app.use(path, async (c, next) => {
      await next();
      c.header("cache-control", "no-store");
    });

  for (const name of LARGE_ANSWERS) app.use(`/trpc/${name}`, compress());

  const message = `The request is larger than ${MAX_BODY_MB} MB. Send less at a time.`;
  const tooLarge = { error: { message, code: -32013, data: { code: "PAYLOAD_TOO_LARGE", httpStatus: 413 } } };
  app.all("/trpc/*", bodyLimit({ maxSize: MAX_BODY_MB * 2 ** 20, onError: (c) => c.json(tooLarge, 413) }), (c) =>
    fetchRequestHandler({
      endpoint: "/trpc",
      req: c.req.raw,
      router: appRouter,
      createContext: () => contextOf(services, c.req.raw),
      // Queries may come by POST, which has room for a policy and keeps search words out of proxies' logs.
      allowMethodOverride: true,
      maxBatchSize: MAX_BATCH,
    }),
  );
  app.route("/api/audit", auditRoutes(services));
  return app;
}
