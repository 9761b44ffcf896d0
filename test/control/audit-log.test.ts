import { auditCounts, auditEvents, orgUnits, sql, users } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { activity, RANGES } from "@picket/server/admin/audit/activity.ts";
import { exportAudit } from "@picket/server/admin/audit/export.ts";
import { auditFeed, feedCursorSchema } from "@picket/server/admin/audit/feed.ts";
import { auditFilterSchema } from "@picket/server/admin/audit/filter.ts";
import { auditPage, rowKeySchema } from "@picket/server/admin/audit/page.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { expireAudit, setRetention } from "@picket/server/records/audit/expire.ts";
import { recordEvent } from "@picket/server/records/audit/record-event.ts";
import { rollUpAudit } from "@picket/server/records/audit/roll-up.ts";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";

const NOW = new Date("2027-03-10T12:30:00Z");
const EVERYTHING = { role: "super_admin", orgUnitId: null, actor: "root@example.com" };
const CHAINS = { root: ["root"], a: ["root", "a"], a1: ["root", "a", "a1"], b: ["root", "b"] };
const REFUSALS = ["irm", "not_picked", "service_off"];
const oneOf = (...values) => fc.constantFrom(...values);

async function openCore() {
  const database = await openTestDatabase();
  return { database, db: database.db, now: () => NOW };
}

async function allPages(db, scope, filter, limit = 200) {
  const rows = [];
  let cursor = null;
  do {
    const page = await auditPage(db, scope, { filter: auditFilterSchema.parse(filter), cursor, limit });
    rows.push(...page.rows);
    cursor = page.nextCursor && rowKeySchema.parse(page.nextCursor);
  } while (cursor);
  return rows;
}

const exported = async (core, admin, format, filter = {}) =>
  (await Array.fromAsync(await exportAudit(core, admin, format, auditFilterSchema.parse(filter)))).join("");

/** Other databases' transactions on a shared server hold the feed back for a moment. */
const settled = (db) =>
  vi.waitFor(
    async () => expect((await auditFeed(db, { limit: 5000 })).rows).toHaveLength(await db.$count(auditEvents)),
    { timeout: 50_000, interval: 200 },
  );

