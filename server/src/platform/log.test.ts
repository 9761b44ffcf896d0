import { sql } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { afterEach, expect, test, vi } from "vitest";
import { createLog } from "./log.ts";
import { newToken } from "./secrets/token.ts";

function capture() {
  const lines = [];
  return { log: createLog("info", { write: (line) => lines.push(line) }), lines };
}

afterEach(() => vi.restoreAllMocks());

test("a failed query is logged with its cause and without its parameters", async () => {
  const { log, lines } = capture();
  const database = await openTestDatabase();
  const err = await database.db.execute(sql`select ${"Layoffs\n    at dawn.docx"}::text::uuid`).catch((error) => error);
  await database.close();
  log.error({ err }, "It failed");
  expect(lines[0]).not.toMatch(/Layoffs|dawn/);
  expect(JSON.parse(lines[0]).err).toMatchObject({
    message: expect.stringContaining("select $1"),
    cause: { code: "22P02" },
  });
});

test("requests and bodies that hang on an error are dropped, however deep", () => {
  const { log, lines } = capture();
  const inner = Object.assign(new Error("Request failed"), { config: { data: "hunter2" }, response: "Layoffs" });
  inner.cause = inner;
  log.error({ err: new Error("Outer", { cause: inner }) }, "It failed");
  log.error({ err: { body: "hunter2" } }, "It threw no error");
  try {
    JSON.parse("Layoffs");
  } catch (err) {
    log.error({ err }, "It did not parse");
  }
  expect(lines).toHaveLength(3);
  expect(lines.join()).not.toMatch(/hunter2|Layoffs/);
  expect(JSON.parse(lines[0]).err.cause.message).toBe("Request failed");
});

const key = newToken("picket_key");
test.each([
  [`with ${key}.`, key.slice(-30)],
  ["with ya29.a0AfH6-hunter2", "hunter2"],
  ["with 1//0gLx-hunter2", "hunter2"],
  ["with GOCSPX-hunter2", "hunter2"],
  ['said "Bearer hunter2"', "hunter2"],
  ["at postgres://picket:hunter2@db/picket", "hunter2"],
  ['at "https://www.googleapis.com/drive/v3/files?q=hunter2&a=b"', "hunter2"],
])("secret text %# is redacted wherever it stands, and the line stays JSON", (text, secret) => {
  const { log, lines } = capture();
  log.error({ err: new Error(text), note: text }, text);
  expect(lines[0]).not.toContain(secret);
  expect(JSON.parse(lines[0]).msg).toContain("[redacted]");
});

test("fields named like secrets are redacted", () => {
  const { log, lines } = capture();
  log.info({ refreshToken: "hunter2", headers: { cookie: "hunter2" } }, "Fields");
  expect(JSON.parse(lines[0])).toMatchObject({ refreshToken: "[redacted]", headers: { cookie: "[redacted]" } });
});

test("a flood of one message is cut short and counted, and hides no other", () => {
  const { log, lines } = capture();
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  for (let call = 0; call < 1000; call++) log.warn({ call }, "An outage");
  log.warn({}, "Something else");
  clock.mockReturnValue(10_000);
  log.warn({}, "An outage");
  expect(lines).toHaveLength(52);
  expect(JSON.parse(lines.at(-1))).toMatchObject({ leftOut: 950 });
});
