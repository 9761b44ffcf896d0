import { expect, onTestFinished, test, vi } from "vitest";
import { environmentOf } from "./environment.ts";

test("a proxy in the file reaches the HTTP libraries, the environment wins, and no secret joins it", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("HTTPS_PROXY", undefined);
  vi.stubEnv("GOOGLE_CLIENT_SECRET", undefined);
  vi.stubEnv("NO_PROXY", "localhost");
  const env = { HTTPS_PROXY: "http://127.0.0.1:3128", NO_PROXY: "127.0.0.1", GOOGLE_CLIENT_SECRET: "secret" };
  expect(environmentOf({ env })).toMatchObject({ ...env, NO_PROXY: "localhost" });
  const { HTTPS_PROXY, NO_PROXY, GOOGLE_CLIENT_SECRET } = process.env;
  expect([HTTPS_PROXY, NO_PROXY, GOOGLE_CLIENT_SECRET]).toEqual([env.HTTPS_PROXY, "localhost", undefined]);
});
