import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { plainDocx } from "../../../../test/fixtures/docx.ts";
import { sourceOf } from "../../../../test/fixtures/source.ts";
import { MB } from "../limits.ts";
import { createReader, type Reader } from "../reader.ts";

const entry = new URL("../../../../test/fixtures/faulty-extractor.ts", import.meta.url);
const never = new AbortController().signal;
let reader: Reader;
const open = (options = {}) => {
  reader = createReader({ entry, ...options });
  return (content, owner = "ana", signal = never) =>
    reader.read(sourceOf(content, { owner, mimeType: "application/pdf" }), signal);
};
afterEach(() => reader?.close());

const GOOD = plainDocx(["Net 30."]);
/** Each extractor's command line ends with its parent's id. */
const extractorsOf = (parent = process.pid) =>
  execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes("faulty-extractor.ts ") && line.trim().endsWith(` ${parent}`)).length;
const untilExtractors = (count, parent?) => vi.waitFor(() => expect(extractorsOf(parent)).toBe(count), 15_000);

test.each(["crash", "hoard"])("an extractor's %s fails that read alone", async (fault) => {
  const read = open({ memoryBytes: 300 * MB });
  const [bad, good] = await Promise.allSettled([read(fault), read(GOOD)]);
  expect(bad.reason).toMatchObject({ code: "unreadable", message: expect.stringContaining("crashed") });
  expect(good.value.text).toBe("Net 30.");
  expect((await read(GOOD)).text).toBe("Net 30.");
});

test("a hanging extractor is killed at the time limit", async () => {
  await expect(open({ timeoutMs: 500 })("stall")).rejects.toThrow("took more than 0.5 seconds");
  await untilExtractors(0);
});

test("two owners' hanging files leave a process for others, and are killed when abandoned", async () => {
  const read = open();
  const leaver = new AbortController();
  const stalled = Promise.allSettled(
    ["ana", "ana", "ana", "cy", "cy"].map((owner) => read("stall", owner, leaver.signal)),
  );
  expect((await read(GOOD, "bo")).text).toBe("Net 30.");
  expect(extractorsOf()).toBe(4);
  leaver.abort();
  await stalled;
  await untilExtractors(1);
});

test("plain text starts no process, and an idle one exits", async () => {
  const read = open({ idleMs: 300 });
  await reader.read(sourceOf("Net 30."), never);
  expect(extractorsOf()).toBe(0);
  await read(GOOD);
  expect(extractorsOf()).toBe(1);
  await untilExtractors(0);
});

test("a hanging extractor dies with a server that is killed", async () => {
  const script = `
    const { createReader } = await import(${JSON.stringify(new URL("../reader.ts", import.meta.url))});
    const reader = createReader({ entry: new URL(${JSON.stringify(entry)}) });
    const read = (fileId) => reader.read({ fileId, mimeType: "application/pdf", fetch: async () => Buffer.from(fileId) }, new AbortController().signal);
    await read("first").catch(() => {});
    process.on("SIGUSR2", () => console.log("stalled"));
    read("tells");`;
  const server = spawn(process.execPath, ["--input-type=module", "-e", script]);
  await once(server.stdout, "data");
  const before = extractorsOf(server.pid);
  server.kill("SIGKILL");
  expect(before).toBe(1);
  await untilExtractors(0, server.pid);
});
