import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configDefaults, defineConfig, type TestUserConfig } from "vitest/config";
import { noSkips } from "./test/support/no-skips.ts";
import { SlowFirst } from "./test/support/slow-first.ts";

/** Takes minutes, and needs the npm registry. */
const INSTALL = "test/package/install.test.ts";

/** Suites that always run on Postgres, or whose subject is not the database. */
const ONE_DATABASE = [
  "test/{faults,replicas,operations,package,browser,conformance,mutation}/**",
  "test/harness/!(built-in.test.ts)",
  "test/demo.test.ts",
  "{harness,admin-ui}/**",
];

const MODES: Record<string, TestUserConfig> = {
  postgres: { exclude: [...configDefaults.exclude, ...ONE_DATABASE], globalSetup: "test/support/postgres-setup.ts" },
  package: { include: [INSTALL], exclude: configDefaults.exclude },
};

// Workers, and the commands that tests run, inherit this and so compile each module once.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/compiled");

export default defineConfig(({ mode }) => ({
  test: {
    include: ["{db,server,harness,admin-ui}/src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, INSTALL],
    // As in `picket serve`.
    setupFiles: ["server/src/platform/quick-schemas.ts", "server/src/agent/quick-guards.ts"],
    // Most tests start a real server and database, which takes a while on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // Each worker holds a database, and often starts processes of its own. On two cores, the third has work
    // to do while another waits out one of the server's deadlines.
    maxWorkers: Math.max(3, availableParallelism() >> 1),
    sequence: { sequencer: SlowFirst },
    // Loading the server and compiling PGlite take longer than most files' tests, so a worker does both once.
    // A file must therefore put back whatever it changes in the process, such as the clock or the environment.
    isolate: false,
    // Node runs the TypeScript itself, as it does outside tests. That is quicker than Vite's runner, but has no `vi.mock`.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    ...(process.env.PICKET_FORBID_SKIPS && { reporters: ["default", noSkips] }),
    ...MODES[mode],
  },
}));
