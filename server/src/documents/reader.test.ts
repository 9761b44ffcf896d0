import { afterEach, describe, expect, test, vi } from "vitest";
import { sourceOf } from "../../../test/fixtures/source.ts";
import { Failure } from "../rules/decision/failure.ts";
import { MB } from "./limits.ts";
import { createReader, type Reader } from "./reader.ts";

const never = new AbortController().signal;
let reader: Reader;
const open = (options = {}) => {
  reader = createReader(options);
  return (source, signal = never) => reader.read(source, signal);
};
afterEach(() => reader.close());

/** A source whose download ends when the test says so. */
function slow(more = {}) {
  const download = Promise.withResolvers<Uint8Array>();
  const signals: AbortSignal[] = [];
  const fetch = (_request, signal) => {
    signals.push(signal);
    return download.promise;
  };
  const finish = () => download.resolve(Buffer.from("Net 30."));
  return { source: sourceOf("Net 30.", { fetch, ...more }), signals, finish, fail: download.reject };
}

describe("the cache", () => {
  test("serves a repeat read, but never another owner or version", async () => {
    const read = open();
    const source = sourceOf("Net 30.");
    const first = await read(source);
    await read(source);
    expect(source.requests).toHaveLength(1);
    await read({ ...source, owner: "bo" });
    expect(await read({ ...source, version: "2" })).toEqual(first);
    expect(source.requests).toHaveLength(3);
  });

  test("is bounded in bytes and in time", async () => {
    const read = open({ cacheBytes: 30_000, cacheMs: 300 });
    const [one, two] = [sourceOf("a".repeat(10_000)), sourceOf("b".repeat(10_000))];
    for (const source of [one, two, one]) await read(source);
    expect(one.requests).toHaveLength(2);
    await vi.waitFor(async () => expect((await read(one)) && one.requests).toHaveLength(3), 5000);
  });

  test("forgets one owner, reads in flight included", async () => {
    const read = open();
    const [mine, theirs, { source, finish }] = [sourceOf("a"), sourceOf("b", { owner: "anabel" }), slow()];
    await Promise.all([read(mine), read(theirs)]);
    const pending = read(source);
    reader.forget("ana");
    finish();
    await pending;
    await Promise.all([read(mine), read(theirs), read(source)]);
    expect([mine, theirs, source].map(({ requests }) => requests.length)).toEqual([2, 1, 2]);
  });
});

describe("a shared download", () => {
  test("goes on while anyone waits for it", async () => {
    const read = open();
    const { source, signals, finish } = slow();
    const leaver = new AbortController();
    const [left, stayed] = [read(source, leaver.signal), read(source)];
    leaver.abort(new Error("left"));
    await expect(left).rejects.toThrow("left");
    finish();
    expect(await stayed).toMatchObject({ text: "Net 30." });
    expect(signals.map((signal) => signal.aborted)).toEqual([false]);
  });

  test("is cancelled when all have left, and the next read starts afresh", async () => {
    const read = open();
    const { source, signals, finish } = slow();
    const leaver = new AbortController();
    const both = Promise.allSettled([read(source, leaver.signal), read(source, leaver.signal)]);
    leaver.abort();
    await both;
    const next = read(source);
    finish();
    await next;
    expect(signals.map((signal) => signal.aborted)).toEqual([true, false]);
  });

  test("hands its error to every waiter unchanged, and does not keep it", async () => {
    const read = open();
    const { source, fail } = slow();
    const error = new Error("refused");
    const both = Promise.allSettled([read(source), read(source)]);
    fail(error);
    expect((await both).map((each) => each.reason === error)).toEqual([true, true]);
    expect(await read({ ...source, fetch: async () => Buffer.from("later") })).toMatchObject({ text: "later" });
  });
});

test("large reads past an owner's share of memory wait and then fail, while others go on", async () => {
  const read = open({ inFlightBytes: 120 * MB, waitMs: 200 });
  const large = slow({ size: 40 * MB });
  const first = read(large.source);
  const refused = sourceOf("a", { size: 40 * MB });
  await expect(read(refused)).rejects.toMatchObject({ code: "upstream_unavailable" });
  expect(refused.requests).toEqual([]);
  await read(sourceOf("small"));
  await read(sourceOf("a", { size: 40 * MB, owner: "bo" }));
  const waiting = read(refused);
  large.finish();
  expect(await Promise.all([first, waiting])).toMatchObject([{ text: "Net 30." }, { text: "a" }]);
});

describe("metadata", () => {
  test.each([
    ["video/mp4", 4000 * MB, "unsupported_type"],
    ["application/zip", 10, "unsupported_type"],
    ["image/heic", 10, "unsupported_type"],
    ["application/vnd.google-apps.form", undefined, "unsupported_type"],
    ["application/vnd.google-apps.folder", undefined, "unsupported_type"],
    ["application/pdf", 50 * MB + 1, "too_large"],
  ])("refuses %s with no download", async (mimeType, size, code) => {
    const source = sourceOf("", { mimeType, size });
    await expect(open()(source)).rejects.toMatchObject({ code });
    expect(source.requests).toEqual([]);
  });

  test("that understates the size, or calls TypeScript a video, does not stop a read", async () => {
    const read = open();
    expect((await read(sourceOf("a".repeat(MB), { size: 1 }))).text).toHaveLength(MB);
    expect((await read(sourceOf("let a;", { name: "a.ts", mimeType: "video/mp2t" }))).text).toBe("let a;");
  });
});

test("a deck too large to export is read as plain text, and says so", async () => {
  const fetch = async ({ exportAs }) => {
    if (exportAs !== "text/plain") throw new Failure("too_large", "Too large.");
    return Buffer.from("Roadmap");
  };
  const deck = await open()(sourceOf("", { mimeType: "application/vnd.google-apps.presentation", fetch }));
  expect(deck).toMatchObject({ text: "Roadmap", notes: [expect.stringContaining("plain text")] });
});
