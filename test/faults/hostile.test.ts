import { afterAll, afterEach, expect, test } from "vitest";
import { controlClient } from "../support/control.ts";
import { call, cancel, head, largePicture, MISUSES, misuse, post, read, seeded, sendOnly } from "../support/hostile.ts";
import { readFile, startLoad, tally } from "../support/load.ts";
import { startTestStack } from "../support/stack.ts";

const MB = 1 << 20;
const PEOPLE = ["ana", "mal", "eve", "oz"].map((name) => `${name}@example.com`);
const shared = { owner: PEOPLE[0], access: { "example.com": "reader" } };
const stack = await startTestStack(
  {
    users: PEOPLE.map((email) => ({ email })),
    files: [
      { id: "small", text: "Net 30.", ...shared },
      { id: "picture", mimeType: "image/png", base64: (await largePicture()).toString("base64"), ...shared },
    ],
    picks: Object.fromEntries(PEOPLE.map((email) => [email, ["small", "picture"]])),
    policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", download: "allow", callsPerMinute: 1e6 } } },
  },
  { deadlineMs: 8000 },
);
const { url, services } = stack;
const [ana, ...hostile] = PEOPLE.map((email) => stack.keys[email]);
const BUDGETS = ["running", "uploads", "requests", "downloads", "answers"];
const inUse = () => BUDGETS.filter((name) => services.limits[name].inUse() !== 0);
const soon = { timeout: 20_000 };

const sockets = [];
const hold = async (count, bytes) =>
  sockets.push(...(await Promise.all(Array.from({ length: count }, () => sendOnly(url, bytes)))));
const send = (key, message, headers = {}) =>
  fetch(stack.mcpUrl, {
    method: "POST",
    headers: {
      authorization: `Bearer ${key}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...headers,
    },
    body: typeof message === "string" ? message : JSON.stringify(message),
  });

afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.destroy();
  await expect.poll(inUse, soon).toEqual([]);
});
afterAll(() => stack.close());

test("a call that its own batch cancels is answered, and so is one whose id is used twice", async () => {
  const answers = await (await send(hostile[0], [read(1, "small"), cancel(1), read(1, "small")])).json();
  expect(answers.map(({ id, result }) => [id, result.content[1].text])).toEqual(Array(2).fill([1, "Net 30."]));
  expect((await send(hostile[0], [cancel(1)])).status).toBe(202);
});

test("a malformed call inside a batch has its audit row, and the rest are answered", async () => {
  const answers = await (await send(hostile[0], [call(1, "drive_get_picked_file", "small"), read(2, "small")])).json();
  expect(answers.map(({ id, error }) => [id, error !== undefined])).toEqual([
    [1, true],
    [2, false],
  ]);
  const { rows } = await controlClient(stack).audit.list.query({ limit: 2 });
  expect(rows.map(({ outcome }) => outcome).sort()).toEqual(["allowed", "invalid_arguments"]);
});

test("strangers hold nothing, and people who send slowly hold only their own shares", async () => {
  await hold(64, head(url, "made-up", 4 * MB));
  expect((await readFile(stack, ana, "small")).text).toBe("Net 30.");
  expect(inUse()).toEqual([]);

  for (const key of hostile) await hold(32, head(url, key, 4 * MB));
  await expect.poll(() => services.limits.uploads.inUse(), soon).toBe(3 * 16 * MB);
  expect((await send(ana, JSON.stringify(read(1, "small")) + " ".repeat(3 * MB))).status).toBe(200);
});

test("a stranger's large request to the API is turned down unread", async () => {
  const response = await fetch(`${url}/trpc/policy.plan`, { method: "POST", body: " ".repeat(100_000) });
  expect(response.status).toBe(401);
});

test("a body of very many small values is refused before it is parsed", async () => {
  expect((await send(hostile[0], `[${"{},".repeat(MB)}{}]`)).status).toBe(413);
  const text = '{},\\"'.repeat(100_000);
  expect((await send(hostile[0], call(1, "drive_create_file", { name: "a", text }))).status).toBe(200);
});

test("a batch of pictures goes only as fast as it is read, and an agent that reads none is dropped", async () => {
  await hold(1, MISUSES["a batch of pictures left unread"]({ url, key: hostile[0] }));
  let most = 0;
  const held = () => {
    most = Math.max(most, services.limits.answers.inUse());
    return most > 0 && inUse().length === 0;
  };
  await expect.poll(held, soon).toBe(true);
  expect(most).toBeLessThan(20 * MB);

  const answers = await (
    await send(
      ana,
      Array.from({ length: 25 }, (_, id) => read(id, "picture")),
    )
  ).json();
  expect(answers.map(({ result }) => result.content[1]?.type)).toEqual(Array(25).fill("image"));
});

test("unread answers fill only their own people's shares", async () => {
  for (const key of hostile) await hold(24, post(url, key, read(1, "picture")));
  await expect.poll(() => services.limits.answers.inUse(), soon).toBeGreaterThan(100 * MB);
  expect((await readFile(stack, ana, "picture")).outcome).toBe("allowed");
  expect(services.limits.answers.inUse()).toBeLessThan(160 * MB);
});

test("a replica with no room for a request says that it is not ready", async () => {
  const taken = Array.from({ length: 256 }, (_, owner) => services.limits.requests.take(`${owner}`, MB / 2));
  const whileFull = await fetch(`${url}/readyz`);
  for (const handBack of taken) handBack();
  expect([whileFull.status, (await fetch(`${url}/readyz`)).status]).toEqual([503, 200]);
});

test("an ordinary caller never fails beside every kind of misuse, and every budget drains", async () => {
  const answers = [];
  const ordinary = startLoad(1, async () => answers.push(await readFile(stack, ana, "small")));
  await Promise.all(
    Array.from({ length: 6 }, async (_, worker) => {
      const random = seeded(2027 + worker);
      for (let round = 0; round < 25; round++) await misuse(url, hostile, random, 150);
    }),
  );
  await ordinary.stop();
  expect(tally(answers)).toEqual({ allowed: answers.length });
});

test.each([
  ["https://claude.ai", 200],
  ["https://chatgpt.com", 200],
  ["vscode-file://vscode-app", 200],
  ["https://claude.ai.example", 403],
  ["http://claude.ai", 403],
  ["null", 403],
])("the origin %s gets %i", async (origin, status) => {
  expect((await send(ana, read(1, "small"), { origin })).status).toBe(status);
});
