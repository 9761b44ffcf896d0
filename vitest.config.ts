import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{db,server,harness,admin-ui}/src/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    // Most tests start a real server and database, which takes a while on a busy two-core machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
