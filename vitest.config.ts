import { availableParallelism } from "node:os";
import { configDefaults, defineConfig, type TestUserConfig } from "vitest/config";
import { noSkips } from "./test/support/no-skips.ts";

/** Takes minutes, and needs the npm registry. */
const INSTALL = "test/package/install.test.ts";

/** Suites that always run on Postgres, or whose subject is not the database. */
const ONE_DATABASE = [
  "test/{faults,replicas,operations,package,browser,conformance,mutation,harness}/**",
  "test/demo.test.ts",
  "{harness,admin-ui}/**",
];

const MODES: Record<string, TestUserConfig> = {
  postgres: { exclude: [...configDefaults.exclude, ...ONE_DATABASE], globalSetup: "test/support/postgres-setup.ts" },
  package: { include: [INSTALL], exclude: configDefaults.exclude },
};

export default defineConfig(({ mode }) => ({
  test: {
    include: ["{db,server,harness,admin-ui}/src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, INSTALL],
    // Most tests start a real server and database, which takes a while on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Each worker holds a database, and often starts processes of its own.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    ...(process.env.PICKET_FORBID_SKIPS && { reporters: ["default", noSkips] }),
    ...MODES[mode],
  },
}));
