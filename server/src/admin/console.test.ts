import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { consoleRoutes } from "./console.ts";

const folder = mkdtempSync(join(tmpdir(), "picket-console-"));
const build = join(folder, "dist");
mkdirSync(join(build, "assets"), { recursive: true });
writeFileSync(join(build, "index.html"), "<html><head></head><body>console</body></html>");
writeFileSync(join(build, "assets/app.js"), "run()");
writeFileSync(join(build, "assets/app.js.gz"), gzipSync("run()"));
writeFileSync(join(folder, "outside.txt"), "not for the web");
afterAll(() => rmSync(folder, { recursive: true }));

const core = { config: { google: { endpoints: { pickerScript: "https://picker.example/js/api.js" } } } };
const app = consoleRoutes(core, build);
const policyOf = async (path) => (await app.request(path)).headers.get("content-security-policy");

test.each(["/", "/sign-in", "/agents", "/approvals/1", "/requests", "/admin", "/admin/people/7"])(
  "%s admits nothing from elsewhere, and nothing inline",
  async (path) => {
    const policy = await policyOf(path);
    expect(policy).toContain("script-src 'self';");
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe|https?:/);
  },
);

test.each(["/files", "/pick", "/consent/abc"])("%s admits the Picker, but no inline script", async (path) => {
  const policy = await policyOf(path);
  expect(policy).toContain("script-src 'self' https://picker.example;");
  expect(policy).toMatch(/frame-src [^;]*https:\/\/docs.google.com/);
  expect(policy).toContain("frame-ancestors 'none'");
});

test("each page has a nonce of its own", async () => {
  const response = await app.request("/admin");
  const [, nonce] = /'nonce-([^']+)'/.exec(response.headers.get("content-security-policy"));
  expect(await response.text()).toContain(`nonce="${nonce}"`);
  expect(await policyOf("/admin")).not.toContain(nonce);
});

test.each([
  "/.well-known/anything",
  "/trpc/x",
  "/api/x",
  "/oauth/x",
  "/auth/x",
  "/mcp",
  "/assets/gone.js",
  "/assets/",
  "/assets/..%2f..%2foutside.txt",
])("%s is not the console's", async (path) => {
  expect((await app.request(path)).status).toBe(404);
});

test("assets are immutable, and compressed for a client that accepts it", async () => {
  const response = await app.request("/assets/app.js", { headers: { "accept-encoding": "gzip, br" } });
  expect(response.headers.get("cache-control")).toContain("immutable");
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(gunzipSync(await response.arrayBuffer()).toString()).toBe("run()");
  expect(await (await app.request("/assets/app.js")).text()).toBe("run()");
});

test("a console that is not built says how to build it", async () => {
  const response = await consoleRoutes(core, join(folder, "missing")).request("/");
  expect(response.status).toBe(503);
  expect(await response.text()).toContain("node admin-ui/build.ts");
});
