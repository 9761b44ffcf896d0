import { build, heading, hidden } from "@picket/server/documents/builder.ts";
import { createDerive } from "@picket/server/documents/derived.ts";
import { textDocument } from "@picket/server/documents/document.ts";
import { firstPage, laterPage } from "@picket/server/documents/reading/reading.ts";
import { TABLES } from "@picket/server/documents/tables/placed-tables.ts";
import { runQuery } from "@picket/server/documents/tables/query.ts";
import { makeReadCursor, openReadCursor } from "@picket/server/gate/cursor.ts";
import { parseFileLink, placeInLink } from "@picket/server/google/file-link.ts";
import { createVault } from "@picket/server/platform/secrets/vault.ts";
import { Failure } from "@picket/server/rules/decision/failure.ts";
import fc from "fast-check";
import { expect, test } from "vitest";

const runs = (usual) => ({ seed: 14, numRuns: Number(process.env.PICKET_FUZZ_RUNS ?? usual) });
const soup = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" }).map((list) => list.join(""));
const plain = (text) => textDocument({ type: "text/plain", text });

/** Bad input may be turned down, but only with words that are meant for the agent. */
const answered = (work) =>
  work.catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });

const callOf = (keys, more) => ({
  gate: { vault: createVault(keys) },
  agent: { id: "a" },
  audit: {},
  now: new Date(),
  ...more,
});
const file = { ref: { id: "f" }, metadata: {} };
const document = plain("x".repeat(100_000));

test("a cursor gives its place back, across a change of key, and to nobody else", () => {
  const [old, rotated] = [callOf(["old"]), callOf(["new", "old"])];
  const others = [
    callOf(["new"]),
    callOf(["old"], { agent: { id: "b" } }),
    callOf(["old"], { now: new Date(Date.now() + 864e5) }),
  ];
  const places = fc.record({
    start: fc.nat(100_000),
    end: fc.option(fc.integer({ min: 1, max: 2 ** 26 }), { nil: undefined }),
    columns: fc.option(fc.tuple(fc.nat(18_278), fc.nat(18_278)), { nil: undefined }),
  });
  const holds = (place, at, inserted, removed) => {
    const cursor = makeReadCursor(old, file, document, place);
    expect(cursor.length).toBeLessThanOrEqual(40);
    expect(openReadCursor(rotated, file, cursor).placeIn(document)).toEqual(place);
    expect(() => openReadCursor(old, file, cursor).placeIn(plain("y"))).toThrow("has changed");
    for (const other of others) expect(() => openReadCursor(other, file, cursor)).toThrow(Failure);
    const changed = cursor.slice(0, at) + inserted + cursor.slice(at + removed);
    if (changed !== cursor) expect(() => openReadCursor(old, file, changed)).toThrow(Failure);
  };
  fc.assert(fc.property(places, fc.nat(40), fc.string({ maxLength: 3 }), fc.nat(40), holds), runs(300));
});

test("any link is read or turned down", async () => {
  const tail = soup(
    "#",
    "?",
    "&",
    "gid=",
    "range=",
    "heading=",
    "page=",
    "A1",
    ":",
    "%",
    "%00",
    "/",
    "'",
    "!",
    "0",
    "é",
  );
  const readable = { document: plain("a,b\n1,2"), isCsv: true, derive: createDerive() };
  const holds = async (text) => {
    const link = `https://docs.google.com/spreadsheets/d/abc/edit${text}`;
    expect(parseFileLink(link)?.id).toBe("abc");
    await answered(firstPage(readable, { link: placeInLink(link) }));
    await answered(firstPage(readable, { range: text }));
  };
  await fc.assert(fc.asyncProperty(tail, holds), runs(300));
});

test("any text is queried as CSV or turned down, and its rows are where they are said to be", async () => {
  const text = soup(
    ",",
    ";",
    "\t",
    '"',
    " ",
    "\n",
    "\r\n",
    "\r",
    "a",
    "é",
    "😀",
    "1",
    "1.234",
    "01/02/2027",
    "Total",
    "\ufeff",
    "sep=",
  );
  const holds = async (csv) => {
    const [derive, source] = [createDerive(), plain(csv)];
    for (const { grid, data } of (await answered(derive(source, TABLES))) ?? []) {
      expect([...grid.rows.keys()].flatMap((row) => grid.cells(row, row + 1))).toEqual(grid.cells(0, grid.rows.length));
      expect(grid.cells(0, grid.rows.length)).toHaveLength(grid.rows.length);
      const table = await derive(source, data);
      await runQuery(table, { limit: 5 });
      await answered(runQuery(table, { groupBy: ["A"], aggregate: [{ fn: "sum", column: "B" }], limit: 5 }));
    }
  };
  await fc.assert(fc.asyncProperty(text, holds), runs(500));
});

test("pages lose nothing, and each marks the hidden text that it holds", async () => {
  const piece = fc.oneof(
    fc.nat(6000).map((times) => "word ".repeat(times)),
    fc.nat(9000).map((times) => hidden("zzz ".repeat(times))),
    fc.nat(1500).map((times) => `a ${hidden("zzz")} `.repeat(times)),
    fc.constant(`\n${heading(1, "Title")}\n`),
  );
  const holds = async (pieces) => {
    const source = textDocument({ type: "text/plain", ...build(pieces.join("")) });
    const readable = { document: source, isCsv: false, derive: createDerive() };
    const pages = [await firstPage(readable, {})];
    while (pages.at(-1).next) pages.push(await laterPage(readable, pages.at(-1).next));
    const withoutMarks = (text) => text.replace(/\[hidden: |\]/g, "");
    expect(withoutMarks(pages.map(({ text }) => text).join(""))).toBe(withoutMarks(source.text));
    for (const { text } of pages) expect(text.replace(/\[hidden: [^\]]*\]/g, "")).not.toContain("z");
  };
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 6 }), holds), runs(60));
});
