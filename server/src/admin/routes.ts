import type { HttpBindings } from "@hono/node-server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import type { Gate } from "../gate/gate.ts";
import { Failure } from "../rules/decision/failure.ts";
import { addressOf } from "../sign-in/address.ts";
import { auditRoutes } from "./audit/routes.ts";
import { createGuard } from "./guard.ts";
import { type Principal, principalOf } from "./principal.ts";
import { appRouter } from "./router.ts";
import type { ControlContext } from "./trpc.ts";

/** Room for a policy with rules on every one of many thousand OUs. */
const MAX_BODY_BYTES = 8 << 20;
const MAX_BATCH = 30;
/** These grow with the directory, to near a megabyte. None holds a secret that its compressed size could give away. */
const LARGE_ANSWERS = ["policy.tree", "policy.current", "sources.list", "directory.orgUnits"];

/** All that a request needs before anyone has signed in. */
const SMALL_BODY_BYTES = 16 << 10;

type Env = { Bindings: HttpBindings; Variables: { context: ControlContext } };

const PROCEDURES = appRouter._def.procedures as unknown as Record<string, { _def: { inputs: unknown[] } }>;
const takesInput = (path: string): boolean => PROCEDURES[path]?._def.inputs.length !== 0;

const refusal = (status: number, code: string, message: string): Response =>
  Response.json({ error: { message, code: -32000, data: { code, httpStatus: status } } }, { status });

export function adminRoutes(services: Gate): Hono<Env> {
  const app = new Hono<Env>();
  const guard = createGuard(services);
  for (const path of ["/trpc/*", "/api/*"])
    app.use(path, async (c, next) => {
      await next();
      c.header("cache-control", "no-store");
    });

  for (const name of LARGE_ANSWERS) app.use(`/trpc/${name}`, compress());

  app.use("/trpc/*", async (c, next) => {
    const request = c.req.raw;
    let found: Promise<Principal> | undefined;
    const principal = (): Promise<Principal> => (found ??= principalOf(services, request));
    c.set("context", { services, request, address: addressOf(services, c), guard, takesInput, principal });

    const size = c.req.header("transfer-encoding") ? MAX_BODY_BYTES : Number(c.req.header("content-length") ?? 0);
    if (size <= SMALL_BODY_BYTES) return next();
    // A large body comes out of its sender's share of memory, and a stranger has none.
    const { user, admin, problem } = await principal();
    const owner = user?.id ?? admin?.actor;
    if (!owner)
      return bodyLimit({
        maxSize: SMALL_BODY_BYTES,
        onError: () => refusal(401, "UNAUTHORIZED", problem?.message ?? ""),
      })(c, next);
    const tooLarge = `The request is larger than ${MAX_BODY_BYTES >> 20} MB. Send less at a time.`;
    const read = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => refusal(413, "PAYLOAD_TOO_LARGE", tooLarge) });
    return services.limits.uploads
      .spend(owner, Math.min(size, MAX_BODY_BYTES), request.signal, () => read(c, next))
      .catch((error: unknown) =>
        error instanceof Failure ? refusal(503, "SERVICE_UNAVAILABLE", error.message) : Promise.reject(error),
      );
  });

  app.all("/trpc/*", (c) =>
    fetchRequestHandler({
      endpoint: "/trpc",
      req: c.req.raw,
      router: appRouter,
      createContext: () => c.get("context"),
      // Queries may come by POST, which has room for a policy and keeps search words out of proxies' logs.
      allowMethodOverride: true,
      maxBatchSize: MAX_BATCH,
    }),
  );
  app.route("/api/audit", auditRoutes(services, guard));
  return app;
}
