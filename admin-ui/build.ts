// Builds the console unless the build is newer than its sources. Safe to run from several processes at once.
import { globSync, statSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";

const root = import.meta.dirname;
const changedAt = (path: string): number => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const release = await lock(root, {
  lockfilePath: join(root, "node_modules/.build.lock"),
  stale: 30_000,
  retries: { retries: 600, factor: 1, minTimeout: 200 },
});
try {
  const sources = globSync(["src/**", "index.html", "package.json", "vite.config.ts"], { cwd: root });
  if (Math.max(...sources.map(changedAt)) > changedAt("dist/index.html")) {
    // A test runner's own NODE_ENV would otherwise select React's development build.
    process.env.NODE_ENV = "production";
    const { build } = await import("vite");
    await build({ root, logLevel: "warn" });
  }
} finally {
  await release();
}
