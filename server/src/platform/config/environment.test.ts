import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readEnvironment, VARIABLES } from "./environment.ts";

const KEY = "mB1x0c9VqLr7Zt3yHs5uKd8aWe2nGf4jPo6iRb/E+Yw=";
const VALID = {
  DATABASE_URL: "postgres://picket:hunter2@db/picket",
  PICKET_URL: "https://picket.example.com",
  PICKET_ENCRYPTION_KEYS: KEY,
  PICKET_ADMIN: "ana@example.com",
  GOOGLE_CLIENT_ID: "123-abc.apps.googleusercontent.com",
  GOOGLE_CLIENT_SECRET: "GOCSPX-secret",
  GOOGLE_API_KEY: "AIza-key",
  GOOGLE_PROJECT_NUMBER: "123",
};

const named = (env) => readEnvironment(env).mistakes?.map((mistake) => mistake.split(" ")[0]);

test("an empty environment names every required variable at once", () => {
  expect(named({})).toEqual(Object.keys(VALID));
});

test("by default it listens on loopback, trusts no proxy, serves no metrics and speaks to Google itself", () => {
  expect(readEnvironment(VALID)).toMatchObject({
    listen: { host: "127.0.0.1", port: 8080 },
    metrics: undefined,
    config: {
      trustedProxies: [],
      google: { endpoints: { drive: "https://www.googleapis.com", token: "https://oauth2.googleapis.com/token" } },
    },
  });
});

test("one variable moves every Google endpoint", () => {
  const { config } = readEnvironment({ ...VALID, PICKET_GOOGLE_URL: "http://127.0.0.1:9/" });
  const origins = Object.values(config.google.endpoints).map((url) => new URL(url).origin);
  expect(new Set(origins)).toEqual(new Set(["http://127.0.0.1:9"]));
});

test("values as people type them mean the same as clean ones", () => {
  const typed = {
    ...VALID,
    PICKET_URL: " HTTPS://Picket.Example.com:443/\r",
    PICKET_ADMIN: "Ana@Example.com ",
    PICKET_ENCRYPTION_KEYS: `${KEY},\n`,
    PICKET_TRUSTED_PROXIES: "10.0.0.1, ::1 10.1.0.0/16",
    PICKET_LOG_LEVEL: "INFO",
    PORT: "",
  };
  const clean = { ...VALID, PICKET_TRUSTED_PROXIES: "10.0.0.1/32,::1/128,10.1.0.0/16" };
  expect(readEnvironment(typed)).toEqual(readEnvironment(clean));
  expect(named(typed)).toBeUndefined();
});

test.each([
  ["DATABASE_URL", "mysql://picket:hunter2@db/picket"],
  ["DATABASE_URL", "postgres://picket:hunter2/x#@db/picket"],
  ["PICKET_URL", "http://picket.example.org"],
  ["PICKET_URL", "https://picket.example.org/mcp"],
  ["PICKET_URL", "picket.example.org"],
  ["PICKET_ENCRYPTION_KEYS", "hunter2"],
  ["PICKET_ENCRYPTION_KEYS", "x".repeat(64)],
  ["PICKET_ENCRYPTION_KEYS", `${KEY},short`],
  ["GOOGLE_CLIENT_ID", "GOCSPX-swapped"],
  ["GOOGLE_CLIENT_SECRET", '"GOCSPX-quoted"'],
  ["GOOGLE_PROJECT_NUMBER", "my-project"],
  ["PORT", "70000"],
  ["PICKET_TRUSTED_PROXIES", "0.0.0.0/0"],
  ["PICKET_TRUSTED_PROXIES", "10.0.0.0/33"],
  ["PICKET_GOOGLE_URL", "http://google.example.org"],
])("%s=%s is refused, and not echoed", (name, value) => {
  const { mistakes } = readEnvironment({ ...VALID, [name]: value });
  expect(mistakes).toEqual([expect.stringContaining(`${name} is not valid. Set it to `)]);
  expect(mistakes[0]).not.toContain(value);
});

test("the set-up guide has a row for each variable", () => {
  const guide = readFileSync(new URL("../../../../docs/setup.md", import.meta.url), "utf8");
  const rows = [...guide.matchAll(/^\| `([A-Z_]+)` +\|/gm)].map(([, name]) => name);
  expect(rows.sort()).toEqual(VARIABLES.toSorted());
});
