import fc from "fast-check";
import { expect, test } from "vitest";
import { fillPage, SCAN_BUDGET } from "./fill-page.ts";

/** A listing whose stretches are no longer than `most` says in turn, as Drive's short and empty pages are. */
function listing(passes, most = [Number.POSITIVE_INFINITY]) {
  const seen = { turns: 0, rows: 0 };
  const fetch = async (from = 0, wanted) => {
    const end = Math.min(passes.length, from + Math.min(wanted, most[seen.turns++ % most.length]));
    seen.rows += end - from;
    const rows = passes.slice(from, end).map((pass, offset) => ({
      at: from + offset,
      file: { ref: { id: from + offset }, metadata: {}, facts: {}, verdict: { failed: pass ? undefined : "irm" } },
    }));
    return { rows, next: end < passes.length ? end : undefined };
  };
  return { fetch, seen };
}

test("pages join to exactly the files that pass, whatever the stretches", async () => {
  const stretches = fc.array(fc.nat(200), { maxLength: 4 }).map((list) => [...list, 7]);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.boolean(), { maxLength: 400, size: "max" }),
      stretches,
      fc.integer({ min: 1, max: 100 }),
      async (passes, most, size) => {
        const { fetch } = listing(passes, most);
        const ids = [];
        let page = { next: undefined };
        do {
          page = await fillPage(size, page.next, fetch);
          expect(page.files.length).toBeLessThanOrEqual(size);
          ids.push(...page.files.map(({ ref }) => ref.id));
        } while (page.next !== undefined);
        expect(ids).toEqual(passes.flatMap((pass, id) => (pass ? id : [])));
      },
    ),
    { seed: 3, numRuns: 150 },
  );
});

test("refused files after a full page earn no cursor", async () => {
  const page = await fillPage(2, undefined, listing([true, true, ...Array(500).fill(false)]).fetch);
  expect([page.files.length, page.next]).toEqual([2, undefined]);
});

test("the work of one call is bounded, by rows and by empty pages", async () => {
  const long = listing(Array(5000).fill(false));
  expect((await fillPage(10, undefined, long.fetch)).next).toBe(SCAN_BUDGET);
  const empty = listing([true], [0]);
  expect((await fillPage(10, undefined, empty.fetch)).next).toBe(0);
  expect(empty.seen.turns).toBe(51);
});
