import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { MIME } from "../../world/mime-types.ts";
import { startTestFake } from "../testing.ts";

const [ANA, BO] = ["ana@x.com", "bo@x.com"];
const google = await startTestFake({
  users: [{ email: ANA }, { email: BO }],
  sharedDrives: [{ id: "0A", members: { [ANA]: "reader" } }],
  files: [
    { id: "a", name: "Quarterly report", text: "Net revenue rose", modifiedTime: "2026-03-01", labels: ["L"] },
    { id: "b", name: "Bo's \\ notes", owner: BO, access: { [ANA]: "writer" }, modifiedTime: "2026-02-01" },
    { id: "c", name: "Old", trashed: true, parent: "d", modifiedTime: "2026-01-02" },
    { id: "d", name: "Archive", mimeType: MIME.folder, modifiedTime: "2026-01-01" },
    { id: "e", drive: "0A", modifiedTime: "2025-01-01" },
    { id: "unshared", owner: BO },
  ],
  picks: { [ANA]: ["b", "e"] },
});
afterAll(() => google[Symbol.asyncDispose]());

const wide = google.as(ANA, "drive.readonly");
const DRIVES = { supportsAllDrives: "true", includeItemsFromAllDrives: "true" };
const idsOf = ({ json }) => json.files.map((file) => file.id).join("");

test.each([
  ["", "abcd"],
  ["trashed = false", "abd"],
  ["name contains 'REP'", "a"],
  ["name contains 'port'", ""],
  ["name = 'Bo\\'s \\\\ notes'", "b"],
  ["fullText contains 'rose net'", "a"],
  ["fullText contains 'reven'", ""],
  [`fullText contains '"revenue rose"'`, "a"],
  [`fullText contains '"rose revenue"'`, ""],
  ["'d' in parents", "c"],
  ["'root' in parents", "ad"],
  ["not 'me' in owners and sharedWithMe", "b"],
  ["'labels/L' in labels", "a"],
  ["modifiedTime >= '2026-02-01T00:00:00'", "ab"],
  [`trashed = true or name = 'Archive' and mimeType != '${MIME.folder}'`, "c"],
  ["(trashed = true or name = 'Archive') and mimeType contains 'folder'", "d"],
])("q: %s", async (q, ids) => {
  expect(idsOf(await wide("files", { q }))).toBe(ids);
});

test.each([
  { q: "id = 'a'" },
  { q: "name = 'Bo's'" },
  { q: "name contains 'a' and" },
  { q: "name > 'a'" },
  { q: "modifiedTime > 'yesterday'" },
  { q: "fullText contains 'a'", orderBy: "name" },
  { orderBy: "size" },
  { pageToken: "made-up" },
  { pageSize: "0" },
])("%o is a 400", async (query) => {
  expect((await wide("files", query)).status).toBe(400);
});

test("shared drives are listed only when asked for, and drive.file lists only grants", async () => {
  expect(idsOf(await wide("files", { ...DRIVES, orderBy: "folder,name desc" }))).toBe("daceb");
  expect(idsOf(await wide("files", { ...DRIVES, corpora: "drive", driveId: "0A" }))).toBe("e");
  expect(idsOf(await google.as(ANA)("files", DRIVES))).toBe("be");
  expect((await wide("files", { includeItemsFromAllDrives: "true" })).status).toBe(403);
  google.fake.setReadings({ search: "incomplete" });
  expect((await wide("files", { ...DRIVES, corpora: "allDrives" })).json.incompleteSearch).toBe(true);
});

test("any text, once escaped, is a valid search, and no query makes the fake fail", async () => {
  const piece = fc.constantFrom(
    "name",
    "contains",
    "'a'",
    "'",
    "\\",
    "(",
    ")",
    "and",
    "not",
    "in",
    "=",
    "trashed",
    "true",
  );
  const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), fc.array(piece), async (text, pieces) => {
    expect((await wide("files", { q: `fullText contains '${text.replace(/['\\]/g, "\\$&")}'` })).status).toBe(200);
    expect([200, 400]).toContain((await wide("files", { q: pieces.join(" ") })).status);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each(["short", "empty", "full"])("%s pages join into the whole list at every size", async (pages) => {
  google.fake.setReadings({ pages });
  for (const size of [1, 2, 4, 5000]) {
    const seen = [];
    for (let pageToken = ""; pageToken !== undefined; ) {
      const answer = await wide("files", { pageSize: String(size), pageToken });
      seen.push(idsOf(answer));
      pageToken = answer.json.nextPageToken;
    }
    expect(seen.join("")).toBe("abcd");
    if (size === 4) expect(seen).toEqual({ full: ["abcd"], short: ["ab", "cd"], empty: ["", "ab", "", "cd"] }[pages]);
  }
});