describe("a log of mixed rows", async () => {
  const core = await openCore();
  const rowsFrom = (seed) =>
    fc.sample(
      fc.record({
        // Few distinct times, so that pages end inside runs of equal ones.
        time: fc.nat(150).map((steps) => new Date(NOW.getTime() - steps ** 2 * 200_000)),
        event: oneOf("call", "call", "call", "pick"),
        outcome: oneOf("allowed", "allowed", "too_large", ...REFUSALS),
        userId: oneOf("u1", "u2", "u3"),
        orgUnitId: oneOf("root", "a", "a1", "b", null),
        agent: oneOf("key", "https://claude.ai/client.json"),
        tool: oneOf("drive_read_picked_file", "drive_list_picked_files"),
        fileId: oneOf("f1", "f2", null),
      }),
      { seed, numRuns: 600 },
    );
  const rows = [...rowsFrom(1), ...rowsFrom(2)].map((row, index) => ({ ...row, id: index + 1 }));

  beforeAll(async () => {
    const units = Object.entries(CHAINS).slice(1);
    await core.db
      .insert(orgUnits)
      .values(units.map(([id, chain]) => ({ id, chain, name: id, path: `/${chain.slice(1).join("/")}` })));
    await core.db.insert(users).values(["u1", "u2", "u3"].map((id) => ({ id, email: `${id}@example.com`, name: id })));
    await core.db.insert(auditEvents).values(rowsFrom(1));
    await settled(core.db);
    await Promise.all([rollUpAudit(core), rollUpAudit(core)]);
    await core.db.insert(auditEvents).values(rowsFrom(2));
  });
  afterAll(() => core.database.close());

  test("pages give exactly the matching rows in scope, newest first, under any filter and page size", async () => {
    const time = oneOf(...rows.slice(0, 20).map((row) => row.time.toISOString()));
    const filters = fc.record(
      {
        from: time,
        to: time,
        event: oneOf("call", "pick"),
        outcome: oneOf("allowed", "irm", "refused", "failed"),
        user: oneOf("u1", "U2@Example.com"),
        orgUnit: oneOf("a", "root", "b"),
        orgUnitOnly: oneOf("a", "a1"),
        agent: oneOf("key", "unknown"),
        tool: oneOf("drive_read_picked_file"),
        file: oneOf("f1", "https://docs.google.com/document/d/f2/edit"),
      },
      { requiredKeys: [] },
    );
    const tests = {
      from: (row, value) => row.time >= new Date(value),
      to: (row, value) => row.time < new Date(value),
      outcome: (row, value) =>
        ({ refused: REFUSALS, failed: ["too_large"] })[value]?.includes(row.outcome) ?? row.outcome === value,
      user: (row, value) => value.toLowerCase().split("@")[0] === row.userId,
      orgUnit: (row, value) => CHAINS[row.orgUnitId]?.includes(value),
      orgUnitOnly: (row, value) => row.orgUnitId === value,
      file: (row, value) => value.includes(row.fileId),
    };
    const few = fc.tuple(
      filters,
      fc.subarray(Object.keys({ ...tests, event: 0, agent: 0, tool: 0 }), { maxLength: 4 }),
    );
    await fc.assert(
      fc.asyncProperty(
        few,
        oneOf(null, null, "a", "b"),
        fc.integer({ min: 20, max: 200 }),
        async ([all, keys], orgUnitId, limit) => {
          const entries = Object.entries(all).filter(([key]) => keys.includes(key));
          const expected = rows
            .filter((row) => !orgUnitId || tests.orgUnit(row, orgUnitId))
            .filter((row) =>
              entries.every(([key, value]) => (tests[key] ? tests[key](row, value) : row[key] === value)),
            )
            .sort((a, b) => b.time - a.time || b.id - a.id);
          const found = await allPages(core.db, { orgUnitId }, Object.fromEntries(entries), limit).catch((error) =>
            error.message.startsWith("There is no such OU") ? [] : Promise.reject(error),
          );
          expect(found.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
        },
      ),
      { seed: 4, numRuns: 60 },
    );
  });

  test("an OU is found by its path in any letter case", async () => {
    expect(await allPages(core.db, EVERYTHING, { orgUnit: "/A/" })).toEqual(
      await allPages(core.db, EVERYTHING, { orgUnit: "a" }),
    );
  });

  test.each(
    RANGES.flatMap((range) => [
      [range, null],
      [range, "a"],
    ]),
  )(
    "each figure of the %s overview for %s is the number of rows behind its filter, rolled up or not",
    async (range, orgUnitId) => {
      expect(await core.db.$count(auditCounts)).toBeGreaterThan(0);
      const figures = await activity(core, { orgUnitId }, range);
      const count = async ({ from, to }, filter = {}) =>
        (
          await allPages(
            core.db,
            { orgUnitId },
            { event: "call", from: from.toISOString(), to: to.toISOString(), ...filter },
          )
        ).length;

      expect(figures.totals).toEqual({
        calls: await count(figures),
        allowed: await count(figures, { outcome: "allowed" }),
        refused: await count(figures, { outcome: "refused" }),
        failed: await count(figures, { outcome: "failed" }),
      });
      expect(figures.buckets.reduce((sum, { calls }) => sum + calls, 0)).toBe(figures.totals.calls);
      for (const bucket of figures.buckets.slice(-4)) expect(bucket.calls).toBe(await count(bucket));
      expect(figures.reasons.map(({ reason }) => reason).sort()).toEqual(REFUSALS);
      for (const { reason, calls } of figures.reasons) expect(calls).toBe(await count(figures, { outcome: reason }));
      expect(figures.agents).toHaveLength(2);
      for (const { agent, calls } of figures.agents) expect(calls).toBe(await count(figures, { agent }));
      expect(figures.orgUnits).toHaveLength(orgUnitId ? 2 : 4);
      for (const { id, refused } of figures.orgUnits)
        expect(refused).toBe(await count(figures, { orgUnitOnly: id, outcome: "refused" }));
    },
  );

  test("both export formats hold every row once, oldest first, across batches", async () => {
    const expected = rows.filter(({ event }) => event === "call").sort((a, b) => a.time - b.time || a.id - b.id);
    const lines = (await exported(core, EVERYTHING, "jsonl", { event: "call" })).trimEnd().split("\n");
    const table = parse(await exported(core, EVERYTHING, "csv", { event: "call" }), { columns: true });
    expect(lines.map((line) => JSON.parse(line).id)).toEqual(expected.map(({ id }) => id));
    expect(table.map(({ id, time }) => [Number(id), time])).toEqual(
      expected.map(({ id, time }) => [id, time.toISOString()]),
    );
  });

  test("an empty CSV export still has its header", async () => {
    expect(await exported(core, EVERYTHING, "csv", { agent: "unknown" })).toMatch(
      /^time,call_id,user,agent,credential_id,tool,file_id,outcome,approval_id,result_count,result_bytes,duration_ms,policy_revision,.*\r\n$/,
    );
  });

  test("text stays text in a spreadsheet", async () => {
    const names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", 'a,"b"\nc'];
    await recordEvent(core.db, ...names.map((agent) => ({ time: NOW, event: "consent", agent })));
    const table = parse(await exported(core, EVERYTHING, "csv", { event: "consent" }), { columns: true });
    expect(table.map(({ agent }) => agent)).toEqual([...names.slice(0, -1).map((name) => `'${name}`), names.at(-1)]);
  });

  test.each(["update audit_events set outcome = 'allowed'", "delete from audit_events", "truncate audit_events"])(
    "the database refuses to %s",
    async (statement) => {
      await expect(core.db.execute(sql.raw(statement))).rejects.toMatchObject({
        cause: { message: expect.stringContaining("append-only") },
      });
    },
  );

  test("retention removes whole days past the period with their counts, and says how many rows went", async () => {
    await settled(core.db);
    await rollUpAudit(core);
    expect(await expireAudit(core)).toBe(0);
    await setRetention(core, 10, EVERYTHING.actor);
    const cutoff = new Date("2027-02-28T00:00:00Z");
    const old = rows.filter(({ time }) => time < cutoff);

    expect(await expireAudit(core)).toBe(old.length);
    expect(await allPages(core.db, EVERYTHING, { to: cutoff.toISOString() })).toEqual([]);
    expect(await allPages(core.db, EVERYTHING, { event: "audit_expired" })).toMatchObject([
      { detail: { rows: old.length } },
    ]);
    const kept = rows.filter(({ time, event }) => time >= cutoff && event === "call");
    expect(kept.some(({ time }) => time < NOW - 9 * DAY_MS)).toBe(true);
    expect((await activity(core, EVERYTHING, "90d")).totals.calls).toBe(kept.length);
    await expect(core.db.delete(auditEvents)).rejects.toThrow();
  });
});

describe("the feed", async () => {
  const core = await openCore();
  let cursor = { xid: 0, id: 0 };
  const write = (db, event) => recordEvent(db, { time: NOW, event });
  async function read(limit = 1000) {
    const answer = await auditFeed(core.db, { cursor, limit });
    cursor = feedCursorSchema.parse(answer.cursor);
    return answer.rows.map(({ event }) => event);
  }
  async function readUntil(count, limit) {
    const seen = [];
    await vi.waitFor(async () => expect(seen.push(...(await read(limit)))).toBeGreaterThanOrEqual(count), {
      timeout: 50_000,
      interval: 5,
    });
    return seen;
  }
  afterAll(() => core.database.close());

  // PGlite runs one transaction at a time.
  if (core.database.kind === "postgres")
    test("does not pass a row that has yet to commit", async () => {
      await core.db.transaction(async (tx) => {
        await write(tx, "slow");
        await write(core.db, "quick");
        expect(await read()).toEqual([]);
      });
      expect(await readUntil(2)).toEqual(["slow", "quick"]);
    });

  test("gives every row once while many write", async () => {
    const names = Array.from({ length: 120 }, (_, index) => `row ${index}`);
    const reading = readUntil(names.length, 7);
    await Promise.all(
      names.map((name, index) =>
        core.db.transaction(async (tx) => {
          await write(tx, name);
          await tx.execute(sql.raw(`select pg_sleep(${((index * 7) % 5) / 500})`));
        }),
      ),
    );
    expect((await reading).sort()).toEqual(names.sort());
    expect(await read()).toEqual([]);
  });

  test("starts at a time even within rows that were loaded in one transaction", async () => {
    const from = new Date(NOW.getTime() + DAY_MS);
    const rows = [NOW, from, from].map((time, index) => ({ time, event: `loaded ${index}`, outcome: "allowed" }));
    await core.db.insert(auditEvents).values(rows);
    await readUntil(3);
    expect((await auditFeed(core.db, { from, limit: 9 })).rows.map(({ event }) => event)).toEqual([
      "loaded 1",
      "loaded 2",
    ]);
  });

  test("a cursor survives a restore to a server whose transaction ids are lower", async () => {
    const xid = 5_000_000_000;
    await core.db.insert(auditEvents).values({ time: NOW, event: "from the dump", outcome: "allowed", xid });
    cursor = { xid: xid + 1000, id: 1 };
    await write(core.db, "after the restore");
    expect(await readUntil(1)).toEqual(["after the restore"]);
  });
});
