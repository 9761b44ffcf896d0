import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { BadInput } from "../input/bad-input.ts";
import { parseInput } from "../input/parse-input.ts";
import { parseWorld } from "../world/load.ts";
import type { Controls } from "./controls.ts";
import { jsonBody } from "./http/body.ts";
import { type Context, json, noContent, type Route } from "./http/route.ts";

const grantSchema = z.strictObject({ files: z.array(z.string()) });
const connectSchema = z.strictObject({ scopes: z.array(z.string()).optional() });

/** Whoever can reach the port must not thereby read this machine's files. */
function withoutPaths<Body>(body: Body, files: unknown): Body {
  if (![files].flat().some((file) => Object(file).path)) return body;
  throw new BadInput("path: Files on disk cannot be named over HTTP. Send `text` or `base64`.");
}

/** A page of another site, or one that reached loopback under its own host name, may not steer the fake. */
function isForeign({ header, url }: Context): boolean {
  return header("origin") !== null || !["127.0.0.1", "localhost", "[::1]"].includes(url.hostname);
}

/** The controls over HTTP. They check their own input, so a body is passed on as it came. */
export function controlRoutes(controls: Controls): Route[] {
  const route = (
    method: Route["method"],
    path: string,
    act: (fake: Controls, key: string, body: never) => unknown,
  ): Route => ({
    kind: "fake",
    method,
    path: `/_fake/${path}`,
    async answer(context) {
      if (isForeign(context))
        return json({ error: { code: 403, message: "Call this on loopback, and not from a page." } }, 403);
      const result = act(controls, context.params.key ?? "", (await jsonBody(context)) as never);
      return typeof result === "object" ? json(result) : noContent();
    },
  });
  return [
    route("PATCH", "files/:key", (fake, id, body) => fake.patchFile(id, withoutPaths(body, body))),
    route("GET", "files", (fake) =>
      fake.files().map(({ id, name, mimeType, owner, drive }) => ({ id, name, mimeType, owner, drive })),
    ),
    route("PATCH", "sharedDrives/:key", (fake, id, body) => fake.patchSharedDrive(id, body)),
    route("PATCH", "users/:key", (fake, email, body) => fake.patchUser(email, body)),
    route("PATCH", "orgUnits/:key+", (fake, path, body) => fake.patchOrgUnit(`/${path}`, body)),
    route("PATCH", "groups/:key", (fake, email, body) => fake.patchGroup(email, body)),
    route("POST", "users/:key/grant", (fake, email, body) => fake.grant(email, parseInput(body, grantSchema).files)),
    route("POST", "users/:key/connect", (fake, email, body) =>
      fake.connect(email, parseInput(body, connectSchema).scopes),
    ),
    route("POST", "users/:key/revoke", (fake, email) => fake.revoke(email)),
    route("POST", "faults", (fake, _, body) => fake.fail(body)),
    route("DELETE", "faults", (fake) => fake.clearFaults()),
    route("GET", "requests", (fake) => fake.requests().map(({ method, url }) => ({ method, url }))),
    route("DELETE", "requests", (fake) => fake.clearRequests()),
    route("GET", "quota", (fake) => fake.quotaUsed()),
    route("PATCH", "readings", (fake, _, body) => fake.setReadings(body)),
    route("PATCH", "conditions", (fake, _, body) => fake.configure(body)),
    route("POST", "reset", (fake, _, body) =>
      fake.reset(isDeepStrictEqual(body, {}) ? undefined : parseWorld(withoutPaths(body, Object(body).files))),
    ),
  ];
}
