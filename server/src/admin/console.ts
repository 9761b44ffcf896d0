import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { Core } from "../platform/core.ts";

const BUILD = join(import.meta.dirname, "../../../admin-ui/dist");

/** A policy belongs to a document, so the console loads these pages afresh and never routes to them in place. */
const PICKER_PAGES = ["/files", "/pick", "/consent/:uid"];
const OTHER_PAGES = ["/", "/sign-in", "/agents", "/approvals", "/approvals/:id", "/requests", "/admin", "/admin/*"];

const NOT_BUILT = "The console has not been built. Run `node admin-ui/build.ts`, then reload this page.";

function contentSecurityPolicy(nonce: string, pickerScript: string | null): string {
  const directives = {
    "default-src": ["'none'"],
    "script-src": ["'self'"],
    "style-src": ["'self'", `'nonce-${nonce}'`],
    "img-src": ["'self'"],
    "font-src": ["'self'"],
    "connect-src": ["'self'"],
    "frame-src": ["'none'"],
    "form-action": ["'self'"],
    "base-uri": ["'none'"],
    "frame-ancestors": ["'none'"],
  };
  if (pickerScript) {
    // The script loads its modules from its own origin, and styles the dialog around its frame inline.
    const { origin } = new URL(pickerScript);
    directives["script-src"].push(origin);
    directives["connect-src"].push(origin);
    directives["style-src"] = ["'self'", "'unsafe-inline'"];
    directives["img-src"].push("https://ssl.gstatic.com", "https://www.gstatic.com");
    directives["frame-src"] = [origin, "https://docs.google.com", "https://drive.google.com"];
    directives["form-action"].push("https://docs.google.com");
  }
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}

async function servePage(c: Context, build: string, pickerScript: string | null): Promise<Response> {
  const page = await readFile(join(build, "index.html"), "utf8").catch(() => null);
  if (page === null) return c.text(NOT_BUILT, 503);
  const nonce = randomBytes(16).toString("base64url");
  const meta = `<meta property="csp-nonce" nonce="${nonce}">`;
  return c.html(page.replace("</head>", `${meta}</head>`), 200, {
    "Content-Security-Policy": contentSecurityPolicy(nonce, pickerScript),
    "Cache-Control": "no-store",
    // The Picker's API key is restricted by referrer, which needs the origin and nothing more.
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
  });
}

function serveAsset(root: string): MiddlewareHandler {
  return serveStatic({
    root,
    precompressed: true,
    onFound: (_path, c) => {
      c.header("Cache-Control", "public, max-age=31536000, immutable");
      c.header("X-Content-Type-Options", "nosniff");
    },
  });
}

/** Serves the built console. Any path that is not one of its pages or assets is left to answer 404. */
export function consoleRoutes({ config }: Pick<Core, "config">, build: string = BUILD): Hono {
  const app = new Hono();
  for (const path of PICKER_PAGES) app.get(path, (c) => servePage(c, build, config.google.endpoints.pickerScript));
  for (const path of OTHER_PAGES) app.get(path, (c) => servePage(c, build, null));
  app.get("/assets/*", (c, next) => (existsSync(build) ? serveAsset(build)(c, next) : next()));
  return app;
}
