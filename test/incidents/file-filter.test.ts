import { auditEvents, sql } from "@picket/db";
import { openTestDatabase } from "@picket/db/testing";
import { auditFilterSchema } from "@picket/server/admin/audit/filter.ts";
import { countRows, readRows } from "@picket/server/admin/audit/rows.ts";
import { auditSelection } from "@picket/server/admin/audit/selection.ts";
import { WHOLE_WORKSPACE } from "@picket/server/records/roles/admin.ts";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";

const database = await openTestDatabase();
afterAll(() => database.close());
const { db } = database;

// Small pages of this log are found in both ways: by reading it in order, and through the indexes.
// Times repeat and do not follow ids, and a few rows have the same file in two columns.
await db.execute(sql`insert into audit_events (time, event, outcome, file_id, named_ids, content_ids)
  select timestamptz '2027-01-01Z' + (n * 7 % 4000 / 50) * interval '1 hour', 'call',
    case when n % 3 = 0 then 'irm' else 'allowed' end,
    case when n % 900 = 0 then 'rare' when n % 211 = 0 then 'common' else 'other' end,
    case when n % 600 = 0 then array['other', 'rare'] when n % 190 = 0 then array['common'] when n < 12 then array['old'] end,
    case when n % 1300 = 0 then array['rare', 'common'] end
  from generate_series(1, 4000) as n`);
const log = await db.select().from(auditEvents).orderBy(auditEvents.time, auditEvents.id);

test("pages in either order, and the total, hold each row that mentions a file once", async () => {
  const filters = fc.record(
    {
      file: fc.constantFrom("rare", "common", "old", "absent"),
      outcome: fc.constant("allowed"),
      from: fc.constant("2027-01-01T05:00:00Z"),
      to: fc.constant("2027-01-04"),
    },
    { requiredKeys: ["file"] },
  );
  const property = fc.asyncProperty(
    filters,
    fc.constantFrom("newest", "oldest"),
    fc.integer({ min: 1, max: 6 }),
    async (given, first, limit) => {
      const filter = auditFilterSchema.parse(given);
      const expected = log
        .filter((row) => [row.fileId, row.namedIds, row.contentIds].flat().includes(given.file))
        .filter(({ outcome }) => outcome === (filter.outcome ?? outcome))
        .filter(({ time }) => !(time < filter.from || time >= filter.to))
        .map(({ time, id }) => ({ time, id }));

      const selection = await auditSelection(db, WHOLE_WORKSPACE, filter);
      const fields = { time: auditEvents.time, id: auditEvents.id };
      const rows = [];
      for (let pages = 0; rows.length === pages * limit; pages++)
        rows.push(...(await readRows(db, fields, selection, { first, limit, after: rows.at(-1) })));
      expect(rows).toEqual(first === "oldest" ? expected : expected.toReversed());
      expect(await countRows(db, selection)).toEqual({ rows: expected.length, more: false });
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 40 });
});
